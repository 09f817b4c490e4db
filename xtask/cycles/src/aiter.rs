//! AITER's hand-written GEMMs, launched as its `asm_gemm_a16w16.cu` and `asm_gemm_a4w4.cu` do.
//!
//! They compute a row-major bf16 D from an A and a B whose K is contiguous. In BLAS terms that is
//! TN, with M and N exchanged. Nothing here uses tofu's own code for layouts.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use tofu::internal::cycles::{Focus, Traced};
use tofu::internal::emu::{self, Dispatch, Gpu, Memory, Program};
use tofu::internal::isa::Target;
use tofu::internal::layout::Element::{self, Bf16, E8, F4};

use crate::library::load;
use crate::proof::{encoded, judge, require};
use crate::timing::near_square;

const THREADS: u32 = 256;
/// The k that share a scale.
const BLOCK: u32 = 32;

pub struct AiterKernel {
    pub name: String,
    /// D's rows and columns.
    pub tile: [u32; 2],
    input: Element,
    /// B lies in the order of an MFMA's lanes.
    is_shuffled: bool,
    can_split: bool,
    program: Program,
}

/// `folder` has `hsa/`.
fn kernels(folder: &Path, target: &'static Target, input: Element) -> Result<Vec<AiterKernel>> {
    let table = match input {
        F4 => "f4gemm/f4gemm_bf16_per1x32Fp4.csv",
        _ => "bf16gemm/bf16gemm_fp32bf16.csv",
    };
    let table = folder.join("hsa").join(target.name).join(table);
    let text = fs::read_to_string(&table).with_context(|| table.display().to_string())?;
    let mut rows = text.lines().map(|line| line.trim().split(',').collect::<Vec<_>>());
    let heading = rows.next().unwrap_or_default();
    let kernel = |row: Vec<&str>| {
        // The two tables spell their columns differently.
        let field = |name: &str| {
            let column = heading.iter().position(|it| it.replace('_', "").to_lowercase() == name);
            column.map(|it| row[it]).with_context(|| format!("{} has no {name}", table.display()))
        };
        let file = field("coname")?;
        Ok(AiterKernel {
            name: file.trim_end_matches(".co").into(),
            tile: [field("tilem")?.parse()?, field("tilen")?.parse()?],
            input,
            is_shuffled: field("bpreshuffle")? == "1",
            can_split: field("splitk")? == "1",
            program: load(&table.with_file_name(file), target)?.kernel(field("knlname")?)?,
        })
    };
    rows.filter(|row| row.len() == heading.len()).map(kernel).collect()
}

/// Those that do what a TN kernel of Tensile's does.
pub fn plain_bf16_kernels(folder: &Path, target: &'static Target) -> Result<Vec<AiterKernel>> {
    let mut kernels = kernels(folder, target, Bf16)?;
    kernels.retain(|kernel| !kernel.is_shuffled && !kernel.can_split);
    Ok(kernels)
}

pub fn prove(folder: &Path) -> Result<()> {
    let target = Target::named("gfx950").expect("it is a target");
    let outcomes = [("AITER's bf16", Bf16), ("AITER's MXFP4", F4)].map(|(title, input)| {
        judge(title, target, &kernels(folder, target, input)?, |kernel, gpu| {
            kernel.check(gpu).with_context(|| kernel.name.clone())
        })
    });
    outcomes.into_iter().collect()
}

/// A launch, and where its tensors are.
struct Launch {
    dispatch: Dispatch,
    memory: Memory,
    operands: [u64; 2],
    scales: [u64; 2],
    result: u64,
}

/// The bytes of a matrix, each moved to where `place` puts its row and its column.
fn rearranged(bytes: &[u8], columns: u32, place: impl Fn(u32, u32) -> u32) -> Vec<u8> {
    let mut moved = vec![0; bytes.len()];
    for (at, &byte) in (0..).zip(bytes) {
        moved[place(at / columns, at % columns) as usize] = byte;
    }
    moved
}

impl AiterKernel {
    fn launch(&self, tiles: [u32; 2], k: u32) -> Launch {
        let [m, n] = [tiles[0] * self.tile[0], tiles[1] * self.tile[1]];
        let mut memory = Memory::new();
        let mut allocate = |name, rows: u32, row_bytes: u32| {
            memory.allocate(name, u64::from(rows) * u64::from(row_bytes), 0)
        };
        let row_bytes = self.input.size_of(k).0;
        let operands @ [a, b] =
            [("A", m), ("B", n)].map(|(it, rows)| allocate(it, rows, row_bytes));
        // AITER pads the scales to whole multiples of 256 rows.
        let scales = [("scales of A", m), ("scales of B", n)]
            .map(|(name, rows)| allocate(name, rows.next_multiple_of(256), k / BLOCK));
        let (result, semaphores) = (allocate("D", m, 2 * n), allocate("semaphores", 1024, 4));

        // The FP4 kernels count strides in elements, and the others in bytes.
        let (of_d, of_input) = if self.input == F4 { (n, k) } else { (2 * n, row_bytes) };
        let strides = [of_d, 0, of_d, 0, of_input, 0, of_input, 0];
        let numbers = [&[1f32.to_bits(), 0][..], &strides, &[m, n, k]].concat();
        let rest = match self.input {
            // The scales, their strides, and log2 of the split.
            F4 => [&scales[..], &[k / BLOCK, 0, k / BLOCK, 0, 0].map(u64::from)].concat(),
            // The split, that D is bf16, and that there is no bias.
            _ => vec![1, 1, 0, 0, semaphores],
        };
        let arguments = [result, 0, a, b].into_iter().chain(numbers.into_iter().map(u64::from));
        let dispatch = Dispatch {
            grid: [tiles[1], tiles[0], 1],
            block: [THREADS, 1, 1],
            // Each argument has 16 bytes.
            kernarg: arguments.chain(rest).flat_map(|it| u128::from(it).to_le_bytes()).collect(),
            ..Dispatch::default()
        };
        Launch { dispatch, memory, operands, scales, result }
    }

    /// With random values and scales, whose sums are exact in f32. Some of the bf16 kernels round
    /// ties away from zero, so theirs are exact in bf16 too.
    pub fn check(&self, gpu: &Gpu) -> Result<()> {
        const K: u32 = 1024;
        let tiles = [2, 1];
        let Launch { dispatch, mut memory, operands, scales, result } = self.launch(tiles, K);
        let mut random = fastrand::Rng::with_seed(1);
        let [a, b] = [0, 1].map(|side| {
            let (rows, columns) = (tiles[side] * self.tile[side], K / BLOCK);
            let drawn = |_| match self.input {
                F4 => F4.decode(random.u64(..16)),
                _ => random.i8(-1..=1).into(),
            };
            let values: Vec<f64> = (0..rows * K).map(drawn).collect();
            let (mut bytes, width) = (encoded(self.input, values.clone()), self.input.size_of(K).0);
            if side == 1 && self.is_shuffled {
                let place = |r, c| 16 * width * (r / 16) + 256 * (c / 16) + 16 * (r % 16) + c % 16;
                bytes = rearranged(&bytes, width, place);
            }
            memory.write(operands[side], &bytes);

            let mut scale = |_| if self.input == F4 { 2f64.powi(random.i32(-1..=1)) } else { 1.0 };
            let factors: Vec<f64> = (0..rows * columns).map(&mut scale).collect();
            let place = |r, c| {
                let in_tile = 64 * (c % 4) + 4 * (r % 16) + 2 * (c / 4 % 2) + r / 16 % 2;
                32 * columns * (r / 32) + 256 * (c / 8) + in_tile
            };
            memory.write(scales[side], &rearranged(&encoded(E8, factors.clone()), columns, place));
            let scaled =
                values.iter().enumerate().map(|(at, it)| it * factors[at / BLOCK as usize]);
            scaled.collect::<Vec<f64>>()
        });
        emu::run(&self.program, &dispatch, gpu, &mut memory)?;
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum();
        let row_of_d = |row| b.chunks(K as usize).map(move |column| dot(row, column));
        require(&memory, result, Bf16, &Vec::from_iter(a.chunks(K as usize).flat_map(row_of_d)))
    }

    /// With every CU full.
    pub fn trace(&self, k: u32) -> Result<Traced> {
        let target = self.program.target();
        let resident = self.launch([1, 1], k).dispatch.resident_workgroups(&self.program);
        let launch = self.launch(near_square(target.compute_units * resident), k);
        // Blank tensors look like an endless loop to the emulator.
        let gpu = Gpu { work_limit: 1 << 30, ..Gpu::of(target) };
        Traced::of(&self.program, &launch.dispatch, &gpu, &launch.memory, Focus::default())?
            .context("the launch has no workgroups")
    }
}
