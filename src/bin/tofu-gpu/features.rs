//! One kernel for each of tofu's features, run on the GPU with all of verification's cases.

use anyhow::Result;
use tofu::build::Build;
use tofu::internal::check;
use tofu::internal::device::Hip;
use tofu::internal::isa::Target;
use tofu::internal::layout::Element;

use crate::library::{Built, matrix_instruction};
use crate::report::{Finding, Verdict};

pub const F16: &str =
    "DataType: h, DestDataType: h, ComputeDataType: s, HighPrecisionAccumulate: true";
pub const BF16: &str =
    "DataType: b, DestDataType: b, ComputeDataType: s, HighPrecisionAccumulate: true";
const FUSED: &str = "UseBias: 1, BiasDataTypeList: [s, h], UseScaleAlphaVec: 1, Activation: \
    true, ActivationType: hipblaslt_all";
const MXFP4: &str = "DataType: f4, DestDataType: s, ComputeDataType: s, \
                     HighPrecisionAccumulate: true, MXBlockA: 32, MXBlockB: 32";
const TN: &str = "TransposeA: true, TransposeB: false";

struct Feature {
    name: &'static str,
    /// What the matrix instruction multiplies. Without one, the kernel uses FMAs.
    input: Option<Element>,
    /// The k of an instruction other than the plain one for `input`: a sparse or a scaled one.
    k: Option<u32>,
    problem: String,
    parameters: &'static str,
    adjust: fn(&mut Build),
}

fn features(target: &Target) -> Vec<Feature> {
    let typed = |name, input, problem: &str| Feature {
        name,
        input,
        k: None,
        problem: problem.into(),
        parameters: "",
        adjust: |_| {},
    };
    let half = |name, more: &str, parameters| Feature {
        parameters,
        ..typed(name, Some(Element::F16), &format!("{F16}, {more}"))
    };
    let fused = |name, more: &str| half(name, &format!("{FUSED}, {more}"), "");
    let [fp8, bf8] = target.float8.unwrap_or([Element::F8, Element::Bf8]);
    let narrow = "ComputeDataType: s, HighPrecisionAccumulate: true, UseScaleAB: Scalar";
    let mut features = vec![
        half("f16 TN", TN, ""),
        half("f16 NN", "TransposeA: false, TransposeB: false", ""),
        half("f16 NT", "TransposeA: false, TransposeB: true", ""),
        half("f16 TT", "TransposeA: true, TransposeB: true", ""),
        typed("bf16", Some(Element::Bf16), BF16),
        typed("f32", Some(Element::F32), "DataType: s"),
        typed("f32 without matrix instructions", None, "DataType: s"),
        typed("xf32", Some(Element::Xf32), "DataType: s, F32XdlMathOp: x"),
        typed("xf32 from bf16", Some(Element::Bf16), "DataType: s, F32XdlMathOp: x"),
        typed("f64", Some(Element::F64), "DataType: d"),
        typed(
            "int8",
            Some(Element::I8),
            "DataType: i8, DestDataType: i, ComputeDataType: i, HighPrecisionAccumulate: true",
        ),
        typed(
            "fp8",
            Some(fp8),
            &format!("DataType: f8, DestDataType: f8, UseScaleCD: true, {narrow}"),
        ),
        typed("bf8", Some(bf8), &format!("DataType: b8, DestDataType: h, {narrow}")),
        typed("complex", Some(Element::F32), "DataType: c, ComplexConjugateB: true"),
        Feature { k: Some(32), ..half("2:4 sparsity", &format!("{TN}, Sparse: 1"), "") },
        Feature { k: Some(64), ..half("2:4 sparsity of B", &format!("{TN}, Sparse: 2"), "") },
        half("a swizzled A", &format!("{TN}, SwizzleTensorA: true"), ""),
        Feature { k: Some(128), ..typed("MXFP4", None, &format!("{MXFP4}, {TN}")) },
        half("fp8 widened to f16", "DataTypeA: f8, UseScaleAB: Scalar", ""),
        fused("bias, scales and activations", TN),
        fused("the auxiliary output", "UseE: true"),
        fused("gradients", "UseE: true, Gradient: true"),
        half("the bias gradient of B", "UseBias: 1, Gradient: true, BiasSrc: B", ""),
        fused("amax", "OutputAmaxD: true"),
        fused("grouped GEMM", "GroupedGemm: true, SupportUserArgs: true"),
        half("batches as arrays of pointers", "StridedBatched: false", ""),
        half(
            "PrefetchGlobalRead 2 with one LDS buffer",
            TN,
            "PrefetchGlobalRead: 2, 1LDSBuffer: 1",
        ),
        half(
            "DirectToLds",
            TN,
            "DirectToLds: true, GlobalReadVectorWidthA: 2, GlobalReadVectorWidthB: 2",
        ),
        half("DirectToVgpr", TN, "DirectToVgprA: true"),
        half("LocalSplitU", TN, "WorkGroup: [32, 8, 2]"),
        half("split-K in two kernels", TN, "GlobalSplitU: 4"),
        half(
            "split-K in one kernel",
            TN,
            "GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel",
        ),
        half("StreamK", TN, "StreamK: 3"),
        half("StreamK with a tree reduction", TN, "StreamK: 3, StreamKFixupTreeReduction: true"),
        Feature {
            parameters: "StreamK: 3, StreamKAtomic: true",
            ..typed("StreamK with atomics", Some(Element::F32), "DataType: s")
        },
        half("StreamK with work queues", TN, "StreamK: 4, StreamKWorkStealing: true"),
        Feature {
            adjust: |build| build.no_compress = true,
            ..half("an uncompressed bundle", TN, "")
        },
        Feature {
            adjust: |build| build.code_object_version = Some(5),
            ..half("code object version 5", TN, "")
        },
    ];
    // Elsewhere these hints are dropped, and the kernel would pass without them.
    if target.multicasts {
        features.push(half("tensor loads", TN, "TDMInst: 3"));
        features.push(half("clusters with multicast", TN, "TDMInst: 3, ClusterDim: [2, 2]"));
    }
    features
}

pub fn check(hip: &mut Hip, filter: &str, found: &mut dyn FnMut(Finding)) -> Result<()> {
    let target = hip.gpu().target;
    for feature in features(target).iter().filter(|feature| feature.name.contains(filter)) {
        let (verdict, detail) = check_one(hip, feature)?;
        found(Finding::new(feature.name, verdict, detail));
    }
    Ok(())
}

fn check_one(hip: &mut Hip, feature: &Feature) -> Result<(Verdict, String)> {
    let target = hip.gpu().target;
    let tile = match (feature.k, feature.input) {
        (Some(k), _) => Some(format!("MatrixInstruction: [16, 16, {k}, 1, 1, 2, 2, 2, 2]")),
        (None, Some(input)) => matrix_instruction(target, input, [2, 2]),
        (None, None) => Some("WorkGroup: [16, 8, 1], ThreadTile: [4, 4]".into()),
    };
    let Some(tile) = tile else {
        return Ok((Verdict::Skipped, format!("{} has no such matrix instruction", target.name)));
    };
    let depth = feature.k.unwrap_or(0).max(64);
    let solution = format!("{tile}, DepthU: {depth}, SourceSwap: true, {}", feature.parameters);
    let built =
        match Built::new(target, &feature.problem, &[solution], &[[256; 3]], feature.adjust)? {
            Ok(built) => built,
            Err(why) => return Ok((Verdict::Skipped, why)),
        };
    let (entry, kernels) = (&built.entries[0], built.kernels());
    match check::run_cases(hip, &kernels, entry, &[], 0) {
        Ok(cases) => Ok((Verdict::Right, format!("{} cases", cases.len()))),
        Err(failure) if failure.is_machine_fault() => Err(failure.into()),
        // The host refuses some launches on some GPUs, as hipBLASLt would.
        Err(failure) if matches!(failure.cause, check::Cause::Refused(_)) => {
            Ok((Verdict::Skipped, failure.cause.to_string()))
        }
        Err(failure) => {
            let emulated =
                if check::verify(&kernels, entry, &[], 0).is_ok() { "right" } else { "wrong too" };
            Ok((Verdict::Wrong, format!("{failure}\n  on the emulator it is {emulated}")))
        }
    }
}
