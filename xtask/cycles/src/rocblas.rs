//! rocBLAS's complex GEMMs, launched as classic Tensile's `ContractionSolution.cpp` does.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use tofu::internal::emu::{self, Argument, Dispatch, Gpu, Memory, Program};
use tofu::internal::isa::Target;
use tofu::internal::layout::Element;

use crate::library::load;
use crate::proof::{encoded, judge, require, upload};

/// There is a file for each of two types and nine pairs of operations.
const KERNELS_OF_A_FILE: usize = 5;

type Complex = [f64; 2];
const ALPHA: Complex = [2.0, -1.0];
const BETA: Complex = [-3.0, 2.0];

#[derive(Deserialize)]
struct Manifest {
    solutions: Vec<Solution>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Solution {
    name: String,
    problem_type: ProblemType,
    size_mapping: SizeMapping,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ProblemType {
    /// As in `Contraction_l_AlikC_Bjlk_Cijk_Dijk`, where l is summed and a C conjugates.
    operation_identifier: String,
    a_type: String,
    strided_batched: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SizeMapping {
    work_group: [u32; 3],
    macro_tile: [u32; 3],
    depth_u: u32,
    global_split_u: u32,
    work_group_mapping: i32,
}

struct Kernel {
    solution: Solution,
    arguments: Vec<Argument>,
    program: Program,
}

fn kernels_of(manifest: &Path, target: &'static Target) -> Result<Vec<Kernel>> {
    let Manifest { mut solutions } = rmp_serde::from_slice(&fs::read(manifest)?)?;
    // The others take further arguments, or a second kernel.
    solutions.retain(|Solution { problem_type, size_mapping: mapping, .. }| {
        problem_type.strided_batched
            && mapping.global_split_u == 1
            && mapping.work_group_mapping > 0
    });
    fastrand::Rng::with_seed(1).shuffle(&mut solutions);
    let code = load(&manifest.with_extension("co"), target)?;
    let metadata = code.metadata()?;
    let kernel = |solution: Solution| {
        let own = metadata.iter().find(|it| it.name == solution.name).context("it has no code")?;
        let program = code.kernel(&solution.name)?;
        Ok(Kernel { solution, arguments: own.arguments.clone(), program })
    };
    solutions.into_iter().take(KERNELS_OF_A_FILE).map(kernel).collect()
}

pub fn prove(folder: &Path) -> Result<()> {
    let (target, mut kernels) = (Target::named("gfx942").expect("it is a target"), Vec::new());
    for file in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let file = file?;
        let name = file.file_name().to_string_lossy();
        let is_complex = name.contains("Type_CC") || name.contains("Type_ZZ");
        if is_complex && name.ends_with("Dijk_gfx942.dat") {
            kernels.extend(kernels_of(file.path(), target).with_context(|| name.to_string())?);
        }
    }
    judge("rocBLAS's complex GEMMs", target, &kernels, Kernel::check)
}

fn multiply_add([a, b]: Complex, [c, d]: Complex, [real, imaginary]: Complex) -> Complex {
    [real + a * c - b * d, imaginary + a * d + b * c]
}

impl Kernel {
    /// On two by two tiles with edges, and a K with a tail.
    fn check(&self, gpu: &Gpu) -> Result<()> {
        let Solution { problem_type: problem, size_mapping: mapping, .. } = &self.solution;
        let part = if problem.a_type == "ComplexDouble" { Element::F64 } else { Element::F32 };
        let [m, n, k] =
            [mapping.macro_tile[0] + 8, mapping.macro_tile[1] + 8, 4 * mapping.depth_u + 3];
        let (mut random, mut memory) = (fastrand::Rng::with_seed(1), Memory::new());
        let mut matrix = |name: &str, elements: u32| {
            let drawn = |_| [(); 2].map(|()| f64::from(random.i8(-4..=4)));
            let values: Vec<Complex> = (0..elements).map(drawn).collect();
            (upload(&mut memory, name, &encoded(part, values.concat())), values)
        };
        let [a, b, c, d] = [("A", m * k), ("B", n * k), ("C", m * n), ("D", m * n)]
            .map(|(name, elements)| matrix(name, elements));
        let operands: Vec<&str> = problem.operation_identifier.split('_').skip(2).collect();
        let is_along_k = |side: usize| operands[side][1..].starts_with('l');
        let leading = |side: usize| if is_along_k(side) { k } else { [m, n][side] };

        let (tiles, band) = (2, mapping.work_group_mapping.unsigned_abs());
        let last_band = if tiles % band == 0 { band } else { tiles % band };
        let words = |words: &[u32]| words.iter().flat_map(|it| it.to_le_bytes()).collect();
        let long = |value: u64| value.to_le_bytes().to_vec();
        let mut kernarg = Vec::new();
        for Argument { name, offset, .. } in &self.arguments {
            kernarg.resize(*offset as usize, 0);
            kernarg.extend::<Vec<u8>>(match name.as_str() {
                "Tensor2dSizeA" => long((m * k).into()),
                "Tensor2dSizeB" => long((n * k).into()),
                "AddressA" => long(a.0),
                "AddressB" => long(b.0),
                "AddressC" => long(c.0),
                "AddressD" => long(d.0),
                "Alpha" => encoded(part, ALPHA),
                "Beta" => encoded(part, BETA),
                "StridesA" => words(&[leading(0), m * k]),
                "StridesB" => words(&[leading(1), n * k]),
                "StridesC" | "StridesD" => words(&[m, m * n]),
                "SizesFree" => words(&[m, n, 1]),
                "SizesSum" => words(&[k]),
                "OrigStaggerUIter" => words(&[0]),
                "NumWorkGroups0" | "NumWorkGroups1" => words(&[tiles]),
                "NumFullBlocks" => words(&[tiles / band]),
                "WgmRemainder1" => words(&[last_band]),
                "MagicNumberWgmRemainder1" => words(&[(1 << 31) / last_band + 1]),
                _ => bail!("{} has the unknown argument {name}", self.solution.name),
            });
        }
        let block = [mapping.work_group.iter().product(), 1, 1];
        let dispatch = Dispatch { grid: [tiles, tiles, 1], block, kernarg, ..Dispatch::default() };
        emu::run(&self.program, &dispatch, gpu, &mut memory)?;

        let input = |side: usize, row: u32, l: u32| {
            let at = if is_along_k(side) { l + k * row } else { row + leading(side) * l };
            let [real, imaginary] = [&a, &b][side].1[at as usize];
            [real, if operands[side].ends_with('C') { -imaginary } else { imaginary }]
        };
        let element = |at: u32| {
            let step = |sum, l| multiply_add(input(0, at % m, l), input(1, at / m, l), sum);
            let scaled_c = multiply_add(BETA, c.1[at as usize], [0.0; 2]);
            multiply_add(ALPHA, (0..k).fold([0.0; 2], step), scaled_c)
        };
        let expected: Vec<f64> = (0..m * n).flat_map(element).collect();
        require(&memory, d.0, part, &expected).with_context(|| self.solution.name.clone())
    }
}
