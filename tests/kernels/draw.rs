//! Draws solutions from the writer's whole space. Every choice comes from a list of numbers that proptest makes.

use std::fmt::Write;

use tofu::input::{ActivationSet, Bias, BiasSource, Parameters, ProblemType, ScaleAb, VectorAxis};
use tofu::isa::{MATRIX_INSTRUCTIONS, TARGETS, Target};
use tofu::layout::Element::{self, *};

pub struct Choices<'a>(pub std::slice::Iter<'a, u32>);

impl Choices<'_> {
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(*self.0.next().expect("there are enough choices")) * u64::from(count)) >> 32) as u32
    }

    pub fn of<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize].clone()
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == count - 1
    }
}

#[derive(Debug)]
pub struct Drawn {
    pub target: &'static str,
    pub problem: ProblemType,
    /// As YAML.
    pub parameters: String,
}

/// One processor of each family, and the most used one twice.
pub fn targets() -> Vec<&'static Target> {
    let mut targets: Vec<&'static Target> = TARGETS.iter().collect();
    targets.dedup_by_key(|target| target.family);
    targets.extend(Target::named("gfx942"));
    targets
}

impl Drawn {
    pub fn new(c: &mut Choices, target: &'static Target) -> Self {
        let instructions: Vec<_> =
            MATRIX_INSTRUCTIONS.iter().filter(|row| row.families.contains(&target.family)).collect();
        let common: Vec<_> =
            instructions.iter().copied().filter(|row| row.inputs[0].bytes() == 2 && row.blocks == 1).collect();
        let any_type = c.one_in(2);
        let instruction = (!c.one_in(12)).then(|| c.of(if any_type { &instructions } else { &common }));
        let inputs = instruction.map_or_else(|| [c.of(&[F32, F64, F16]); 2], |row| row.inputs);
        let mut problem = types(c, target, inputs, instruction.is_some());
        epilogue(c, &mut problem);

        let mut text = String::from("{");
        let mut set = |name: &str, value: &dyn std::fmt::Debug| write!(text, "{name}: {value:?}, ").unwrap();
        let sets = c.of(&[1, 1, 1, 1, 2, 4]);
        let k = if let Some(row) = instruction {
            let most_tiles =
                (if target.agprs > 0 { 256 } else { 160 }) * target.wave_size / (row.side * row.side * row.blocks);
            let long = c.of(&[1, 2, 3, 4, 1, 2, 4, 5, 6, 7, 8, 11, 14]).min(most_tiles);
            let short = c.of(&[1, 2, 1, 2, 3, 4, 8]).min(most_tiles / long / row.accumulator.dwords()).max(1);
            let [m, n] = c.of(&[[long, short], [short, long]]);
            let [waves_m, waves_n] = c.of(&[[1, 1], [2, 2], [2, 1], [1, 2], [4, 1], [1, 4], [2, 2], [3, 1]]);
            let along_m = 1 << c.below(row.blocks.ilog2() + 1);
            set("MatrixInstruction", &[row.side, row.side, row.k, row.blocks]);
            set("MIBlock", &[row.side, row.side, row.k, row.blocks, along_m, row.blocks / along_m]);
            set("MIWaveTile", &[m, n]);
            set("MIWaveGroup", &[waves_m, waves_n]);
            set("WorkGroup", &[16, 16, sets]);
            row.k
        } else {
            let [m, n] = c.of(&[[8, 8], [16, 16], [32, 2], [4, 16], [24, 8]]);
            set("WorkGroup", &[m, n, sets]);
            set("ThreadTile", &[c.of(&[1, 2, 4, 3, 8]), c.of(&[1, 2, 4, 5])]);
            4
        };
        set("DepthU", &(k * sets * c.of(&[1, 2, 4, 2, 3, 8]) * if k < 4 { 4 } else { 1 }));
        set("WavefrontSize", &c.of(&[target.wave_size, target.wave_size, target.wave_size, 64]));
        hints(c, &mut set);
        work(c, &mut set);
        Self { target: target.name, problem, parameters: text + "}" }
    }

    pub fn parameters(&self) -> Parameters {
        self.parameters.parse().unwrap()
    }
}

fn types(c: &mut Choices, target: &Target, inputs: [Element; 2], may_mix: bool) -> ProblemType {
    let float8: Vec<Element> = target.float8.into_iter().flatten().collect();
    let multiplied = inputs.map(|input| if input == Xf32 { F32 } else { input });
    let (dest, compute) = match multiplied[0] {
        F64 => (F64, F64),
        I8 => c.of(&[(I32, I32), (I8, I32), (I32, F32), (I8, F32), (F16, F32), (Bf16, F32)]),
        F32 => (F32, F32),
        _ => (c.of(&[&[F16, Bf16, F32], &float8[..]].concat()), F32),
    };
    let mut problem = ProblemType::plain(multiplied[0], dest, [c.one_in(2), c.one_in(2)]);
    let others: Vec<Element> = match multiplied[0] {
        F16 => [F32].into_iter().chain(float8).collect(),
        Bf16 => vec![F16],
        input if input.is_float8() => vec![F16],
        _ => Vec::new(),
    };
    problem.stored =
        multiplied.map(|input| if may_mix && !others.is_empty() && c.one_in(6) { c.of(&others) } else { input });
    problem.stochastic_rounding = problem.stored != multiplied && multiplied[0].is_float8() && c.one_in(3);
    ProblemType { multiplied, xf32: inputs[0] == Xf32, compute, activation_compute: compute, ..problem }
}

fn epilogue(c: &mut Choices, problem: &mut ProblemType) {
    let single = problem.compute == F32;
    let side = c.of(&[VectorAxis::M, VectorAxis::M, VectorAxis::N, VectorAxis::ChosenAtLaunch]);
    problem.gradient = single && problem.accumulator() == F32 && c.one_in(10);
    problem.activation = c.of(&[None, Some(ActivationSet::Hipblaslt), Some(ActivationSet::All)]);
    let narrow = if single && problem.dest.bytes() == 2 { problem.dest } else { problem.compute };
    problem.aux = (problem.activation.is_some() && (problem.gradient || c.one_in(5))).then_some(narrow);
    if c.one_in(2) {
        let mut types = vec![problem.compute, narrow];
        types.dedup();
        let source =
            if problem.gradient { c.of(&[BiasSource::D, BiasSource::A, BiasSource::B]) } else { BiasSource::D };
        problem.bias = Some(Bias { axis: if problem.gradient { VectorAxis::M } else { side }, types, source });
    }
    problem.scale_alpha_vec = (!problem.gradient && c.one_in(3)).then_some(side);
    if single {
        problem.scale_ab = c.of(&[None, None, None, Some(ScaleAb::Scalar), Some(ScaleAb::Vector)]);
        problem.scale_cd = c.one_in(6);
        problem.amax = (problem.scale_cd && c.one_in(3)).then_some(F32);
    }
    problem.grouped = c.one_in(12);
    problem.strided_batched = problem.grouped || !c.one_in(12);
    problem.use_beta = problem.grouped || !c.one_in(20);
}

type Set<'a> = dyn FnMut(&str, &dyn std::fmt::Debug) + 'a;

fn hints(c: &mut Choices, set: &mut Set) {
    let shared: [(&str, &[i32]); 16] = [
        ("PrefetchGlobalRead", &[1, 2, 2, 2, 0]),
        ("PrefetchLocalRead", &[1, 1, 0, 2, 3]),
        ("ClusterLocalRead", &[1, 0]),
        ("1LDSBuffer", &[0, 1, -1]),
        ("TransposeLDS", &[-1, 0, 1, 2]),
        ("LocalReadVectorWidth", &[-1, 1, 2, 4, 8, 16]),
        ("SourceSwap", &[0, 1]),
        ("MIArchVgpr", &[0, 0, 1]),
        ("ScheduleIterAlg", &[3, 3, 3, 0, 1, 2, 4]),
        ("DirectToLds", &[0, 0, 0, 0, 1]),
        ("LDSTrInst", &[0, 0, 1]),
        ("ConvertAfterDS", &[0, 1]),
        ("NonTemporalD", &[0, 0, 0, 3, 4, 7]),
        ("AssertFree0ElementMultiple", &[1, 1, 1, 1, 2, 8, 16]),
        ("AssertFree1ElementMultiple", &[1, 1, 1, 1, 2, 8]),
        ("AssertSummationElementMultiple", &[1, 1, 1, 1, 2, 32]),
    ];
    shared.iter().for_each(|(name, values)| set(name, &c.of(values)));
    let twins: [(&str, &[i32]); 6] = [
        ("GlobalReadVectorWidth", &[-1, -1, 1, 2, 4, 8, 16]),
        ("VectorWidth", &[-1, 1, 2, 4, 8]),
        ("LdsPad", &[-1, 0, 1, 4, 8, 16, 32]),
        ("LdsBlockSizePerPad", &[-1, 0, 128, 256, 384, 1024]),
        ("DirectToVgpr", &[0, 0, 0, 0, 1]),
        ("NonTemporal", &[0, 0, 0, 4]),
    ];
    for operand in ["A", "B"] {
        twins.iter().for_each(|(name, values)| set(&format!("{name}{operand}"), &c.of(values)));
    }
}

fn work(c: &mut Choices, set: &mut Set) {
    set("WorkGroupMapping", &c.of(&[1, 8, -3, 0, 2]));
    set("StaggerU", &c.of(&[0, 32, 4, 3]));
    set("StaggerUMapping", &c.below(5));
    let mode = c.of(&[0, 0, 0, 0, 0, 3, 3, 4, 5]);
    if mode == 0 {
        set("GlobalSplitU", &c.of(&[0, 1, 1, 2, 5]));
        set("GlobalSplitUAlgorithm", &c.of(&["MultipleBuffer", "MultipleBufferSingleKernel"]));
        return set("WorkGroupMappingXCC", &c.of(&[1, 2, 8]));
    }
    let runs = c.of(&[0, 3, 8]);
    set("StreamK", &mode);
    set("StreamKXCCMapping", &runs);
    set("WorkGroupMappingXCC", &c.of(&[1, 4, if runs == 0 { -1 } else { 8 }]));
    set("StreamKFixupTreeReduction", &c.one_in(2));
    set("StreamKWorkStealing", &(mode > 3 && c.one_in(2)));
    set("StreamKForceDPOnly", &(mode == 3 && c.one_in(8)));
    set("StreamKAtomic", &(mode == 3 && c.one_in(8)));
}
