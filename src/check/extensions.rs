//! Checks the extension operations on the emulator, against sums in f64.

use fastrand::Rng;

use super::failure::Cause;
use crate::analysis;
use crate::emu::{self, Dispatch, Gpu, Memory, Program};
use crate::layout::Element::{self, F32};
use crate::ops::Extension;
use crate::runtime::extensions::{grid, longest_row};

/// That of hipBLASLt's own tests, for values near 1.
const TOLERANCE: f64 = 1e-5;
const EPSILON: f32 = 1e-5;

/// One call, with `m` rows of `n` elements.
#[derive(Clone, Copy, Debug)]
pub struct ExtensionCase {
    pub m: u32,
    pub n: u32,
    /// The inputs lie about this value. A variance that is found naively is wrong far from 0.
    pub centre: f64,
    /// Whether it has gamma and beta. For amax, whether the largest magnitude is the last
    /// element's.
    pub is_full: bool,
}

impl ExtensionCase {
    fn all(extension: Extension) -> Vec<Self> {
        let (m, lengths) = match extension {
            Extension::Softmax { columns: 16 } => (261, vec![1, 2, 3, 7, 9, 16]),
            Extension::Softmax { columns } => (19, vec![columns / 2 + 1, columns - 1, columns]),
            Extension::LayerNorm { .. } => (2, vec![1, 7, 1023, 1024, 1025, 4096, 4099, 9001]),
            Extension::Amax { .. } => (1, vec![1, 2, 1025, 2049, 4097, 8193, 16_385, 40_001]),
        };
        let lengths = lengths.into_iter().filter(|&n| n <= longest_row(extension));
        let both = |n| {
            [(0.0, true), (-30.0, false)].map(|(centre, is_full)| Self { m, n, centre, is_full })
        };
        lengths.flat_map(both).collect()
    }
}

/// An array that the kernel must write.
struct Output {
    name: &'static str,
    address: u64,
    element: Element,
    expected: Vec<f64>,
    /// How far each may be off, over `TOLERANCE`, beyond its own size.
    slack: f64,
}

/// A case made ready to run.
pub struct ExtensionTrial {
    pub memory: Memory,
    pub dispatch: Dispatch,
    outputs: Vec<Output>,
}

impl ExtensionTrial {
    pub fn new(extension: Extension, case: ExtensionCase) -> Self {
        let (ExtensionCase { m, n, centre, is_full }, element) = (case, extension.input());
        let mut rng = Rng::with_seed(n.into());
        let mut drawn = |count: u32, centre: f64| -> Vec<f64> {
            (0..count)
                .map(|_| element.decode(element.encode(centre + 8.0 * rng.f64() - 4.0)))
                .collect()
        };
        let (grid, block) = (grid(extension, m, n), [Extension::THREADS, 1, 1]);
        let dispatch = Dispatch { grid, block, ..Dispatch::default() };
        let mut trial = Self { memory: Memory::new(), dispatch, outputs: Vec::new() };
        let mut values = drawn(m * n, centre);
        let (pointers, words) = match extension {
            Extension::Softmax { .. } => {
                let expected = values.chunks(n as usize).flat_map(softmax).collect();
                let output = trial.output("output", F32, expected, 0.0);
                (vec![trial.input("input", F32, &values), output], vec![m, n])
            }
            Extension::LayerNorm { .. } => {
                let [gamma, beta] = [1.0, 0.0]
                    .map(|absent| if is_full { drawn(n, 0.0) } else { vec![absent; n as usize] });
                let mut pointers = trial.expect_normalised(&values, &gamma, &beta);
                pointers.push(trial.input("input", F32, &values));
                for (name, values) in [("gamma", gamma), ("beta", beta)] {
                    pointers.push(if is_full { trial.input(name, F32, &values) } else { 0 });
                }
                (pointers, vec![m, n, EPSILON.to_bits()])
            }
            Extension::Amax { output, .. } => {
                if let Some(last) = values.last_mut().filter(|_| is_full) {
                    *last = -5.0;
                }
                let largest = values.iter().fold(0.0, |largest: f64, it| largest.max(it.abs()));
                let output = trial.output(
                    "output",
                    output,
                    vec![output.decode(output.encode(largest))],
                    0.0,
                );
                (vec![output, trial.input("input", element, &values)], vec![n])
            }
        };
        let kernarg = &mut trial.dispatch.kernarg;
        kernarg.extend(pointers.into_iter().flat_map(u64::to_le_bytes));
        kernarg.extend(words.into_iter().flat_map(u32::to_le_bytes));
        trial
    }

    fn input(&mut self, name: &str, element: Element, values: &[f64]) -> u64 {
        let bytes_of = |&value: &f64| {
            element.encode(value).to_le_bytes().into_iter().take(element.bytes() as usize)
        };
        let bytes: Vec<u8> = values.iter().flat_map(bytes_of).collect();
        let address = self.memory.allocate(name, bytes.len() as u64, 0);
        self.memory.write(address, &bytes);
        address
    }

    /// It starts as NaNs.
    fn output(
        &mut self,
        name: &'static str,
        element: Element,
        expected: Vec<f64>,
        slack: f64,
    ) -> u64 {
        let address =
            self.memory.allocate(name, expected.len() as u64 * u64::from(element.bytes()), 0xff);
        self.outputs.push(Output { name, address, element, expected, slack });
        address
    }

    /// The addresses of the output, the means and the inverse deviations.
    fn expect_normalised(&mut self, values: &[f64], gamma: &[f64], beta: &[f64]) -> Vec<u64> {
        let (mut output, mut means, mut scales) = (Vec::new(), Vec::new(), Vec::new());
        for row in values.chunks(gamma.len()) {
            let mean = row.iter().sum::<f64>() / row.len() as f64;
            let variance = row.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / row.len() as f64;
            let scale = (variance + f64::from(EPSILON)).sqrt().recip();
            let terms = row.iter().zip(gamma).zip(beta);
            output
                .extend(terms.map(|((value, gamma), beta)| (value - mean) * scale * gamma + beta));
            means.push(mean);
            scales.push(scale);
        }
        let all = [("output", output, 1.0), ("mean", means, 1.0), ("invvar", scales, 0.0)];
        all.map(|(name, expected, slack)| self.output(name, F32, expected, slack)).into()
    }

    pub fn run_and_check(&mut self, program: &Program, gpu: &Gpu) -> Result<(), Cause> {
        emu::run(program, &self.dispatch, gpu, &mut self.memory).map_err(Cause::Fault)?;
        self.outputs.iter().try_for_each(|output| output.check(&self.memory))
    }
}

fn softmax(row: &[f64]) -> impl Iterator<Item = f64> {
    let sum: f64 = row.iter().map(|value| value.exp()).sum();
    row.iter().map(move |value| value.exp() / sum)
}

impl Output {
    fn check(&self, memory: &Memory) -> Result<(), Cause> {
        let size = self.element.bytes() as usize;
        let mut bytes = vec![0; self.expected.len() * size];
        memory.read(self.address, &mut bytes);
        let value = |bytes: &[u8]| {
            self.element.decode(bytes.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte)))
        };
        let is_right = |got: f64, expected: f64| {
            (got - expected).abs() <= TOLERANCE * (expected.abs() + self.slack)
        };
        let pairs = bytes.chunks(size).map(value).zip(&self.expected).enumerate();
        let mut wrong = pairs.filter(|&(_, (got, &expected))| !is_right(got, expected));
        let Some((index, (got, expected))) = wrong.next() else { return Ok(()) };
        Err(Cause::Wrong {
            tensor: self.name.into(),
            place: [index, 0, 0],
            got,
            expected: expected.to_string(),
            wrong: 1 + wrong.count(),
            elements: self.expected.len(),
        })
    }
}

/// Returns the titles of the cases that ran, or the one that failed and why.
pub fn verify_extension(program: &Program, extension: Extension) -> Result<Vec<String>, String> {
    let mut titles = Vec::new();
    for (case, seed) in ExtensionCase::all(extension).into_iter().zip(0..) {
        let title = format!("{} by {}, about {}", case.m, case.n, case.centre);
        let gpu = Gpu { seed, ..Gpu::of(program.target()) };
        let outcome = ExtensionTrial::new(extension, case).run_and_check(program, &gpu);
        outcome.map_err(|cause| format!("{cause}\n  in the case \"{title}\""))?;
        titles.push(title);
    }
    if let Some(fault) = analysis::check(&program.as_kernel()).first() {
        return Err(fault.to_string());
    }
    titles.push(super::failure::STATIC_CHECK.into());
    Ok(titles)
}
