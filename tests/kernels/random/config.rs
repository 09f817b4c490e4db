//! Draws a config of one solution, from the writer's whole space. It is read as `tofu-gen` reads
//! it, so any failure can be replayed.

use std::fmt::{Debug, Write};

use tofu::internal::gemm::abi::required_runtime;
use tofu::internal::gemm::plan::Solution;
use tofu::internal::isa::{Form, MatrixInstruction, Opcode, Target};
use tofu::internal::layout::Element::{self, *};
use tofu::internal::tensile::{Input, Runtime};

use super::choices::Choices;

/// Keys and their values. One that is left at its default is not there.
#[derive(Default)]
struct Settings(Vec<(String, String)>);

impl Settings {
    fn set(&mut self, key: &str, value: impl Debug) {
        self.0.push((key.into(), format!("{value:?}")));
    }

    fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(known, _)| known == key)
    }

    fn flag(&mut self, key: &str, on: bool) -> bool {
        if on {
            self.set(key, on);
        }
        on
    }

    /// The first of the values must be the default.
    fn vary<T: Clone + Debug + PartialEq>(
        &mut self,
        c: &mut Choices,
        key: &str,
        values: &[T],
    ) -> T {
        let value = c.of(values);
        if value != values[0] {
            self.set(key, &value);
        }
        value
    }
}

pub struct Config {
    pub target: &'static Target,
    pub text: String,
    /// It gets a later one if it needs that.
    runtime: Runtime,
}

impl Config {
    pub fn draw(c: &mut Choices, target: &'static Target) -> Self {
        let is_encoded = |row: &&MatrixInstruction| {
            row.form != Form::Dense || row.inputs.iter().any(|input| input.is_sub_byte())
        };
        let (encoded, all): (Vec<_>, Vec<_>) =
            MatrixInstruction::all(target.family).partition(is_encoded);
        let common: Vec<_> = all
            .iter()
            .copied()
            .filter(|row| row.inputs[0].bits() == 16 && row.blocks == 1)
            .collect();
        let rows =
            c.of(&[&common, &common, &all, &all, if encoded.is_empty() { &all } else { &encoded }]);
        let instruction = (!c.one_in(12)).then_some(c.of(rows));
        let inputs = instruction.map_or([c.of(&[F32, F64, F16]); 2], |row| row.inputs);

        let (mut problem, mut solution) = (Settings::default(), Settings::default());
        let inputs =
            formats(&mut c.part(12), [&mut problem, &mut solution], target, instruction, inputs);
        let [dest, compute] =
            types(&mut c.part(10), &mut problem, target, inputs, instruction.is_some());
        epilogue(&mut c.part(20), &mut problem, inputs[0], dest, compute);
        shape(&mut c.part(10), &mut solution, target, instruction);
        hints(c, &mut solution);
        work(&mut c.part(12), &mut solution, inputs[0] == F32 && !problem.has("Activation"));
        if target.largest_cluster > 1 {
            tensor_loads(&mut c.part(4), &mut solution);
        }

        let mut text = String::from(
            "GlobalParameters: {MinKForGSU: 0}\nBenchmarkProblems:\n  - - OperationType: GEMM\n",
        );
        problem.0.iter().for_each(|(key, value)| writeln!(text, "      {key}: {value}").unwrap());
        text += "    - ForkParameters:\n";
        solution
            .0
            .iter()
            .for_each(|(key, value)| writeln!(text, "        - {key}: [{value}]").unwrap());
        Self { target, text, runtime: c.of(&[Runtime::V7_1, Runtime::V2026]) }
    }

    /// The solution, or the kind of reason why there is none.
    pub fn solution(&self) -> Result<Solution, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, &self.text).unwrap();
        let (Input::Config(config), _) = Input::open(file.path(), &[]).unwrap() else {
            panic!("it is no config")
        };
        let fork = &config.forks[0];
        let (problem, parameters) =
            (fork.problem.on(self.target).unwrap(), fork.parameters(0).unwrap());
        let derive = |runtime| {
            Solution::derive(&problem, &parameters, self.target, runtime)
                .map_err(|why| why.kind().to_owned())
        };
        let solution = derive(self.runtime)?;
        match required_runtime(&problem, solution.plan.work, self.target) {
            Some(needed) if needed > self.runtime => derive(needed),
            _ => Ok(solution),
        }
    }
}

/// In a config, the 8-bit floats are the target's.
fn letters(element: Element) -> &'static str {
    element.letters().trim_end_matches('N')
}

/// Scales, sparsity and swizzles. Returns the inputs, which it may have made complex or xf32.
fn formats(
    c: &mut Choices,
    [problem, solution]: [&mut Settings; 2],
    target: &Target,
    instruction: Option<&MatrixInstruction>,
    inputs: [Element; 2],
) -> [Element; 2] {
    let mut is_tn = false;
    match instruction.map_or(Form::Dense, |row| row.form) {
        Form::Scaled { block } => {
            problem.set("MXBlockA", block);
            problem.set("MXBlockB", block);
            let layout = c.of(&["NoSwizzle", "HostPreSwizzle", "InMemorySwizzle"]);
            solution.set("MXScaleFormat", layout);
            is_tn = layout != "NoSwizzle";
            let scale = c.of(target.scale_types);
            for (key, input) in ["DataTypeMXSA", "DataTypeMXSB"].into_iter().zip(inputs) {
                problem.set(key, letters(if input == F4 { scale } else { E8 }));
            }
        }
        Form::Sparse => {
            problem.set("Sparse", c.of(&[1, 2]));
            problem.vary(c, "MetadataLayout", &[0, 0, 1]);
        }
        Form::Dense => {}
    }
    if instruction.is_some_and(|row| row.side >= 16) && target.wave_size == 64 && c.one_in(10) {
        is_tn |= problem.flag(c.of(&["SwizzleTensorA", "SwizzleTensorB"]), true);
    }
    if is_tn {
        problem.set("TransposeA", true);
        problem.set("TransposeB", false);
    }
    let can_split = Opcode::VCvtPkBf16F32.info().name(target.family).is_some();
    let is_dense = !problem.has("Sparse");
    match inputs[0] {
        Bf16 if can_split && is_dense && c.one_in(5) => [Xf32; 2],
        real @ (F32 | F64) if c.one_in(3) => {
            problem.flag("ComplexConjugateA", c.one_in(2));
            problem.flag("ComplexConjugateB", c.one_in(2));
            [if real == F32 { C32 } else { C64 }; 2]
        }
        _ => inputs,
    }
}

/// Returns D's type and the compute type.
fn types(
    c: &mut Choices,
    problem: &mut Settings,
    target: &Target,
    inputs: [Element; 2],
    may_mix: bool,
) -> [Element; 2] {
    let float8: Vec<Element> = target.float8.into_iter().flatten().collect();
    let [a, b] = inputs.map(|input| if input == Xf32 { F32 } else { input });
    let [dest, compute] = match a {
        F64 | F32 | C32 | C64 => [a; 2],
        I8 => c.of(&[[I32, I32], [I8, I32], [I32, F32], [I8, F32], [F16, F32], [Bf16, F32]]),
        _ => [c.of(&[&[F16, Bf16, F32], &float8[..]].concat()), F32],
    };
    problem.set("DataType", letters(a));
    problem.set("MacDataTypeB", letters(b));
    problem.set("DestDataType", letters(dest));
    problem.set("ComputeDataType", letters(compute));
    problem.flag("HighPrecisionAccumulate", a.bits() < 32);
    if inputs[0] == Xf32 {
        problem.set("F32XdlMathOp", letters(Xf32));
    }
    let others: Vec<Element> = match a {
        F16 => [F32].into_iter().chain(float8).collect(),
        Bf16 => vec![F16],
        _ if a.is_float8() && b.is_float8() => vec![F16, F32],
        _ => Vec::new(),
    };
    for key in ["DataTypeA", "DataTypeB"] {
        if may_mix && !others.is_empty() && c.one_in(6) {
            problem.set(key, letters(c.of(&others)));
        }
    }
    problem.flag("StochasticRounding", a.is_float8() && c.one_in(3));
    if !problem.has("TransposeA") {
        problem.vary(c, "TransposeA", &[false, true]);
        problem.vary(c, "TransposeB", &[true, false]);
    }
    [dest, compute]
}

fn epilogue(
    c: &mut Choices,
    problem: &mut Settings,
    input: Element,
    dest: Element,
    compute: Element,
) {
    if compute.is_complex() {
        problem.flag("Batched", !c.one_in(16));
        problem.flag("GroupedGemm", c.one_in(12));
        return;
    }
    let single = compute == F32;
    let (side, narrow) =
        (c.of(&[1, 1, 2, 3]), if single && dest.bytes() == 2 { dest } else { compute });
    let gradient = problem.flag("Gradient", single && input != I8 && c.one_in(10));
    let activation = problem.vary(c, "ActivationType", &["none", "hipblaslt_all", "all"]);
    if problem.flag("Activation", activation != "none") {
        problem.vary(
            c,
            "ActivationComputeDataType",
            &[compute, compute, compute, narrow].map(letters),
        );
        if problem.flag("UseE", gradient || c.one_in(4)) {
            problem.vary(c, "DataTypeE", &[dest, narrow, compute].map(letters));
        }
    }
    if c.one_in(2) {
        problem.set("UseBias", if gradient { 1 } else { side });
        problem.set("BiasDataTypeList", [compute, narrow].map(letters));
        problem.vary(c, "BiasSrc", &["D", "A", "B"][..if gradient { 3 } else { 1 }]);
    }
    problem.vary(c, "UseScaleAlphaVec", &[0, 0, if gradient { 0 } else { side }]);
    if single {
        problem.vary(c, "UseScaleAB", &["", "", "", "Scalar", "Vector"]);
        if problem.flag("UseScaleCD", c.one_in(6)) && problem.flag("OutputAmaxD", c.one_in(3)) {
            problem.vary(c, "DataTypeAmaxD", &["S", "H"]);
        }
    }
    problem.flag("Batched", !c.one_in(16));
    if problem.flag("GroupedGemm", c.one_in(12)) {
        problem.vary(c, "SupportUserArgs", &[true, true, false]);
        return;
    }
    for (key, rarity) in [("StridedBatched", 12), ("UseBeta", 20)] {
        if c.one_in(rarity) {
            problem.set(key, false);
        }
    }
}

fn shape(
    c: &mut Choices,
    solution: &mut Settings,
    target: &Target,
    instruction: Option<&MatrixInstruction>,
) {
    let sets = c.of(&[1, 1, 1, 1, 2, 4]);
    let k = if let Some(row) = instruction {
        let most_tiles = (if target.agprs > 0 { 256 } else { 160 }) * target.wave_size
            / (row.side.pow(2) * row.blocks);
        let long = c.of(&[1, 2, 3, 4, 1, 2, 4, 5, 6, 7, 8, 11, 14]).min(most_tiles);
        let short =
            c.of(&[1, 2, 1, 2, 3, 4, 8]).min(most_tiles / long / row.accumulator.dwords()).max(1);
        let [m, n] = c.of(&[[long, short], [short, long]]);
        let [waves_m, waves_n] =
            c.of(&[[1, 1], [2, 2], [2, 1], [1, 2], [4, 1], [1, 4], [2, 2], [3, 1], [4, 2]]);
        let along_m = 1 << c.below(row.blocks.ilog2() + 1);
        solution.set(
            "MatrixInstruction",
            [row.side, row.side, row.k, row.blocks, along_m, m, n, waves_m, waves_n],
        );
        if sets > 1 {
            solution.set("WorkGroup", [16, 16, sets]);
        }
        row.k
    } else {
        let [m, n] = c.of(&[[8, 8], [16, 16], [32, 2], [4, 16], [24, 8], [64, 1], [1, 64]]);
        solution.set("WorkGroup", [m, n, sets]);
        solution.set("ThreadTile", [c.of(&[1, 2, 4, 3, 8]), c.of(&[1, 2, 4, 5])]);
        4
    };
    solution.set("DepthU", k * sets * c.of(&[1, 2, 4, 2, 3, 8]) * if k < 4 { 4 } else { 1 });
    solution.vary(c, "WavefrontSize", &[target.wave_size, target.wave_size, target.wave_size, 64]);
}

fn hints(c: &mut Choices, solution: &mut Settings) {
    let shared: [(&str, &[i32]); 23] = [
        ("PrefetchGlobalRead", &[1, 2, 2, 2, 0, 3, 4]),
        ("PrefetchLocalRead", &[1, 1, 0, 2, 3]),
        ("ClusterLocalRead", &[1, 0]),
        ("1LDSBuffer", &[0, 1, -1]),
        ("TransposeLDS", &[-1, 0, 1, 2]),
        ("LocalReadVectorWidth", &[-1, 1, 2, 4, 8, 16]),
        ("SourceSwap", &[0, 1]),
        ("MIArchVgpr", &[0, 0, 1]),
        ("ScheduleIterAlg", &[3, 3, 3, 0, 1, 2, 4]),
        ("ExpandPointerSwap", &[0, 0, 1]),
        ("UseCustomMainLoopSchedule", &[0, 1]),
        ("PrefetchAcrossPersistent", &[0, 1]),
        ("MaxOccupancy", &[40, 40, 40, 40, 1, 2]),
        ("DirectToLds", &[0, 0, 0, 0, 0, 0, 0, 1, 2, 3]),
        ("LDSTrInst", &[0, 0, 1]),
        ("ConvertAfterDS", &[0, 1]),
        ("NonTemporalC", &[0, 0, 0, 3, 4]),
        ("NonTemporalD", &[0, 0, 0, 3, 4, 7]),
        ("NonTemporalE", &[0, 0, 0, 3, 4]),
        ("StoreRemapVectorWidth", &[0, 0, 0, 4]),
        ("AssertFree0ElementMultiple", &[1, 1, 1, 1, 2, 8, 16]),
        ("AssertFree1ElementMultiple", &[1, 1, 1, 1, 2, 8]),
        ("AssertSummationElementMultiple", &[1, 1, 1, 1, 2, 32]),
    ];
    shared.iter().for_each(|(key, values)| _ = solution.vary(c, key, values));
    let twins: [(&str, &[i32]); 6] = [
        ("GlobalReadVectorWidth", &[-1, -1, 1, 2, 4, 8, 16]),
        ("VectorWidth", &[-1, 1, 2, 4, 8]),
        ("LdsPad", &[-1, 0, 1, 4, 8, 16, 32]),
        ("LdsBlockSizePerPad", &[-1, 0, 128, 256, 384, 1024]),
        ("DirectToVgpr", &[0, 0, 0, 0, 1]),
        ("NonTemporal", &[0, 0, 0, 4]),
    ];
    for operand in ["A", "B"] {
        twins
            .iter()
            .for_each(|(key, values)| _ = solution.vary(c, &format!("{key}{operand}"), values));
    }
}

fn tensor_loads(c: &mut Choices, solution: &mut Settings) {
    solution.vary(c, "TDMInst", &[0, 3, 3, 3, 1, 2]);
    if c.one_in(2) {
        solution.set("ClusterDim", c.of(&[[2, 1], [1, 2], [2, 2], [2, 3], [4, 2], [3, 1], [4, 4]]));
    }
}

fn work(c: &mut Choices, solution: &mut Settings, suits_atomics: bool) {
    solution.vary(c, "WorkGroupMapping", &[8, 1, -3, 0, 2]);
    solution.vary(c, "StaggerU", &[32, 0, 4, 3]);
    solution.vary(c, "StaggerUStride", &[256, 0, 16]);
    solution.vary(c, "StaggerUMapping", &[0, 1, 2, 3, 4]);
    solution.vary(c, "WorkGroupMappingXCCGroup", &[-1, 0, 6, 16]);
    let mode = solution.vary(c, "StreamK", &[0, 0, 0, 0, 0, 3, 3, 4, 5]);
    if mode == 0 {
        solution.vary(c, "GlobalSplitU", &[1, 1, 0, 2, 5, -1]);
        solution.vary(
            c,
            "GlobalSplitUAlgorithm",
            &["MultipleBuffer", "MultipleBufferSingleKernel"],
        );
        solution.flag("GlobalSplitUCoalesced", c.one_in(2));
        solution.flag("GlobalSplitUWorkGroupMappingRoundRobin", c.one_in(2));
        solution.vary(c, "WorkGroupMappingXCC", &[1, 2, 8]);
        return;
    }
    let runs = solution.vary(c, "StreamKXCCMapping", &[0, 3, 8]);
    solution.vary(c, "WorkGroupMappingXCC", &[1, 4, if runs == 0 { -1 } else { 8 }]);
    solution.flag("StreamKFixupTreeReduction", c.one_in(2));
    solution.flag("StreamKWorkStealing", mode > 3 && c.one_in(2));
    solution.flag("StreamKForceDPOnly", mode == 3 && c.one_in(8));
    solution.flag("StreamKAtomic", mode == 3 && c.one_in(if suits_atomics { 2 } else { 32 }));
}
