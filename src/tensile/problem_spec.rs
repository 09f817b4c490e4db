//! Reads a problem type. What a file says becomes a `ProblemType` once the target is known, since
//! `F8` names another encoding on gfx942 than elsewhere. Features that tofu lacks are not faults:
//! they are unsupported, by name.

use std::{str::FromStr, sync::LazyLock};

use super::{
    ActivationSet, Axis, Bias, BiasSource, BlockScales, Formats, ProblemType, ScaleAb, ScaleLayout,
    Sparsity, VectorAxis,
    fault::{Author, Fault, Findings, InputError, VOUCH, nearest, unknown},
    node::{Entry, Node},
    section_of, yaml,
};
use crate::isa::Target;
use crate::layout::Element::{self, *};

/// A problem type as a file declares it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProblemSpec {
    /// Or the feature that tofu lacks.
    declared: Result<ProblemType, String>,
    /// The 8-bit floats are whichever the target has.
    float8_by_target: bool,
}

#[derive(Clone, Copy)]
enum Type {
    /// A's and B's.
    Exact([Element; 2]),
    ByTarget([Element; 2]),
    Unsupported(&'static str),
}

use Type::{ByTarget, Exact, Unsupported};

/// Each type's letters in a config and its number in logic. Files of 2024 have only one set of
/// 8-bit floats, at 11.
const TYPES: &[(&str, &str, Type)] = &[
    ("S", "0", Exact([F32; 2])),
    ("D", "1", Exact([F64; 2])),
    ("C", "2", Exact([C32; 2])),
    ("Z", "3", Exact([C64; 2])),
    ("H", "4", Exact([F16; 2])),
    ("4xi8", "5", Unsupported("the packed type 4xi8")),
    ("I", "6", Exact([I32; 2])),
    ("B", "7", Exact([Bf16; 2])),
    ("I8", "8", Exact([I8; 2])),
    ("I64", "9", Unsupported("64-bit integers")),
    ("X", "10", Exact([Xf32; 2])),
    ("F8", "11", ByTarget([F8Fnuz; 2])),
    ("B8", "12", ByTarget([Bf8Fnuz; 2])),
    ("F8B8", "13", ByTarget([F8Fnuz, Bf8Fnuz])),
    ("B8F8", "14", ByTarget([Bf8Fnuz, F8Fnuz])),
    ("F8N", "", Exact([F8Fnuz; 2])),
    ("B8N", "", Exact([Bf8Fnuz; 2])),
    ("F8B8N", "", Exact([F8Fnuz, Bf8Fnuz])),
    ("B8F8N", "", Exact([Bf8Fnuz, F8Fnuz])),
    ("", "15", Exact([F8; 2])),
    ("", "16", Exact([Bf8; 2])),
    ("", "17", Exact([F8, Bf8])),
    ("", "18", Exact([Bf8, F8])),
    ("F6", "19", Exact([F6; 2])),
    ("B6", "20", Exact([Bf6; 2])),
    ("F4", "21", Exact([F4; 2])),
    ("E8", "22", Exact([E8; 2])),
    ("E5M3", "23", Exact([E5m3; 2])),
];

const READ: &str = "
    Activation ActivationComputeDataType ActivationType Batched BiasDataTypeList BiasSrc
    ComputeDataType DataType DataTypeA DataTypeAmaxD DataTypeB DataTypeE DestDataType F32XdlMathOp
    Gradient GroupedGemm HighPrecisionAccumulate MacDataTypeA MacDataTypeB OperationType OutputAmaxD
    StochasticRounding StridedBatched SupportUserArgs TransposeA TransposeB UseBeta UseBias UseE
    UseScaleAB UseScaleAlphaVec UseScaleCD ComplexConjugateA ComplexConjugateB DataTypeMXSA
    DataTypeMXSB MetadataLayout MXBlockA MXBlockB Sparse SwizzleTensorA SwizzleTensorB";

/// Keys that tofu supports only when they are off, and the feature that each stands for.
const OFF: &[(&str, &str)] = &[
    ("UseInitialStridesAB UseInitialStridesCD", "strides in the first dimension"),
    ("MirrorDimsA MirrorDimsB", "mirrored dimensions"),
    ("SetConstStrideA SetConstStrideB", "constant strides"),
    ("ZeroPadA ZeroPadB ConvolutionConfig", "convolutions"),
    ("UseGateResidual", "gated residuals"),
    ("FusedGemmA2A FusedA2A", "exchanges between GPUs"),
    ("ScaleBlockSizesA ScaleZeroPointA", "int4 weights with group scales"),
    ("TileAwareSelection", "tile-aware selection"),
];

/// The beginnings of keys that are derived, only steer Tensile's client, or were never read by it.
const IGNORED: &str = "
    ActivationFuncCall GateResidualDataTypeList Int4Encoding MXBlockFree SetConstStrideGate
    ActivationFused ActivationGuard ActivationHPA ActivationNoGuard AllowNoFreeDims
    AssignedDerivedParameters B2BGemm BetaOnlyUseBias BiasTypeList DataTypeMetadata Index Indices
    isMixMode MirrorDimsM NumIndices SetConstStrideBias SilentHighPrecisionAccumulate SparseA
    Tensor0 Tensor1 TileA TileB TLU TotalIndices";

pub(super) fn is_key(name: &str) -> bool {
    keys().any(|key| key == name)
}

fn is_ignored(name: &str) -> bool {
    static STARTS: LazyLock<Vec<&str>> = LazyLock::new(|| IGNORED.split_whitespace().collect());
    STARTS.iter().any(|start| name.starts_with(start))
}

fn keys() -> impl Iterator<Item = &'static str> {
    static KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
        READ.split_whitespace().chain(OFF.iter().flat_map(|(keys, _)| keys.split(' '))).collect()
    });
    KEYS.iter().copied()
}

impl ProblemSpec {
    /// The problem type on a target, or the feature that tofu lacks for it.
    pub fn on(&self, target: &Target) -> Result<ProblemType, String> {
        let mut problem = self.declared.clone()?;
        if let (true, Some([e4m3, e5m2])) = (self.float8_by_target, target.float8) {
            let bias = problem.bias.iter_mut().flat_map(|bias| &mut bias.types);
            let scales = problem.formats.scales.iter_mut().flat_map(|scales| &mut scales.types);
            let inputs = problem.stored.iter_mut().chain(&mut problem.multiplied).chain(scales);
            let outputs = [&mut problem.dest, &mut problem.activation_compute]
                .into_iter()
                .chain(&mut problem.aux);
            for element in inputs.chain(outputs).chain(bias).chain(&mut problem.amax) {
                *element = match *element {
                    F8Fnuz => e4m3,
                    Bf8Fnuz => e5m2,
                    other => other,
                };
            }
        }
        Ok(problem)
    }

    pub(super) fn read(
        node: &Node,
        author: Author,
        vouched: &[String],
        findings: &mut Findings,
    ) -> Self {
        let mut reader = Reader { node, findings, unsupported: None, float8_by_target: false };
        for entry in reader.findings.take(node.entries()).unwrap_or_default() {
            reader.check_key(entry, author, vouched);
        }
        let problem = reader.problem();
        Self {
            declared: reader.unsupported.map_or(Ok(problem), Err),
            float8_by_target: reader.float8_by_target,
        }
    }
}

/// Reads a YAML map, such as `{DataType: H, TransposeA: true, TransposeB: false}`.
impl FromStr for ProblemSpec {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut findings = Findings::default();
        let root = yaml::parse_text(text, &mut findings);
        let spec =
            findings.take(root).map(|it| Self::read(&it, Author::Person, &[], &mut findings));
        findings.finish("problem type".as_ref())?;
        Ok(spec.expect("text that can't be parsed is a fault"))
    }
}

struct Reader<'a> {
    node: &'a Node,
    findings: &'a mut Findings,
    unsupported: Option<String>,
    float8_by_target: bool,
}

impl<'a> Reader<'a> {
    fn check_key(&mut self, entry: &Entry, author: Author, vouched: &[String]) {
        let name = &*entry.key;
        if let Some((_, feature)) =
            OFF.iter().find(|(keys, _)| keys.split(' ').any(|key| key == name))
        {
            if !entry.node.is_off() {
                self.unsupported.get_or_insert(format!("{feature} ({name})"));
            }
        } else if is_key(name) || is_ignored(name) || vouched.contains(&entry.key) {
        } else if author == Author::Machine && !self.is_slip(name) {
            // Any key of a problem type may change what the kernel must compute.
            if !entry.node.is_off() {
                self.unsupported.get_or_insert(unknown("problem type key", name, []).replacen(
                    "unknown",
                    "the unknown",
                    1,
                ));
            }
        } else if let Some(section) = section_of(name) {
            let message = format!("{name} is not part of a problem type; it belongs in {section}");
            self.findings.fault(Fault::new(entry.line, message));
        } else if entry.node.is_off() && nearest(name, keys()).is_none() {
            self.findings.warn(Fault::new(
                entry.line,
                unknown("problem type key", name, []) + " is off, and ignored",
            ));
        } else {
            self.findings
                .fault(Fault::new(entry.line, unknown("problem type key", name, keys()) + VOUCH));
        }
    }

    /// A program writes every key, so a missing one with a near twin is a person's slip.
    fn is_slip(&self, name: &str) -> bool {
        nearest(name, READ.split_whitespace()).is_some_and(|meant| self.node.get(meant).is_none())
    }

    fn get<T>(&mut self, key: &str, read: impl FnOnce(&'a Node) -> Result<T, Fault>) -> Option<T> {
        self.findings.take(self.node.get(key)?.read(read))
    }

    fn flag(&mut self, key: &str, default: bool) -> bool {
        self.get(key, Node::boolean).unwrap_or(default)
    }

    fn warn(&mut self, key: &str, message: &str) {
        let line = self.node.get(key).map_or(self.node.line, |entry| entry.line);
        self.findings.warn(Fault::new(line, format!("{key}: {message}")));
    }

    fn elements(&mut self, kind: Type) -> [Element; 2] {
        match kind {
            Exact(elements) => elements,
            ByTarget(elements) => {
                self.float8_by_target = true;
                elements
            }
            Unsupported(feature) => {
                self.unsupported.get_or_insert(feature.into());
                [F32; 2]
            }
        }
    }

    fn pair(&mut self, key: &str) -> Option<[Element; 2]> {
        // Tensile's tools write None for a type that is not set.
        self.node.get(key).filter(|entry| !entry.node.is_null() || key == "DataType")?;
        self.get(key, read_type).map(|kind| self.elements(kind))
    }

    fn element(&mut self, key: &str, default: Element) -> Element {
        self.pair(key).map_or(default, |[element, _]| element)
    }

    fn operands(&mut self, keys: [&str; 2], default: [Element; 2]) -> [Element; 2] {
        [0, 1].map(|side| self.pair(keys[side]).unwrap_or(default)[side])
    }

    fn vector_axis(&mut self, key: &str) -> Option<VectorAxis> {
        let axes =
            [None, Some(VectorAxis::M), Some(VectorAxis::N), Some(VectorAxis::ChosenAtLaunch)];
        axes[self.get(key, |node| node.count(0..=3))? as usize]
    }

    fn problem(&mut self) -> ProblemType {
        self.get("OperationType", |node| node.choice(&[("GEMM", ())]));
        if self.node.is_map() && self.node.get("DataType").is_none() || self.node.is_null() {
            self.findings.fault(Fault::new(self.node.line, "the problem type has no DataType"));
        }
        let input = self.pair("DataType").unwrap_or([F32; 2]);
        // Nothing is converted to a type that is narrower than a byte, so there `DataTypeA` is also
        // the type that is multiplied.
        let unconverted = match input[0].is_sub_byte() {
            true => self.operands(["DataTypeA", "DataTypeB"], input),
            false => input,
        };
        let multiplied = self.operands(["MacDataTypeA", "MacDataTypeB"], unconverted);
        let dest = self.element("DestDataType", input[0]);
        let high_precision_accumulate = self.flag("HighPrecisionAccumulate", false);
        let compute = match self.element("ComputeDataType", dest) {
            compute @ (F16 | Bf16) if high_precision_accumulate && compute == input[0] => F32,
            I8 if high_precision_accumulate && input[0] == I8 => I32,
            compute => compute,
        };
        let scales =
            [("", None), ("Scalar", Some(ScaleAb::Scalar)), ("Vector", Some(ScaleAb::Vector))];
        let (formats, grouped) = (self.formats(multiplied), self.flag("GroupedGemm", false));
        let mut problem = ProblemType {
            stored: self.operands(["DataTypeA", "DataTypeB"], multiplied),
            formats,
            multiplied,
            xf32: self.element("F32XdlMathOp", F32) == Xf32 && multiplied == [F32; 2],
            compute,
            high_precision_accumulate,
            batched: self.flag("Batched", false),
            strided_batched: self.flag("StridedBatched", true),
            use_beta: self.flag("UseBeta", true),
            scale_alpha_vec: self.vector_axis("UseScaleAlphaVec"),
            scale_ab: self
                .get(
                    "UseScaleAB",
                    |node| if node.is_off() { Ok(None) } else { node.choice(&scales) },
                )
                .flatten(),
            scale_cd: self.flag("UseScaleCD", false),
            activation_compute: compute,
            gradient: self.flag("Gradient", false),
            amax: self.flag("OutputAmaxD", false).then(|| self.element("DataTypeAmaxD", compute)),
            stochastic_rounding: self.flag("StochasticRounding", false),
            grouped,
            // A user's record of a group has no place for block scales.
            user_args: self.flag("SupportUserArgs", formats.scales.is_none() || !grouped),
            ..ProblemType::plain(
                input[0],
                dest,
                [self.flag("TransposeA", false), self.flag("TransposeB", true)],
            )
        };
        self.activation(&mut problem);
        problem.bias = self.vector_axis("UseBias").map(|axis| self.bias(axis, &problem));
        problem
    }

    fn formats(&mut self, multiplied: [Element; 2]) -> Formats {
        let operands = [None, Some(Axis::M), Some(Axis::N)];
        // Logic of 2023 has `false` here.
        let sparse =
            self.get("Sparse", |node| if node.is_off() { Ok(0) } else { node.count(0..=2) });
        let metadata_along_k = self.get("MetadataLayout", |node| node.count(0..=1)) != Some(1);
        let sparse_operand = operands[sparse.unwrap_or(0) as usize];
        let conjugated =
            ["ComplexConjugateA", "ComplexConjugateB"].map(|key| self.flag(key, false));
        Formats {
            sparsity: sparse_operand.map(|operand| Sparsity { operand, metadata_along_k }),
            scales: self.block_scales(),
            swizzled: ["SwizzleTensorA", "SwizzleTensorB"].map(|key| self.flag(key, false)),
            // A real number is its own conjugate.
            conjugated: Axis::BOTH.map(|axis| conjugated[axis] && multiplied[axis].is_complex()),
        }
    }

    fn block_scales(&mut self) -> Option<BlockScales> {
        let sizes = [("0", 0), ("16", 16), ("32", 32)];
        let [of_a, of_b] = ["MXBlockA", "MXBlockB"].map(|key| {
            self.get(key, |node| if node.is_off() { Ok(0) } else { node.choice(&sizes) })
                .unwrap_or(0)
        });
        if of_a != of_b {
            self.unsupported.get_or_insert("different MXBlockA and MXBlockB".into());
        }
        (of_a > 0).then(|| BlockScales {
            block: of_a,
            types: self.operands(["DataTypeMXSA", "DataTypeMXSB"], [E8; 2]),
            layout: ScaleLayout::NoSwizzle,
        })
    }

    /// As in Tensile, `Activation` counts by being there, whatever its value.
    fn activation(&mut self, problem: &mut ProblemType) {
        let sets = [
            ("none", None),
            ("all", Some(ActivationSet::All)),
            ("hipblaslt_all", Some(ActivationSet::Hipblaslt)),
        ];
        let set = self
            .get("ActivationType", |node| if node.is_off() { Ok(None) } else { node.choice(&sets) })
            .flatten();
        let flag =
            self.get("Activation", |node| if node.is_null() { Ok(false) } else { node.boolean() });
        problem.activation = flag.and(set);
        if flag == Some(true)
            && self.node.get("ActivationType").is_none_or(|entry| entry.node.scalar().is_none())
        {
            self.warn(
                "Activation",
                "has no effect without an ActivationType, such as hipblaslt_all",
            );
        }
        let wants_aux = self.flag("UseE", false);
        if problem.activation.is_none() {
            if set.is_some() {
                self.warn("ActivationType", "has no effect without `Activation: True`");
            }
            if wants_aux {
                self.warn("UseE", "has no effect without an activation");
            }
            return;
        }
        let widens = problem.multiplied[0].bits() < problem.dest.bits();
        if self.element("ActivationComputeDataType", problem.compute) == problem.dest && !widens {
            problem.activation_compute = problem.dest;
        }
        problem.aux =
            (wants_aux || problem.gradient).then(|| self.element("DataTypeE", problem.dest));
    }

    fn bias(&mut self, axis: VectorAxis, problem: &ProblemType) -> Bias {
        let listed: Option<Vec<_>> =
            self.get("BiasDataTypeList", |node| node.items().iter().map(read_type).collect());
        let mut types: Vec<_> =
            listed.into_iter().flatten().map(|kind| self.elements(kind)[0]).collect();
        // Tensile lists A's type by default, even one that no launch can give a bias.
        types.retain(|element| !element.is_sub_byte());
        if types.is_empty() {
            let usual = [problem.multiplied[0], problem.dest, problem.compute];
            types.extend(
                usual
                    .into_iter()
                    .filter(|&element| element.bits() > 8 || element == problem.compute),
            );
        }
        types.sort_unstable();
        types.dedup();
        let sources = [("A", BiasSource::A), ("B", BiasSource::B), ("D", BiasSource::D)];
        let source = self.get("BiasSrc", |node| node.choice(&sources)).filter(|_| problem.gradient);
        Bias { axis, types, source: source.unwrap_or(BiasSource::D) }
    }
}

fn read_type(node: &Node) -> Result<Type, Fault> {
    let text = node.scalar().filter(|text| !text.is_empty());
    let text = text.map(|text| text.strip_suffix(".0").unwrap_or(text));
    let row = text.and_then(|text| {
        TYPES.iter().find(|row| row.0.eq_ignore_ascii_case(text) || row.1 == text)
    });
    row.map(|row| row.2).ok_or_else(|| {
        node.expected(
            "a type: S (f32), D (f64), H (f16), B (bf16), I8, I, X, F8, B8, F6, B6, F4, C or Z",
        )
    })
}

/// The keys and YAML values that read back as `problem` on its target.
pub(super) fn settings(problem: &ProblemType) -> Vec<(&'static str, String)> {
    let code = |element: Element| element.code().to_string();
    let input = match problem.multiplied {
        [F8 | F8Fnuz, Bf8 | Bf8Fnuz] => "13".into(),
        [Bf8 | Bf8Fnuz, F8 | F8Fnuz] => "14".into(),
        [element, _] => code(element),
    };
    let axis = |axis: Option<VectorAxis>| axis.map_or(0, |axis| axis as u32).to_string();
    let bias_types: Vec<_> =
        problem.bias.iter().flat_map(|bias| &bias.types).map(|element| element.code()).collect();
    let activation =
        problem.activation.map_or("none", |set| ["all", "hipblaslt_all"][set as usize]);
    let mut settings = vec![
        ("OperationType", "GEMM".into()),
        ("DataType", input),
        ("DataTypeA", code(problem.stored[0])),
        ("DataTypeB", code(problem.stored[1])),
        ("DestDataType", code(problem.dest)),
        ("ComputeDataType", code(problem.compute)),
        ("F32XdlMathOp", code(if problem.xf32 { Xf32 } else { F32 })),
        ("UseBias", axis(problem.bias.as_ref().map(|bias| bias.axis))),
        ("BiasDataTypeList", format!("{bias_types:?}")),
        (
            "BiasSrc",
            format!("{:?}", problem.bias.as_ref().map_or(BiasSource::D, |bias| bias.source)),
        ),
        ("UseScaleAlphaVec", axis(problem.scale_alpha_vec)),
        ("UseScaleAB", problem.scale_ab.map_or("''".into(), |scale| format!("{scale:?}"))),
        ("ActivationType", activation.into()),
        ("ActivationComputeDataType", code(problem.activation_compute)),
        ("DataTypeE", code(problem.aux.unwrap_or(problem.dest))),
        ("DataTypeAmaxD", code(problem.amax.unwrap_or(problem.compute))),
    ];
    let flags = [
        ("HighPrecisionAccumulate", problem.high_precision_accumulate),
        ("TransposeA", problem.transposed[0]),
        ("TransposeB", problem.transposed[1]),
        ("Batched", problem.batched),
        ("StridedBatched", problem.strided_batched),
        ("UseBeta", problem.use_beta),
        ("UseScaleCD", problem.scale_cd),
        ("Activation", problem.activation.is_some()),
        ("UseE", problem.aux.is_some()),
        ("Gradient", problem.gradient),
        ("OutputAmaxD", problem.amax.is_some()),
        ("StochasticRounding", problem.stochastic_rounding),
        ("GroupedGemm", problem.grouped),
        ("SupportUserArgs", problem.user_args),
    ];
    settings.extend(flags.map(|(key, on)| (key, on.to_string())));
    if problem.multiplied[0] != problem.multiplied[1]
        && !problem.multiplied.iter().all(|element| element.is_float8())
    {
        settings.push(("MacDataTypeB", code(problem.multiplied[1])));
    }
    settings.extend(format_settings(&problem.formats));
    settings
}

/// Only the keys that are on, so that a Tensile which predates the others reads the file.
fn format_settings(formats: &Formats) -> Vec<(&'static str, String)> {
    let mut settings = Vec::new();
    if let Some(Sparsity { operand, metadata_along_k }) = formats.sparsity {
        settings.push(("Sparse", operand as u32 + 1));
        settings.extend((!metadata_along_k).then_some(("MetadataLayout", 1)));
    }
    if let Some(BlockScales { block, types, .. }) = formats.scales {
        settings.extend([("MXBlockA", block), ("MXBlockB", block)]);
        settings.extend([("DataTypeMXSA", types[0].code()), ("DataTypeMXSB", types[1].code())]);
    }
    let numbers = settings.into_iter().map(|(key, number)| (key, number.to_string()));
    let flags = ["SwizzleTensorA", "SwizzleTensorB", "ComplexConjugateA", "ComplexConjugateB"];
    let flags = flags.into_iter().zip([formats.swizzled, formats.conjugated].concat());
    numbers.chain(flags.filter(|(_, is_on)| *is_on).map(|(key, _)| (key, "true".into()))).collect()
}
