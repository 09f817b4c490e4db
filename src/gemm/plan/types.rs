//! Which of a problem's types go together, and on which targets.

use super::{Invalid, Rejection, Unsupported};
use crate::gemm::rejection::{refuse_conflicts, refuse_lacking};
use crate::isa::Target;
use crate::layout::Element;
use crate::tensile::{ActivationSet, Axis, ProblemType, ScaleLayout};

pub(super) fn check_types(problem: &ProblemType, target: &Target) -> Result<(), Rejection> {
    use Element::*;
    let ProblemType { stored, multiplied, dest, compute, activation_compute, .. } = *problem;
    let mut elements = stored.into_iter().chain(multiplied).chain([dest]).chain(problem.aux);
    if target.float8.is_none() && elements.any(Element::is_float8) {
        return Err(Invalid::NoFloat8 { target: target.name }.into());
    }
    let fits = match (problem.accumulator(), compute) {
        (F32, F16 | Bf16) => return Err(Unsupported("a 16-bit compute type").into()),
        (F64, F64) => dest == F64 && stored == multiplied,
        (C32, C32) | (C64, C64) => [stored, multiplied, [dest; 2]] == [[compute; 2]; 3],
        (I32, I32) => dest.is_integer() && stored == multiplied,
        (I32, F32) => dest != F64 && stored == multiplied,
        (F32, F32) => {
            // Nothing converts to or from a type that is narrower than a byte.
            let is_float = |it: Element| matches!(it, F32 | Xf32 | F16 | Bf16) || it.is_float8();
            let is_input = |axis: Axis| match multiplied[axis].is_sub_byte() {
                true => stored[axis] == multiplied[axis],
                false => is_float(stored[axis]),
            };
            is_float(dest) && Axis::BOTH.into_iter().all(is_input)
        }
        _ => false,
    };
    if !fits {
        return Err(Invalid::Types { input: multiplied[0], dest, compute }.into());
    }
    let foreign = |element: Element| {
        let is_never_a_result = element.is_sub_byte() || matches!(element, E8 | E5m3);
        (element == F64) != (compute == F64)
            || compute == I32 && !element.is_integer()
            || element.is_complex()
            || is_never_a_result
    };
    check_formats(problem, target)?;
    let mut bias_types = problem.bias.iter().flat_map(|bias| &bias.types);
    let lacking = [
        (
            bias_types.any(|&element| element != F32 && foreign(element)),
            "a bias of another kind than the compute type",
        ),
        (problem.aux.is_some_and(foreign), "an E of another kind than the compute type"),
        (
            problem.amax.is_some_and(|amax| foreign(amax) || compute != F32),
            "an amax that is not computed in f32",
        ),
        (
            problem.activation.is_some()
                && (foreign(activation_compute)
                    || activation_compute.is_integer() != compute.is_integer()),
            "an ActivationComputeDataType of another kind than the compute type",
        ),
        // A user's record has only four bytes for each of the activation's arguments.
        (
            problem.grouped
                && problem.user_args
                && compute == F64
                && problem.activation == Some(ActivationSet::All),
            "GroupedGemm with user arguments and f64 activations that take arguments",
        ),
        (problem.gradient && problem.accumulator() != F32, "a gradient that is not summed in f32"),
    ];
    Ok(refuse_lacking(&lacking)?)
}

fn check_formats(problem: &ProblemType, target: &Target) -> Result<(), Rejection> {
    let formats = &problem.formats;
    let either = |test: &dyn Fn(Axis) -> bool| Axis::BOTH.into_iter().any(test);
    let is_complex = problem.compute.is_complex();
    if let Some(scales) = formats.scales {
        let is_exotic = |axis: Axis| scales.types[axis] != Element::E8;
        let is_f4 = |axis: Axis| problem.multiplied[axis] == Element::F4;
        if either(&|axis| !target.scale_types.contains(&scales.types[axis])) {
            return Err(Invalid::NoScales { target: target.name, types: scales.types }.into());
        }
        refuse_conflicts(&[
            (formats.sparsity.is_some(), "MX scales", "Sparse"),
            (problem.stored != problem.multiplied, "MX scales", "an operand that is converted"),
            (either(&|axis| is_exotic(axis) && !is_f4(axis)), "a scale but E8", "a type but F4"),
            (
                Axis::BOTH.into_iter().all(is_f4) && scales.types[0] != scales.types[1],
                "F4 times F4",
                "two types of scale",
            ),
        ])?;
        let is_swizzled = scales.layout != ScaleLayout::NoSwizzle;
        refuse_lacking(&[(
            is_swizzled && either(&|axis| !problem.k_is_contiguous(axis)),
            "an MXScaleFormat but NoSwizzle outside TN",
        )])?;
    }
    let swizzles = |test: &dyn Fn(Axis) -> bool| either(&|it| formats.swizzled[it] && test(it));
    refuse_conflicts(&[
        (swizzles(&|axis| !problem.k_is_contiguous(axis)), "SwizzleTensor", "a K that is strided"),
        (swizzles(&|axis| formats.is_sparse(axis)), "SwizzleTensor", "the sparse operand"),
        (swizzles(&|axis| problem.stored[axis].bits() == 6), "SwizzleTensor", "a 6-bit type"),
        (swizzles(&|_| is_complex), "SwizzleTensor", "a complex type"),
        (
            problem.has_only_plain_batches() && !problem.strided_batched,
            "MX scales or Sparse",
            "StridedBatched false",
        ),
        (problem.grouped && formats.sparsity.is_some(), "Sparse", "GroupedGemm"),
        (
            problem.grouped && problem.user_args && formats.scales.is_some(),
            "MX scales",
            "GroupedGemm with SupportUserArgs",
        ),
    ])?;
    let has_epilogue = problem.bias.is_some()
        || problem.activation.is_some()
        || problem.scale_alpha_vec.is_some()
        || problem.scale_ab.is_some()
        || problem.scale_cd
        || problem.amax.is_some();
    let is_encoded =
        formats.has_side_inputs() || either(&|axis| problem.stored[axis].is_sub_byte());
    Ok(refuse_lacking(&[
        (swizzles(&|_| target.wave_size != 64), "SwizzleTensor with WMMA"),
        (is_complex && has_epilogue, "a complex type with a bias, an activation, scales or amax"),
        (
            is_encoded && problem.summed_operand().is_some(),
            "a bias gradient of A or B with MX types or Sparse",
        ),
    ])?)
}
