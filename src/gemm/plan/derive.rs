//! Checks a solution's parameters and turns them into a plan.

use super::budget::Lowered;
use super::cluster::{self, NO_CLUSTER};
use super::types::check_types;
use super::{
    EpiloguePlan, Invalid, LaunchValues, Plan, Rejection, StreamKMode, Unsupported, Window, Work,
};
use crate::gemm::schedule::LoopShape;
use crate::gemm::stream::{
    Landing, LdsTile, Stream, StreamRequest, asks_for_tensor_loads, cache_policy, interleaving,
    plan_streams,
};
use crate::gemm::tiling::Tiling;
use crate::ir::Scheduling;
use crate::isa::{Target, Timing};
use crate::layout::Bytes;
use crate::tensile::{Axis, Parameters, ProblemType, Runtime};

/// Each further iteration in staging registers takes one more copy of the loop's code, and by now
/// the loads in flight are more than a wait can count.
const MOST_PREFETCH: u32 = 5;
const MOST_UNROLLED: u32 = 4;
/// Ping-pong needs two waves on each of a CU's SIMDs.
const PING_PONG_WAVES: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub plan: Plan,
    pub launch: LaunchValues,
    /// The hints that were lowered, and why.
    pub remarks: Vec<String>,
    pub prefetch: Prefetch,
}

/// How far the global loads run ahead, for the remarks on pipelining.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prefetch {
    pub asked: u32,
    pub built: u32,
    /// What ran out, if that is less.
    pub shortfall: Option<String>,
}

impl Solution {
    pub fn derive(
        problem: &ProblemType,
        parameters: &Parameters,
        target: &'static Target,
        runtime: Runtime,
    ) -> Result<Self, Rejection> {
        if let Some(name) = &parameters.unsupported {
            return Err(Rejection::Parameter(name.clone()));
        }
        let problem = &problem.for_solution(parameters, target);
        check_types(problem, target)?;
        let mut remarks = Vec::new();
        let parameters = &*cluster::settle(problem, parameters, target, &mut remarks)?;
        let work = Work::of(problem, parameters)?;
        let unfitted = Plan::as_asked(problem, parameters, target, runtime, work, &mut remarks)?;
        let mut lowered = Vec::new();
        let is_direct = [parameters.direct_to_vgpr, parameters.direct_to_lds] != [[false; 2]; 2];
        let plan = match unfitted.fit(parameters, &mut lowered) {
            Err(Invalid::TooManyRegisters { .. }) if is_direct => {
                let staged = Parameters {
                    direct_to_vgpr: [false; 2],
                    direct_to_lds: [false; 2],
                    ..parameters.clone()
                };
                let mut solution = Self::derive(problem, &staged, target, runtime)?;
                solution
                    .remarks
                    .push("DirectToVgpr and DirectToLds were dropped for lack of registers".into());
                return Ok(solution);
            }
            fitted => fitted?,
        };
        remarks.extend(
            lowered.iter().map(|it| format!("{}: {} vector registers short", it.what, it.excess)),
        );
        if parameters.store_remap_vector_width.is_some_and(|width| width > 0)
            && plan.epilogue.remap().is_none()
        {
            remarks.push(
                "StoreRemapVectorWidth was dropped: it would widen no store, or cost occupancy"
                    .into(),
            );
        }
        let prefetch = Prefetch::of(&plan, parameters, &lowered, &mut remarks);
        let launch = LaunchValues::new(parameters, &plan, &mut remarks);
        Ok(Self { plan, launch, remarks, prefetch })
    }
}

impl Prefetch {
    fn of(
        plan: &Plan,
        parameters: &Parameters,
        lowered: &[Lowered],
        remarks: &mut Vec<String>,
    ) -> Self {
        let (asked, shape) = (parameters.prefetch_global_read, &plan.shape);
        let through_lds =
            plan.streams.iter().map(Stream::landing).filter(|&it| it != Landing::Fragments);
        let built = through_lds
            .map(|landing| shape.ahead(landing))
            .min()
            .unwrap_or(1)
            .min(shape.prefetch_global_read);
        if built == asked {
            return Self { asked, built, shortfall: None };
        }
        if let Some(last) = lowered.iter().rfind(|it| it.what.starts_with("PrefetchGlobalRead")) {
            return Self {
                asked,
                built,
                shortfall: Some(format!("{} vector registers", last.excess)),
            };
        }
        let shortfall = if built == MOST_PREFETCH {
            format!("a wait that counts more than {MOST_PREFETCH} iterations of loads")
        } else if plan.has_stream_that_lands_in(Landing::Lds) {
            format!("another LDS buffer of {} bytes", plan.lds_buffer_bytes())
        } else {
            "a second set of fragments for DirectToVgpr".into()
        };
        remarks.push(format!("PrefetchGlobalRead was lowered to {built}, for lack of {shortfall}"));
        Self { asked, built, shortfall: Some(shortfall) }
    }
}

impl Plan {
    /// The plan that the parameters ask for, whether or not the registers hold it.
    pub(super) fn as_asked(
        problem: &ProblemType,
        parameters: &Parameters,
        target: &'static Target,
        runtime: Runtime,
        work: Work,
        remarks: &mut Vec<String>,
    ) -> Result<Self, Rejection> {
        let tiling =
            Tiling::new(problem, parameters, target, interleaving(problem, parameters, target))?;
        remarks.extend(replaced_hints(parameters, &tiling, target, work));
        let depth_u = depth_u(parameters, &tiling)?;
        let line = |axis| if problem.k_is_contiguous(axis) { depth_u } else { tiling.extent(axis) };
        let mut sides = Axis::BOTH.map(line).into_iter().chain([depth_u]);
        if parameters.matrix.is_none()
            && sides.any(|side| !(side * problem.stored[0].bits()).is_multiple_of(32))
        {
            return Err(Unsupported("a tile whose lines are not whole dwords").into());
        }
        let lds_buffers = asked_lds_buffers(parameters, &tiling, target);
        let request =
            StreamRequest { problem, parameters, target, tiling: &tiling, depth_u, lds_buffers };
        let (streams, lds_buffers) = plan_streams(request, remarks)?;
        let shape = loop_shape(&StreamRequest { lds_buffers, ..request }, work, &streams, remarks);
        let epilogue = EpiloguePlan {
            window: Window::new(&tiling, 1, 1),
            direct: None,
            loads_in_flight: 1,
            is_set_up_early: !shape.prefetch_across_persistent,
            vectors_have_own_lds: false,
            cache_of_c: cache_policy(target, parameters.non_temporal_c),
            cache_of_d: cache_policy(target, parameters.non_temporal_d),
            cache_of_e: cache_policy(target, parameters.non_temporal_e),
        };
        Ok(Self {
            target,
            runtime,
            problem: problem.clone(),
            work,
            cluster: Some(parameters.cluster_dim).filter(|&it| it != NO_CLUSTER),
            size_multiples: problem.size_multiples(parameters),
            depth_u,
            agpr_tiles: if parameters.mi_arch_vgpr && !target.has_separate_agprs {
                0
            } else {
                tiling.tiles_fitting_agprs(target)
            },
            tiling,
            streams,
            shape,
            epilogue,
            lds_bytes: target.lds_bytes / parameters.max_occupancy / target.lds_granule
                * target.lds_granule,
            vector_budget: 0,
        })
    }
}

/// Hints that tofu meets in another way.
fn replaced_hints(
    parameters: &Parameters,
    tiling: &Tiling,
    target: &Target,
    work: Work,
) -> Vec<String> {
    let hints = [
        (
            parameters.tdm_inst != 0 && !wants_tensor_loads(parameters, target),
            "TDMInst was dropped: the target has no tensor loads",
        ),
        (
            parameters.mi_arch_vgpr && target.has_separate_agprs,
            "MIArchVgpr was dropped: the target accumulates only in AGPRs",
        ),
        (
            matches!(work, Work::StreamK(_)) && parameters.stream_k < 3,
            "StreamK 1 and 2 are built as 3",
        ),
    ];
    let mut remarks: Vec<String> =
        hints.iter().filter(|(asked, _)| *asked).map(|(_, text)| (*text).into()).collect();
    for (axis, name) in Axis::BOTH.into_iter().zip(["A", "B"]) {
        if let Some(asked) =
            parameters.vector_width[axis].filter(|&asked| asked != tiling.vector_width[axis])
        {
            remarks.push(format!("VectorWidth{name} {asked} became {}", tiling.vector_width[axis]));
        }
    }
    remarks
}

fn depth_u(parameters: &Parameters, tiling: &Tiling) -> Result<u32, Invalid> {
    let (k, local_split) = (tiling.mma.k, tiling.local_split_u);
    let usual = tiling.mma.inputs[0].count_in(Bytes(64)).next_multiple_of(k * local_split);
    let depth_u = parameters.depth_u.unwrap_or(usual);
    if depth_u.is_multiple_of(k * local_split) {
        Ok(depth_u)
    } else {
        Err(Invalid::DepthU { depth_u, local_split, k })
    }
}

fn wants_tensor_loads(parameters: &Parameters, target: &Target) -> bool {
    Axis::BOTH.into_iter().any(|axis| asks_for_tensor_loads(parameters, target, axis))
}

/// A cluster's barrier needs all of a workgroup's waves in one iteration.
fn wants_ping_pong(parameters: &Parameters, tiling: &Tiling) -> bool {
    parameters.use_custom_main_loop_schedule == Some(true)
        && parameters.cluster_dim == NO_CLUSTER
        && tiling.threads() == PING_PONG_WAVES * tiling.wave_size
}

/// Loads straight to LDS need a buffer for each iteration that is on its way.
fn asked_lds_buffers(parameters: &Parameters, tiling: &Tiling, target: &Target) -> u32 {
    let is_direct =
        parameters.direct_to_lds.contains(&true) || wants_tensor_loads(parameters, target);
    let prefetch = parameters.prefetch_global_read;
    let ping_pong = wants_ping_pong(parameters, tiling);
    if prefetch == 0 || parameters.one_lds_buffer.unwrap_or(!is_direct && !ping_pong) {
        1
    } else if is_direct {
        (prefetch.min(MOST_PREFETCH) + u32::from(ping_pong)).max(2)
    } else {
        2
    }
}

/// Whether the memory path would bound a DirectToVgpr stream that is loaded sub-iteration by
/// sub-iteration. Each of those takes a piece of every row's cache line, and with the CU full the
/// line is gone before the next one asks for it.
fn refetches_too_much(request: &StreamRequest<'_>, stream: &Stream) -> bool {
    let (StreamRequest { tiling, target, .. }, payload) = (*request, &stream.payload);
    let timing = target.timing();
    let is_cut = stream.landing() == Landing::Fragments
        && payload.memory.k_contiguous
        && payload.sub_iterations(tiling) > 1
        && payload.stored.size_of(payload.fragments.depth).0 < timing.line_bytes;
    let Some(mma) = tiling.mma.instruction.filter(|_| is_cut) else { return false };
    let simds = Timing::SIMDS as u32 / target.units_per_pool;
    let fetching =
        simds * tiling.wave_extent(payload.axis) * timing.line_bytes / timing.memory_bytes;
    fetching > tiling.tiles() * payload.fragments.mmas() * mma.cycles
}

fn loop_shape(
    request: &StreamRequest<'_>,
    work: Work,
    streams: &[Stream],
    remarks: &mut Vec<String>,
) -> LoopShape {
    let StreamRequest { parameters, tiling, .. } = *request;
    let lands_in = |landing| streams.iter().any(|stream| stream.landing() == landing);
    let lds_buffers =
        if lands_in(Landing::Lds) { request.lds_buffers } else { request.lds_buffers.min(2) };
    let prefetch_global_read = parameters.prefetch_global_read.min(MOST_PREFETCH);

    let ping_pong = wants_ping_pong(parameters, tiling) && lds_buffers > 1;
    if wants_ping_pong(parameters, tiling) && !ping_pong {
        remarks
            .push("UseCustomMainLoopSchedule was dropped: ping-pong needs two LDS buffers".into());
    }
    let is_static = matches!(work, Work::StreamK(work) if work.mode == StreamKMode::Static);
    let prefetch_across_persistent =
        parameters.prefetch_across_persistent && is_static && prefetch_global_read > 0;
    if parameters.prefetch_across_persistent && !prefetch_across_persistent {
        remarks.push(
            "PrefetchAcrossPersistent was dropped: it needs static StreamK and PrefetchGlobalRead"
                .into(),
        );
    }

    let payload = &streams[0].payload;
    let (sub_iterations, local_prefetch) =
        (payload.sub_iterations(tiling), parameters.prefetch_local_read);
    let asked_fragment_buffers = if ping_pong {
        1
    } else if parameters.cluster_local_read && local_prefetch > 0 {
        sub_iterations
    } else {
        (local_prefetch + 1) / payload.fragments.mmas()
    };
    let mut shape = LoopShape {
        prefetch_global_read,
        lds_buffers,
        fragment_buffers: (1..=asked_fragment_buffers)
            .rfind(|count| sub_iterations % count == 0)
            .unwrap_or(1),
        prefetch_local_read: local_prefetch > 0 && prefetch_global_read > 0 && !ping_pong,
        unroll: 1,
        ping_pong,
        spare_staging: false,
        fragment_loads_together: streams.iter().any(|it| refetches_too_much(request, it)),
        prefetch_across_persistent,
        scheduling: match parameters.schedule_iter_alg {
            0..=2 => Scheduling::AsWritten,
            3 => Scheduling::Interleaved,
            _ => Scheduling::Full,
        },
        cluster_dwords: parameters.max_memory_cluster_dwords,
    };

    // Each copy of the iteration has its own staging set, and with ExpandPointerSwap its own
    // buffer.
    if lands_in(Landing::Staging) {
        shape.unroll = shape.staging_sets();
    }
    let all_buffers =
        lds_buffers * streams.iter().map(|stream| stream.resources.lds.0).sum::<u32>();
    if parameters.expand_pointer_swap && all_buffers <= LdsTile::REACH {
        let mut multiples = (shape.unroll..=MOST_UNROLLED).step_by(shape.unroll as usize);
        shape.unroll = multiples.find(|unroll| unroll % lds_buffers == 0).unwrap_or(shape.unroll);
    }
    shape
}
