//! A solution as a manifest spells it. The runtime's reader is strict about types and ignores keys
//! that it doesn't know, so one form serves every runtime: it has the keys of all, and a map of
//! tofu's own for the rest of an `Entry`.

use serde::{Deserialize, Serialize};

use super::names::{
    ActivationSetName, ScaleName, TypeName, conjugates, operation_identifier, sparse_number,
};
use super::{ArgumentSupport, Description, Entry, Predicate};
use crate::gemm::abi::Contract;
use crate::gemm::plan::{Fixup, LaunchValues, SplitK, StreamK, StreamKMode, Work};
use crate::isa::Target;
use crate::layout::Element;
use crate::tensile::{
    Axis, Bias, BiasSource, BlockScales, Formats, ProblemType, Runtime, ScaleLayout, Sparsity,
    VectorAxis,
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Record {
    name: String,
    kernel_name: String,
    index: u32,
    debug_kernel: bool,
    hardware_predicate: Predicate,
    problem_predicate: Predicate,
    task_predicate: Predicate,
    problem_type: ProblemRecord,
    size_mapping: SizeMapping,
    internal_args_support: ArgumentSupport,
    #[serde(default)]
    tofu: Extras,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ProblemRecord {
    operation_identifier: String,
    trans_a: bool,
    trans_b: bool,
    a_type: TypeName,
    b_type: TypeName,
    c_type: TypeName,
    d_type: TypeName,
    e_type: TypeName,
    compute_input_type: TypeName,
    #[serde(skip_serializing_if = "Option::is_none")]
    compute_input_type_a: Option<TypeName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compute_input_type_b: Option<TypeName>,
    compute_type: TypeName,
    f32_xdl_math_op: TypeName,
    high_precision_accumulate: bool,
    use_beta: bool,
    use_bias: u32,
    bias_data_type_white_list: Vec<TypeName>,
    bias_src_white_list: Vec<u32>,
    use_scale_alpha_vec: u32,
    #[serde(rename = "useScaleAB")]
    use_scale_ab: ScaleName,
    #[serde(rename = "useScaleCD")]
    use_scale_cd: bool,
    activation_type: ActivationSetName,
    activation_arg_length: u32,
    activation_compute_data_type: TypeName,
    use_e: bool,
    use_gradient: bool,
    output_amax_d: bool,
    strided_batched: bool,
    grouped_gemm: bool,
    support_device_user_arguments: bool,
    sparse: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    metadata_layout: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    swizzle_tensor_a: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    swizzle_tensor_b: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    mx_block_a: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    mx_block_b: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    mx_type_a: Option<TypeName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mx_type_b: Option<TypeName>,
    #[serde(default, skip_serializing_if = "is_default")]
    mx_scale_format: usize,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct SizeMapping {
    work_group: [u32; 3],
    wave_num: u32,
    macro_tile: [u32; 3],
    depth_u: u32,
    matrix_instruction: Vec<u32>,
    #[serde(rename = "CUOccupancy")]
    cu_occupancy: i32,

    global_split_u: i32,
    #[serde(rename = "globalSplitUPGR")]
    global_split_u_pgr: u32,
    global_split_u_coalesced: bool,
    global_split_u_work_group_mapping_round_robin: bool,
    global_accumulation: u32,
    workspace_size_per_elem_c: u32,
    workspace_size_per_elem_bias: u32,
    #[serde(rename = "synchronizerSizePerWG")]
    synchronizer_size_per_wg: u32,
    stream_k: u32,
    stream_k_atomic: u32,
    #[serde(rename = "streamKForceDPOnly")]
    stream_k_force_dp_only: u32,
    work_group_mapping: i32,
    #[serde(rename = "workGroupMappingXCC")]
    work_group_mapping_xcc: i32,
    #[serde(rename = "workGroupMappingXCCGroup")]
    work_group_mapping_xcc_group: i32,
    stagger_u: u32,
    stagger_u_mapping: u32,
    stagger_stride_shift: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    cluster_dim: Option<[u32; 3]>,

    #[serde(flatten)]
    description: Description,
}

/// What no runtime reads. Its defaults suit a manifest that Tensile wrote for hipBLASLt 7.1.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Extras {
    #[serde(skip_serializing_if = "Option::is_none")]
    runtime: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    amax_type: Option<TypeName>,
    unbatched: bool,
    stochastic_rounding: bool,
    tree_fixup: bool,
    work_stealing: bool,
    xcc_runs: u32,
}

/// The values of `globalAccumulation`.
const TWO_KERNELS: u32 = 2;
const SINGLE_KERNEL: u32 = 3;
const PARTIALS: u32 = 4;

impl From<Entry> for Record {
    fn from(entry: Entry) -> Self {
        let stream_k = entry.stream_k();
        Self {
            index: entry.index,
            debug_kernel: false,
            hardware_predicate: Predicate::hardware(entry.target.name, &entry.hardware()),
            problem_predicate: Predicate::And { value: entry.predicates().collect() },
            task_predicate: Predicate::WorkspaceCheck,
            problem_type: ProblemRecord::of(&entry.problem, entry.runtime),
            size_mapping: SizeMapping::of(&entry),
            internal_args_support: entry.support,
            tofu: Extras {
                runtime: Some(entry.runtime.to_string()),
                amax_type: entry.problem.amax.map(TypeName::from),
                unbatched: !entry.problem.batched,
                stochastic_rounding: entry.problem.stochastic_rounding,
                tree_fixup: stream_k.is_some_and(|work| work.fixup == Fixup::Tree),
                work_stealing: stream_k.is_some_and(|work| work.work_stealing),
                xcc_runs: stream_k.map_or(1, |work| work.xcc_runs),
            },
            name: entry.name,
            kernel_name: entry.kernel,
        }
    }
}

impl TryFrom<Record> for Entry {
    type Error = String;

    fn try_from(record: Record) -> Result<Self, String> {
        let fault = |what: &str| format!("solution {} {what}", record.index);
        let (mut target, mut compute_units, mut chips) = (None, None, Vec::new());
        let terms =
            record.hardware_predicate.into_terms().into_iter().flat_map(|term| match term {
                Predicate::Or { value } => value,
                other => vec![other],
            });
        for term in terms {
            match term {
                Predicate::Processor { value } => target = Target::named(&value),
                Predicate::CuCount { value } => compute_units = Some(value),
                Predicate::PciChipId { value } => chips.push(value),
                _ => return Err(fault("has an unknown hardware predicate")),
            }
        }
        let (sizes, extras) = (&record.size_mapping, &record.tofu);
        let runtime = extras.runtime.as_deref().map_or(Ok(Runtime::default()), str::parse);
        let runtime = runtime.map_err(|_| fault("is for an unknown runtime"))?;
        let problem = record
            .problem_type
            .read(extras)
            .ok_or_else(|| fault("has a problem type that tofu lacks"))?;
        let threads = sizes.work_group.into_iter().fold(1, u32::saturating_mul);
        let tile = [sizes.macro_tile[0], sizes.macro_tile[1], sizes.depth_u];
        if !(1..=1024).contains(&threads) || tile.iter().any(|size| !(1..=1 << 14).contains(size)) {
            return Err(fault("has an impossible workgroup, macro tile or depthU"));
        }
        let cluster = match sizes.cluster_dim {
            None | Some([1, 1, 1]) => None,
            Some([x @ 1..=16, y @ 1..=16, 1]) => Some([x, y]),
            Some(_) => return Err(fault("has an impossible clusterDim")),
        };
        let implied = Predicate::of_problem(&problem, runtime);
        Ok(Self {
            target: target.ok_or_else(|| fault("names no processor that tofu knows"))?,
            work: sizes
                .work(extras)
                .ok_or_else(|| fault("shares its work in a way that tofu lacks"))?,
            index: record.index,
            name: record.name,
            kernel: record.kernel_name,
            compute_units,
            chips,
            runtime,
            problem,
            launch: sizes.launch_values(),
            cluster,
            macro_tile: [tile[0], tile[1]],
            depth_u: sizes.depth_u,
            matrix_instruction: sizes.matrix_instruction.as_slice().try_into().ok(),
            threads,
            waves: sizes.wave_num,
            occupancy: sizes.cu_occupancy.clamp(1, 64).unsigned_abs(),
            support: record.internal_args_support,
            description: sizes.description.clone(),
            limits: record
                .problem_predicate
                .into_terms()
                .into_iter()
                .filter(|term| !implied.contains(term))
                .collect(),
        })
    }
}

impl ProblemRecord {
    fn of(problem: &ProblemType, runtime: Runtime) -> Self {
        let separate = Contract::of(runtime).separate_input_types;
        let (bias, Formats { sparsity, scales, swizzled, .. }) =
            (problem.bias.as_ref(), problem.formats);
        Self {
            operation_identifier: operation_identifier(problem),
            trans_a: problem.transposed[0],
            trans_b: problem.transposed[1],
            a_type: problem.stored[0].into(),
            b_type: problem.stored[1].into(),
            c_type: problem.dest.into(),
            d_type: problem.dest.into(),
            e_type: problem.aux.unwrap_or(problem.dest).into(),
            compute_input_type: TypeName::of_pair(problem.multiplied),
            compute_input_type_a: separate.then(|| problem.multiplied[0].into()),
            compute_input_type_b: separate.then(|| problem.multiplied[1].into()),
            compute_type: problem.compute.into(),
            f32_xdl_math_op: TypeName::math_of(problem),
            high_precision_accumulate: problem.high_precision_accumulate,
            use_beta: problem.use_beta,
            use_bias: bias.map_or(0, |bias| bias.axis as u32),
            bias_data_type_white_list: bias
                .iter()
                .flat_map(|bias| &bias.types)
                .map(|&element| element.into())
                .collect(),
            bias_src_white_list: bias.iter().map(|bias| bias.source as u32).collect(),
            use_scale_alpha_vec: problem.scale_alpha_vec.map_or(0, |side| side as u32),
            use_scale_ab: ScaleName::of(problem.scale_ab),
            use_scale_cd: problem.scale_cd,
            activation_type: ActivationSetName::of(problem.activation),
            activation_arg_length: if problem.activation.is_some() { 2 } else { 0 },
            activation_compute_data_type: problem.activation_compute.into(),
            use_e: problem.aux.is_some(),
            use_gradient: problem.gradient,
            output_amax_d: problem.amax.is_some(),
            strided_batched: problem.strided_batched,
            grouped_gemm: problem.grouped,
            support_device_user_arguments: problem.user_args,
            sparse: sparse_number(problem),
            metadata_layout: sparsity.is_some_and(|it| !it.metadata_along_k).into(),
            swizzle_tensor_a: swizzled[0],
            swizzle_tensor_b: swizzled[1],
            mx_block_a: scales.map_or(0, |it| it.block),
            mx_block_b: scales.map_or(0, |it| it.block),
            mx_type_a: scales.map(|it| it.types[0].into()),
            mx_type_b: scales.map(|it| it.types[1].into()),
            mx_scale_format: scales.map_or(0, |it| it.layout as usize),
        }
    }

    fn formats(&self) -> Option<Formats> {
        let sparse = *[None, Some(Axis::M), Some(Axis::N)].get(self.sparse as usize)?;
        let metadata_along_k = self.metadata_layout == 0;
        let scales = match [self.mx_block_a, self.mx_block_b] {
            [0, 0] => None,
            [16, 16] | [32, 32] => Some(BlockScales {
                block: self.mx_block_a,
                types: [self.mx_type_a, self.mx_type_b]
                    .map(|name| name.map_or(Element::E8, TypeName::element)),
                layout: ScaleLayout::from_repr(self.mx_scale_format)?,
            }),
            _ => return None,
        };
        Some(Formats {
            sparsity: sparse.map(|operand| Sparsity { operand, metadata_along_k }),
            scales,
            swizzled: [self.swizzle_tensor_a, self.swizzle_tensor_b],
            conjugated: conjugates(&self.operation_identifier),
        })
    }

    fn read(&self, extras: &Extras) -> Option<ProblemType> {
        let side = |number: u32| {
            [VectorAxis::M, VectorAxis::N, VectorAxis::ChosenAtLaunch]
                .into_iter()
                .find(|&side| side as u32 == number)
        };
        let listed = |source: &BiasSource| self.bias_src_white_list.contains(&(*source as u32));
        let mut types: Vec<Element> =
            self.bias_data_type_white_list.iter().map(|name| name.element()).collect();
        types.sort_unstable();
        let source =
            [BiasSource::A, BiasSource::B].into_iter().find(listed).unwrap_or(BiasSource::D);
        let apart = [self.compute_input_type_a, self.compute_input_type_b];
        let results = [self.d_type, self.e_type, self.compute_type].map(TypeName::element);
        if results.iter().chain(&types).any(|element| element.is_sub_byte()) {
            return None;
        }
        Some(ProblemType {
            formats: self.formats()?,
            stored: [self.a_type.0[0], self.b_type.0[1]],
            multiplied: Axis::BOTH
                .map(|axis| apart[axis].unwrap_or(self.compute_input_type).0[axis]),
            xf32: self.f32_xdl_math_op.element() == Element::Xf32,
            dest: self.d_type.element(),
            compute: self.compute_type.element(),
            high_precision_accumulate: self.high_precision_accumulate,
            transposed: [self.trans_a, self.trans_b],
            batched: !extras.unbatched,
            strided_batched: self.strided_batched,
            use_beta: self.use_beta,
            bias: side(self.use_bias).map(|axis| Bias { axis, types, source }),
            scale_alpha_vec: side(self.use_scale_alpha_vec),
            scale_ab: self.use_scale_ab.value(),
            scale_cd: self.use_scale_cd,
            activation: self.activation_type.value(),
            activation_compute: self.activation_compute_data_type.element(),
            aux: self.use_e.then(|| self.e_type.element()),
            gradient: self.use_gradient,
            amax: self
                .output_amax_d
                .then(|| extras.amax_type.unwrap_or(self.compute_type).element()),
            stochastic_rounding: extras.stochastic_rounding,
            grouped: self.grouped_gemm,
            user_args: self.support_device_user_arguments,
        })
    }
}

/// Tensile's `WorkGroup`: the threads along M and N, then LocalSplitU. The runtime launches their
/// product.
fn work_group(entry: &Entry) -> [u32; 3] {
    let Description { thread_tile, local_split_u, .. } = entry.description;
    let [along_m, along_n] = [0, 1].map(|axis| entry.macro_tile[axis] / thread_tile[axis].max(1));
    let shaped = [along_m, along_n, local_split_u];
    let threads = shaped.into_iter().fold(1, u32::saturating_mul);
    // The first format had placeholders for the description.
    if threads == entry.threads { shaped } else { [entry.threads, 1, 1] }
}

impl SizeMapping {
    fn of(entry: &Entry) -> Self {
        let (launch, problem) = (&entry.launch, &entry.problem);
        let fixup = entry.stream_k().map(|work| work.fixup);
        Self {
            work_group: work_group(entry),
            wave_num: entry.waves,
            macro_tile: [entry.macro_tile[0], entry.macro_tile[1], 1],
            depth_u: entry.depth_u,
            matrix_instruction: entry.matrix_instruction.into_iter().flatten().collect(),
            cu_occupancy: entry.occupancy as i32,
            global_split_u: launch.global_split_u,
            // It caps the number in a conversion kernel's name, so one kernel serves every split.
            global_split_u_pgr: 1,
            global_split_u_coalesced: launch.split_coalesced,
            global_split_u_work_group_mapping_round_robin: launch.split_round_robin,
            global_accumulation: match entry.work {
                Work::SplitK(SplitK::TwoKernels) => TWO_KERNELS,
                Work::SplitK(SplitK::SingleKernel) => SINGLE_KERNEL,
                Work::StreamK(work) if work.fixup != Fixup::Atomic => PARTIALS,
                _ => 0,
            },
            workspace_size_per_elem_c: problem.accumulator().bytes(),
            workspace_size_per_elem_bias: if problem.gradient && problem.bias.is_some() {
                problem.compute.bytes()
            } else {
                0
            },
            // To choose a split the runtime divides by this, whatever the kind of split.
            synchronizer_size_per_wg: entry.counters_per_tile().max(1),
            stream_k: entry.stream_k().map_or(0, |work| work.mode as u32),
            stream_k_atomic: (fixup == Some(Fixup::Atomic)).into(),
            stream_k_force_dp_only: (fixup == Some(Fixup::NeverSplit)).into(),
            work_group_mapping: launch.workgroup_mapping,
            work_group_mapping_xcc: launch.xcc,
            work_group_mapping_xcc_group: launch.xcc_group,
            stagger_u: launch.stagger_u,
            stagger_u_mapping: launch.stagger_mapping,
            stagger_stride_shift: launch.stagger_stride_shift,
            cluster_dim: entry.cluster.map(|[x, y]| [x, y, 1]),
            description: entry.description.clone(),
        }
    }

    fn work(&self, extras: &Extras) -> Option<Work> {
        if self.stream_k == 0 {
            return match self.global_accumulation {
                TWO_KERNELS => Some(Work::SplitK(SplitK::TwoKernels)),
                SINGLE_KERNEL => Some(Work::SplitK(SplitK::SingleKernel)),
                _ => matches!(self.global_split_u, 0 | 1).then_some(Work::DataParallel),
            };
        }
        let modes = [StreamKMode::Static, StreamKMode::Dynamic, StreamKMode::Hybrid];
        Some(Work::StreamK(StreamK {
            mode: modes.into_iter().find(|&mode| mode as u32 == self.stream_k)?,
            fixup: match (self.stream_k_atomic, self.stream_k_force_dp_only, extras.tree_fixup) {
                (1.., _, _) => Fixup::Atomic,
                (_, 1.., _) => Fixup::NeverSplit,
                (_, _, true) => Fixup::Tree,
                _ => Fixup::Linear,
            },
            work_stealing: extras.work_stealing,
            xcc_runs: extras.xcc_runs.max(1),
            host_chooses_xcc_map: self.work_group_mapping_xcc == -1,
        }))
    }

    fn launch_values(&self) -> LaunchValues {
        LaunchValues {
            global_split_u: self.global_split_u,
            split_coalesced: self.global_split_u_coalesced,
            split_round_robin: self.global_split_u_work_group_mapping_round_robin,
            workgroup_mapping: self.work_group_mapping,
            xcc: self.work_group_mapping_xcc,
            xcc_group: self.work_group_mapping_xcc_group,
            stagger_u: self.stagger_u,
            stagger_mapping: self.stagger_u_mapping,
            stagger_stride_shift: self.stagger_stride_shift,
        }
    }
}
