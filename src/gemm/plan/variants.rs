//! Other plans that can stand in for a plan: they take the same launches, and are as many to a CU.

use super::Plan;
use crate::gemm::stream::Landing;
use crate::ir::Scheduling;
use crate::tensile::{Axis, MatrixTiling, Parameters};

/// The hints that O3 chooses for itself. All that is not here, such as the widths of the loads and
/// the padding, is left to the planner.
#[derive(Clone, Copy)]
pub struct Hints {
    prefetch_global_read: u32,
    one_lds_buffer: Option<bool>,
    holds_all_fragments: bool,
    transpose_lds: u32,
    transposing_reads: bool,
    unrolls: bool,
    ping_pong: bool,
    direct_to_lds: [bool; 2],
    direct_to_vgpr: [bool; 2],
}

impl Hints {
    /// In the order in which they are tried. Those that most often pay come first.
    pub const CHANGES: [fn(Self) -> Self; 15] = [
        |it| it,
        |it| Self { prefetch_global_read: 2, one_lds_buffer: None, ..it },
        |it| Self { prefetch_global_read: 3, ..it },
        |it| Self { prefetch_global_read: it.prefetch_global_read + 1, ..it },
        |it| Self { one_lds_buffer: Some(false), ..it },
        |it| Self { one_lds_buffer: Some(true), ..it },
        |it| Self { unrolls: !it.unrolls, ..it },
        |it| Self { holds_all_fragments: !it.holds_all_fragments, ..it },
        |it| Self { transpose_lds: 0, ..it },
        |it| Self { transpose_lds: 1, ..it },
        |it| Self { transpose_lds: 2, ..it },
        |it| Self { transposing_reads: !it.transposing_reads, ..it },
        |it| Self { direct_to_vgpr: [false; 2], ..it },
        |it| Self {
            direct_to_lds: [it.direct_to_lds == [false; 2]; 2],
            one_lds_buffer: None,
            ..it
        },
        |it| Self { ping_pong: !it.ping_pong, ..it },
    ];

    /// `None` where the user has asked for an order that tofu is not to change, or for FMAs.
    pub fn of(plan: &Plan) -> Option<Self> {
        let shape = &plan.shape;
        let lands_in = |landing| Axis::BOTH.map(|axis| plan.operand(axis).landing() == landing);
        let mut paths = plan.streams.iter().filter_map(|stream| stream.plan().lds());
        let is_open = shape.scheduling != Scheduling::AsWritten;
        plan.tiling.mma.instruction.filter(|_| is_open).map(|_| Self {
            prefetch_global_read: shape.prefetch_global_read,
            one_lds_buffer: Some(shape.lds_buffers == 1),
            holds_all_fragments: shape.fragment_buffers == plan.sub_iterations(),
            transpose_lds: 1,
            transposing_reads: paths.any(|path| path.transposing.is_some()),
            unrolls: shape.unroll > shape.staging_sets(),
            ping_pong: shape.ping_pong,
            direct_to_lds: lands_in(Landing::Lds),
            direct_to_vgpr: lands_in(Landing::Fragments),
        })
    }
}

impl Plan {
    /// This plan with other hints, if that fits and can take its place.
    pub fn with_hints(&self, hints: Hints) -> Option<Self> {
        let (tiling, mma, epilogue) = (&self.tiling, &self.tiling.mma, &self.epilogue);
        let operands = Axis::BOTH.map(|axis| self.operand(axis));
        let converts_late = operands.iter().any(|stream| {
            stream.plan().lds().is_some_and(|path| path.tile.element != stream.payload.multiplied)
        });
        let parameters = Parameters {
            matrix: Some(MatrixTiling {
                shape: [mma.side, mma.side, mma.k],
                blocks: mma.blocks,
                wave_tile: tiling.wave_tile,
                wave_group: tiling.waves,
            }),
            source_swap: mma.first == Axis::N,
            work_group: [tiling.tile_threads(), 1, tiling.local_split_u],
            depth_u: Some(self.depth_u),
            vector_width: tiling.vector_width.map(Some),
            // It decides the order in which k are added, and every level must give the same bits.
            local_read_vector_width: [Some(operands[mma.first].payload.fragments.slots()); 2],
            assert_free_element_multiple: [self.size_multiples[0], self.size_multiples[1]],
            assert_summation_element_multiple: self.size_multiples[2],
            non_temporal: operands.map(|stream| self.non_temporal_number(stream.payload.cache)),
            non_temporal_c: self.non_temporal_number(epilogue.cache_of_c),
            non_temporal_d: self.non_temporal_number(epilogue.cache_of_d),
            non_temporal_e: self.non_temporal_number(epilogue.cache_of_e),
            store_remap_vector_width: if epilogue.remap().is_some() { None } else { Some(0) },
            mi_arch_vgpr: self.agpr_tiles == 0,
            convert_after_ds: converts_late,
            prefetch_across_persistent: self.shape.prefetch_across_persistent,
            cluster_dim: self.cluster.unwrap_or(super::cluster::NO_CLUSTER),
            tdm_inst: self.tdm_inst(),
            max_memory_cluster_dwords: self.shape.cluster_dwords,
            prefetch_global_read: hints.prefetch_global_read,
            one_lds_buffer: hints.one_lds_buffer,
            prefetch_local_read: 1,
            cluster_local_read: hints.holds_all_fragments,
            transpose_lds: Some(hints.transpose_lds),
            lds_transposing_reads: hints.transposing_reads,
            expand_pointer_swap: hints.unrolls,
            use_custom_main_loop_schedule: Some(hints.ping_pong),
            direct_to_lds: hints.direct_to_lds,
            direct_to_vgpr: hints.direct_to_vgpr,
            ..Parameters::default()
        };
        let Self { target, runtime, work, .. } = *self;
        let asked =
            Self::as_asked(&self.problem, &parameters, target, runtime, work, &mut Vec::new());
        // No less LDS than this plan, so that MaxOccupancy holds and the planner may spend as much.
        let asked = Self { lds_bytes: self.lds_bytes, ..asked.ok()? };
        let mut variant = asked.fit(&parameters, &mut Vec::new()).ok()?;
        variant.shape.scheduling = self.shape.scheduling;

        let (own, other) = (self.lines_spanned(), variant.lines_spanned());
        let keeps_promises = variant.resident_workgroups() >= self.resident_workgroups()
            && variant.tdm_inst() == self.tdm_inst()
            && variant.streams[0].payload.fragments == self.streams[0].payload.fragments
            && (other.operands == own.operands && other.result <= own.result)
            && (variant.epilogue.direct.is_some() || epilogue.direct.is_none());
        keeps_promises.then_some(variant)
    }

    /// One that needs fewer registers. The budget only guesses at temporaries, and counts no SGPRs,
    /// so this is what is built if allocation fails.
    pub fn relaxed(&self) -> Option<Self> {
        let mut plan = self.clone();
        let epilogue = &mut plan.epilogue;
        if epilogue.is_set_up_early || epilogue.loads_in_flight > 1 {
            (epilogue.is_set_up_early, epilogue.loads_in_flight) = (false, 1);
            epilogue.direct.iter_mut().for_each(|stores| stores.early_vectors_of_c = 0);
        } else if epilogue.direct.is_some() || plan.shape.spare_staging {
            (epilogue.direct, plan.shape.spare_staging) = (None, false);
        } else {
            plan.lower()?;
        }
        Some(plan)
    }
}
