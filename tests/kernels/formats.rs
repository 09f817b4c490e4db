//! MX types, sparsity, swizzles, xf32 from bf16 and complex types: each verifies on every path, and
//! a fault in what is new about it is caught.

use rayon::prelude::*;
use tofu::internal::gemm::abi::{Field, KernargLayout, Matrix};
use tofu::internal::gemm::plan::Work;
use tofu::internal::ir::{Inst, Kernel};
use tofu::internal::isa::{Opcode, Target, Unit};
use tofu::internal::layout::Element;
use tofu::internal::tensile::{ProblemSpec, ProblemType, Runtime};

use crate::derive;
use crate::faults::Original;

/// TN, summed in f32 and stored as that, unless the keys say otherwise.
pub fn problem(target: &str, keys: &str) -> ProblemType {
    let mut text = format!("{{Batched: 1, HighPrecisionAccumulate: 1, {keys}");
    let dest = if keys.contains("DataType: C") || keys.contains("DataType: Z") { "" } else { "S" };
    let defaults = [("TransposeA", "1"), ("TransposeB", "0"), ("DestDataType", dest)];
    for (key, value) in defaults.into_iter().filter(|it| !keys.contains(it.0) && !it.1.is_empty()) {
        text += &format!(", {key}: {value}");
    }
    let spec: ProblemSpec = (text + "}").parse().unwrap();
    spec.on(Target::named(target).unwrap()).unwrap()
}

pub fn verified((target, keys, parameters): (&str, &str, &str)) -> Original {
    println!("{target}: {keys}; {parameters}");
    let parameters = format!("MatrixInstruction: {parameters}");
    Original::new(target, &problem(target, keys), &parameters, Runtime::V2026)
}

pub const MXFP4: (&str, &str, &str) = (
    "gfx950",
    "DataType: F4, MXBlockA: 32, MXBlockB: 32",
    "[16, 16, 128, 1, 1, 2, 2, 2, 1], DepthU: 256, PrefetchGlobalRead: 2",
);
pub const SPARSE: (&str, &str, &str) =
    ("gfx942", "DataType: H, Sparse: 1", "[16, 16, 32, 1, 1, 2, 1, 1, 2], DepthU: 64");
const XF32: (&str, &str, &str) =
    ("gfx950", "DataType: S, F32XdlMathOp: X", "[16, 16, 32, 1, 1, 2, 1, 1, 1], DepthU: 32");
pub const COMPLEX: (&str, &str, &str) =
    ("gfx942", "DataType: C, ComplexConjugateB: 1", "[16, 16, 4, 1, 1, 2, 1, 1, 1], DepthU: 8");

fn all_verify(solutions: &[(&str, &str, &str)]) {
    solutions.par_iter().for_each(|&solution| _ = verified(solution));
}

#[test]
fn mx_types_verify() {
    all_verify(&[
        MXFP4,
        (
            "gfx950",
            "DataType: F8, MXBlockA: 32, MXBlockB: 32, UseBias: 1",
            "[16, 16, 128, 1, 1, 1, 1, 1, 1], DepthU: 128, SourceSwap: 1, StreamK: 3",
        ),
        (
            "gfx950",
            "DataType: B6, MacDataTypeB: F4, MXBlockA: 32, MXBlockB: 32, TransposeA: 0",
            "[32, 32, 64, 1, 1, 1, 1, 1, 2], DepthU: 128, MXScaleFormat: NoSwizzle",
        ),
        (
            "gfx1250",
            "DataType: F4, MXBlockA: 16, MXBlockB: 16, DataTypeMXSA: F8, DataTypeMXSB: F8",
            "[16, 16, 128, 1, 1, 2, 1, 1, 1], DepthU: 256, TDMInst: 3",
        ),
        (
            "gfx1250",
            "DataType: F4, MXBlockA: 32, MXBlockB: 32, TransposeA: 0, TransposeB: 1",
            "[16, 16, 128, 1, 1, 1, 1, 1, 1], DepthU: 128, PrefetchGlobalRead: 3",
        ),
        (
            "gfx950",
            "DataType: F4, DataTypeA: F8, MXBlockA: 32, MXBlockB: 32, GroupedGemm: 1",
            "[32, 32, 64, 1, 1, 1, 1, 1, 1], DepthU: 64",
        ),
        // An iteration has half of a block of the scales' layout. In the one above it has a quarter.
        (
            "gfx950",
            "DataType: F8, MXBlockA: 32, MXBlockB: 32",
            "[16, 16, 128, 1, 1, 2, 2, 1, 1], DepthU: 128, PrefetchGlobalRead: 2, GlobalSplitU: 2",
        ),
        ("gfx1250", "DataType: F8, MacDataTypeB: F6", "[16, 16, 128, 1, 1, 1, 2, 1, 1]"),
    ]);
}

#[test]
fn sparse_operands_verify() {
    all_verify(&[
        SPARSE,
        (
            "gfx942",
            "DataType: I8, DestDataType: I, Sparse: 2, TransposeB: 1",
            "[32, 32, 32, 1, 1, 1, 1, 1, 1], DepthU: 64, GlobalSplitU: 2",
        ),
        (
            "gfx950",
            "DataType: F8B8, Sparse: 1, TransposeA: 0",
            "[16, 16, 128, 1, 1, 2, 1, 1, 1], DepthU: 128",
        ),
        ("gfx1201", "DataType: B, Sparse: 1", "[16, 16, 32, 1, 1, 1, 2, 1, 1], DepthU: 64"),
        (
            "gfx1250",
            "DataType: F8, Sparse: 2, MetadataLayout: 1",
            "[16, 16, 128, 1, 1, 1, 1, 1, 1]",
        ),
    ]);
}

#[test]
fn a_fragment_of_several_runs_is_not_read_with_its_neighbouring_row() {
    all_verify(&[
        (
            "gfx1201",
            "DataType: H, DataTypeB: F8, Sparse: 2",
            "[16, 16, 32, 1, 1, 1, 4, 1, 1], DepthU: 64, TransposeLDS: 0, ConvertAfterDS: 1, \
             VectorWidthB: 2",
        ),
        (
            "gfx1201",
            "DataType: F8, Sparse: 1",
            "[16, 16, 32, 1, 1, 2, 2, 1, 1], DepthU: 64, TransposeLDS: 0, VectorWidthA: 2",
        ),
    ]);
}

#[test]
fn swizzled_operands_verify() {
    all_verify(&[
        (
            "gfx942",
            "DataType: H, SwizzleTensorA: 1",
            "[16, 16, 16, 1, 1, 2, 1, 2, 1], DepthU: 64, DirectToVgprA: 1",
        ),
        ("gfx950", "DataType: F8, SwizzleTensorB: 1", "[16, 16, 32, 1, 1, 1, 2, 1, 1], DepthU: 64"),
    ]);
}

#[test]
fn products_of_several_terms_verify() {
    all_verify(&[
        XF32,
        COMPLEX,
        ("gfx90a", "DataType: Z, TransposeA: 0", "[16, 16, 4, 1, 1, 1, 1, 1, 1], StreamK: 3"),
        ("gfx1250", "DataType: C, ComplexConjugateA: 1", "[16, 16, 4, 1, 1, 1, 2, 1, 1]"),
        ("gfx1250", "DataType: Z", "[], ThreadTile: [2, 2], WorkGroup: [8, 4, 1], DepthU: 4"),
    ]);
}

/// Changes the first instruction of the main loop that `change` takes, and expects a wrong D.
fn assert_caught(solution: (&str, &str, &str), change: impl Fn(&mut Inst) -> bool) {
    let original = verified(solution);
    let mut mutant: Kernel = original.kernel().clone();
    let main_loop = mutant.blocks.iter_mut().find(|it| Some(it.label) == mutant.main_loop);
    assert!(main_loop.unwrap().insts.iter_mut().any(change), "there is nothing to change");
    let failure = original.verdict(mutant).expect("the fault went unseen").to_string();
    assert!(failure.starts_with("D["), "{failure}");
}

#[test]
fn a_misplaced_scale_is_caught() {
    assert_caught(MXFP4, |inst| {
        let is_scaled = inst.opcode.info().takes_scales();
        inst.modifiers.op_sel ^= u8::from(is_scaled);
        is_scaled
    });
}

#[test]
fn the_wrong_metadata_is_caught() {
    assert_caught(SPARSE, |inst| {
        let is_sparse = inst.unit() == Unit::Matrix;
        inst.modifiers.index_key ^= u8::from(is_sparse);
        is_sparse
    });
}

#[test]
fn a_wrong_low_part_of_xf32_and_a_missing_conjugate_are_caught() {
    for (solution, from, to) in
        [(XF32, Opcode::VSubF32, Opcode::VMulF32), (COMPLEX, Opcode::VXorB32, Opcode::VOrB32)]
    {
        assert_caught(solution, |inst| {
            let is_on_data = inst.operands.get(1) != Some(&0.into()) && inst.comment.is_none();
            let is_it = inst.opcode == from && is_on_data;
            inst.opcode = if is_it { to } else { inst.opcode };
            is_it
        });
    }
}

#[test]
fn scales_and_metadata_lie_where_the_runtimes_put_them() {
    let layout = |(target, keys, _)| {
        KernargLayout::gemm(&problem(target, keys), Work::DataParallel, Runtime::V2026)
    };
    let (mx, sparse) = (layout(MXFP4), layout(SPARSE));
    let of_mx = [Field::Address(Matrix::ScalesA), Field::Address(Matrix::ScalesB), Field::Alpha];
    assert_eq!(of_mx.map(|field| mx.offset(field)), [56, 72, 128]);
    let of_sparse =
        [Field::Address(Matrix::Metadata), Field::LeadingDimension(Matrix::Metadata), Field::Alpha];
    assert_eq!(of_sparse.map(|field| sparse.offset(field)), [64, 104, 112]);
}

#[test]
fn formats_that_are_unknown_or_impossible_are_refused_by_name() {
    let tile = "MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1]";
    let mx = "MXBlockA: 32, MXBlockB: 32";
    for (target, keys, reason) in [
        ("gfx942", format!("DataType: F4, {mx}"), "block scales"),
        ("gfx950", format!("DataType: F4, {mx}, TransposeA: 0"), "MXScaleFormat"),
        (
            "gfx950",
            format!("DataType: F4, {mx}, GroupedGemm: 1, SupportUserArgs: 1"),
            "GroupedGemm",
        ),
        ("gfx1250", format!("DataType: F8, {mx}, DataTypeMXSA: E5M3"), "a scale but E8"),
        ("gfx950", "DataType: F4, DestDataType: F4".into(), "can't be computed"),
        ("gfx950", "DataType: F8, SwizzleTensorA: 1, TransposeA: 0".into(), "SwizzleTensor"),
        ("gfx950", format!("DataType: F8, DataTypeB: H, {mx}"), "an operand that is converted"),
        ("gfx950", "DataType: C, SwizzleTensorA: 1".into(), "SwizzleTensor"),
        ("gfx950", "DataType: C, UseBias: 1".into(), "a complex type with"),
    ] {
        let refusal = derive(target, &problem(target, &keys), tile).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{keys}: {refusal}");
    }
}

/// The magnitudes are those of OCP's MX specification, tables 2 to 4.
#[test]
fn every_pattern_of_the_narrow_types_has_its_value() {
    for (element, exponent_bits, bias) in
        [(Element::F4, 2, 1), (Element::F6, 2, 1), (Element::Bf6, 3, 3)]
    {
        let fraction_bits = element.bits() - 1 - exponent_bits;
        for pattern in 0..1u64 << element.bits() {
            let exponent = (pattern >> fraction_bits) as i32 % (1 << exponent_bits);
            let fraction = (pattern % (1 << fraction_bits)) as f64 / f64::from(1 << fraction_bits);
            let magnitude =
                (fraction + f64::from(exponent.min(1))) * 2f64.powi(exponent.max(1) - bias);
            let value = if pattern >> (element.bits() - 1) == 1 { -magnitude } else { magnitude };
            assert_eq!(element.decode(pattern).to_bits(), value.to_bits(), "{element} {pattern}");
            assert_eq!(element.encode(value), pattern);
        }
    }
    assert_eq!([Element::F4, Element::F6, Element::Bf6].map(Element::largest), [6.0, 7.5, 28.0]);
    for pattern in 0..255 {
        assert_eq!(Element::E8.decode(pattern), 2f64.powi(pattern as i32 - 127));
        assert_eq!(Element::E8.encode(Element::E8.decode(pattern)), pattern);
        assert_eq!(Element::E5m3.encode(Element::E5m3.decode(pattern)), pattern);
    }
    assert!(Element::E8.decode(255).is_nan() && Element::E5m3.decode(255).is_nan());
}
