//! Gives each stream its route, as the hints ask where that can be done, and shares LDS among them.

use std::ops::RangeInclusive;

use super::direct_to_lds::DirectToLds;
use super::direct_to_vgpr::DirectToVgpr;
use super::gathered::Gathered;
use super::lds::Spread;
use super::pricing::{Filling, Priced, Pricing, mma_stall};
use super::repacked::Repacked;
use super::staged::Staged;
use super::tensor_to_lds::TensorToLds;
use super::{LdsPath, LdsTile, LoadShape, Payload, Route, Stream};
use crate::gemm::rejection::{Invalid, refuse_conflicts};
use crate::gemm::tiling::{Tiling, power_of_two_dividing, powers_of_two};
use crate::ir::Cache;
use crate::isa::{Opcode, Target, TransposingRead};
use crate::layout::{Bytes, Element};
use crate::tensile::{Axis, Parameters, ProblemType, ScaleLayout};

/// What the streams are planned for.
#[derive(Clone, Copy)]
pub struct StreamRequest<'a> {
    pub problem: &'a ProblemType,
    pub parameters: &'a Parameters,
    pub target: &'a Target,
    pub tiling: &'a Tiling,
    pub depth_u: u32,
    /// The LDS buffers that the hints ask for.
    pub lds_buffers: u32,
}

/// The cache bits that a `NonTemporal` parameter asks for.
pub fn cache_policy(target: &Target, asked: u32) -> Cache {
    let mut cache = Cache::empty();
    for (bit, meaning) in target.family.coherence().non_temporal.into_iter().enumerate() {
        if asked >> bit & 1 == 1 {
            cache |= Cache::from_bits_truncate(meaning);
        }
    }
    cache
}

/// Whether TransposeLDS asks for K to be contiguous in LDS.
pub(super) fn is_k_major(problem: &ProblemType, parameters: &Parameters, axis: Axis) -> bool {
    match parameters.transpose_lds.unwrap_or(1) {
        _ if problem.stored[axis].is_sub_byte() || problem.formats.swizzled[axis] => true,
        0 => false,
        1 => problem.k_is_contiguous(axis),
        _ => true,
    }
}

/// Whether TDMInst names the operand, on a target that has tensor loads.
pub fn asks_for_tensor_loads(parameters: &Parameters, target: &Target, axis: Axis) -> bool {
    parameters.tdm_inst >> axis as u32 & 1 == 1
        && Opcode::TensorLoadToLds.info().name(target.family).is_some()
}

/// The read that transposes the operand on its way out of LDS, if LDSTrInst asks for one and it
/// can.
fn transposing_read(
    problem: &ProblemType,
    parameters: &Parameters,
    target: &Target,
    axis: Axis,
) -> Option<TransposingRead> {
    let is_by_rows = !problem.k_is_contiguous(axis) && !is_k_major(problem, parameters, axis);
    let suits = is_by_rows
        && !parameters.direct_to_vgpr[axis]
        && problem.multiplied[axis].bits() == 16
        && !parameters.convert_after_ds
        && parameters.matrix?.shape[0] >= 16;
    // A tensor load can't transpose, so it needs such reads.
    let is_wanted =
        parameters.lds_transposing_reads || asks_for_tensor_loads(parameters, target, axis);
    TransposingRead::of(target.family).filter(|_| is_wanted && suits)
}

/// The least and the most VectorWidth along each axis.
///
/// A transposing read gives neighbouring rows to neighbouring lanes, so it allows none.
/// DirectToVgpr loads a lane's neighbouring rows together if K is not contiguous, and less than a
/// dword of them would take more loads than a wave can have in flight. Swizzled tensors are laid
/// out for lanes with neighbouring rows.
pub fn interleaving(
    problem: &ProblemType,
    parameters: &Parameters,
    target: &Target,
) -> [RangeInclusive<u32>; 2] {
    Axis::BOTH.map(|axis| {
        let formats = &problem.formats;
        let has_swizzled_scales =
            formats.scales.is_some_and(|scales| scales.layout == ScaleLayout::HostPreSwizzle);
        if formats.swizzled[axis] || has_swizzled_scales {
            1..=1
        } else if parameters.direct_to_vgpr[axis] && !problem.k_is_contiguous(axis) {
            problem.stored[axis].count_in(Bytes(4))..=u32::MAX
        } else if transposing_read(problem, parameters, target, axis).is_some() {
            1..=1
        } else {
            1..=u32::MAX
        }
    })
}

/// One stream, before it has a route.
struct Unrouted<'a> {
    request: StreamRequest<'a>,
    payload: Payload,
}

/// The streams, and how many LDS buffers hold them.
pub fn plan_streams(
    request: StreamRequest<'_>,
    remarks: &mut Vec<String>,
) -> Result<(Vec<Stream>, u32), Invalid> {
    let StreamRequest { target, tiling, .. } = request;
    let unrouted =
        Axis::BOTH.map(|axis| Unrouted { request, payload: Payload::operand(&request, axis) });
    unrouted.iter().try_for_each(Unrouted::check_blocks)?;
    let direct: Vec<Option<Route>> = unrouted.iter().map(|it| it.direct_to_vgpr(remarks)).collect();

    let in_lds = unrouted.iter().zip(&direct).filter(|(_, route)| route.is_none());
    let sizes: Vec<u64> = in_lds.map(|(it, _)| it.linear_size().next_multiple_of(16)).collect();
    let needs: u64 = sizes.iter().sum();
    if needs > target.lds_bytes.into() {
        return Err(Invalid::LdsTooLarge { needs, has: target.lds_bytes });
    }
    let buffer = needs as u32;
    let buffers = request.lds_buffers.min(target.lds_bytes / buffer.max(1));
    if buffers < request.lds_buffers {
        let asked = request.lds_buffers;
        let relaxed = if buffers == 1 {
            "1LDSBuffer was set".into()
        } else {
            format!("there are {buffers} LDS buffers")
        };
        remarks.push(format!("{relaxed}: {asked} buffers take {} bytes of LDS", asked * buffer));
    }

    // Padding may take what costs no resident workgroup. A swizzle takes nothing.
    let accumulators = (tiling.tile_dwords() * tiling.tiles()).0;
    let resident = target.resident_workgroups(
        accumulators,
        buffers * buffer,
        tiling.threads() / tiling.wave_size,
    );
    let share = target.lds_pool / resident.max(1) / target.lds_granule * target.lds_granule;
    let spare = (share.min(target.lds_bytes) / buffers).saturating_sub(buffer);
    let allowance = spare / sizes.len().max(1) as u32 / 16 * 16;

    let mut routed = Vec::new();
    for (stream, route) in unrouted.into_iter().zip(direct) {
        let route = route.unwrap_or_else(|| match stream.payload.stored.is_sub_byte() {
            true => stream.repacked(allowance),
            false => stream.through_lds(buffers, allowance, remarks),
        });
        // A tensor load reads nothing past the end of a line.
        let ragged = stream.payload.ragged && !matches!(route, Route::TensorToLds(_));
        routed.push((route, Payload { ragged, ..stream.payload }));
    }
    share_loads(&request, &mut routed, remarks);
    for payload in Payload::side_inputs(&request) {
        routed.push((Route::Gathered(Gathered::new(&payload, tiling)), payload));
    }
    let stream = |(route, payload): (Route, Payload)| Stream {
        resources: route.plan().resources(&payload, tiling),
        payload,
        route,
    };
    Ok((routed.into_iter().map(stream).collect(), buffers))
}

/// Lets the workgroups of a cluster share each tensor load that several of them make.
fn share_loads(
    request: &StreamRequest<'_>,
    routed: &mut [(Route, Payload)],
    remarks: &mut Vec<String>,
) {
    let cluster = request.parameters.cluster_dim;
    // Workgroups that leave different amounts of K to their tails would not keep in step.
    let can_share =
        request.target.multicasts && routed.iter().all(|(_, it)| it.most_guarded() == 0);
    for (route, payload) in routed.iter_mut().filter(|(_, it)| cluster[it.axis.other()] > 1) {
        match route {
            Route::TensorToLds(route) if can_share => route.multicasts = true,
            _ => remarks.push(format!(
                "ClusterDim: {} is not multicast, which needs tensor loads and silicon that has it",
                <&str>::from(payload.matrix)
            )),
        }
    }
}

impl Unrouted<'_> {
    /// Each MMA tile and each sub-iteration must start a block of a swizzled operand.
    fn check_blocks(&self) -> Result<(), Invalid> {
        let Payload { memory, fragments, stored, .. } = &self.payload;
        let block = memory.block();
        let is_short = !fragments.depth.is_multiple_of(block.k)
            || !memory.is_plain() && stored.size_of(fragments.per_mma) < Bytes(4);
        refuse_conflicts(&[
            (self.request.tiling.mma.side < block.row, "SwizzleTensor", "an MMA under 16 rows"),
            (is_short, "SwizzleTensor", "a DepthU that is no multiple of 16 bytes"),
        ])
    }

    fn repacked(&self, allowance: u32) -> Route {
        let StreamRequest { target, tiling, .. } = self.request;
        let in_lds = Unrouted { request: self.request, payload: self.payload.in_bytes() };
        let (payload, filling) = (&in_lds.payload, Filling::LdsWrites);
        let pricing = Pricing { payload, tiling, target, filling, asked: None, allowance };
        let priced = pricing.cheapest(in_lds.staged_paths()).expect("a tile needs no padding");
        Route::Repacked(Box::new(Repacked::new(&self.payload, tiling, priced.path.tile)))
    }

    fn name(&self) -> &'static str {
        self.payload.matrix.into()
    }

    /// The type that LDS holds. With ConvertAfterDS, that is the narrow one of global memory.
    fn held(&self) -> Element {
        let Payload { stored, multiplied, ref fragments, .. } = self.payload;
        let can_wait =
            stored.bits() < multiplied.bits() && stored.size_of(fragments.per_mma) >= Bytes(4);
        let is_only_copied = !self.payload.memory.is_plain();
        let waits = self.request.parameters.convert_after_ds && can_wait;
        if waits || is_only_copied { stored } else { multiplied }
    }

    fn linear_size(&self) -> u64 {
        u64::from(self.payload.tile.row)
            * u64::from(self.payload.tile.k)
            * u64::from(self.held().bits())
            / 8
    }

    fn is_k_major(&self) -> bool {
        is_k_major(self.request.problem, self.request.parameters, self.payload.axis)
    }

    fn transposing(&self) -> Option<TransposingRead> {
        let StreamRequest { problem, parameters, target, .. } = self.request;
        transposing_read(problem, parameters, target, self.payload.axis)
    }

    fn direct_to_vgpr(&self, remarks: &mut Vec<String>) -> Option<Route> {
        let StreamRequest { parameters, target, tiling, .. } = self.request;
        if !parameters.direct_to_vgpr[self.payload.axis] {
            return None;
        }
        let fits = self.linear_size() / 4 <= u64::from(tiling.threads() * target.vgprs);
        let route = DirectToVgpr::new(&self.payload, tiling)
            .filter(|_| fits && parameters.prefetch_global_read > 0);
        if route.is_none() {
            let reason = "it needs PrefetchGlobalRead, and fragments of 4 to 16 bytes";
            remarks.push(format!("DirectToVgpr{} was dropped: {reason}", self.name()));
        }
        route.map(Route::DirectToVgpr)
    }

    fn through_lds(&self, buffers: u32, allowance: u32, remarks: &mut Vec<String>) -> Route {
        let StreamRequest { parameters, target, tiling, .. } = self.request;
        let (payload, name, asked) = (&self.payload, self.name(), self.asked_padding());
        let cheapest = |filling: Filling| {
            let pricing = Pricing { payload, tiling, target, filling, asked, allowance };
            let paths = match filling {
                Filling::LdsWrites => self.staged_paths(),
                _ if buffers < 2 => return None,
                Filling::BufferLoads => self.direct_paths(),
                Filling::TensorLoads => self.tensor_paths(),
            };
            Some((filling, pricing.cheapest(paths)?))
        };
        let wants_tensor = asks_for_tensor_loads(parameters, target, payload.axis);
        let mut direct = wants_tensor.then(|| cheapest(Filling::TensorLoads)).flatten();
        if wants_tensor && direct.is_none() {
            remarks.push(format!(
                "TDMInst was dropped for {name}: it needs two LDS buffers, and a tile that the \
                 MMA can take as it lies in memory"
            ));
        }
        if parameters.direct_to_lds[payload.axis] && direct.is_none() {
            direct = cheapest(Filling::BufferLoads);
            remarks.extend(direct.is_none().then(|| {
                format!(
                    "DirectToLds was dropped for {name}: it needs two LDS buffers, and waves that \
                     load whole lines of a tile that lies in LDS as in memory"
                )
            }));
        }
        let (filling, Priced { path, conflicts, .. }) = direct
            .or_else(|| cheapest(Filling::LdsWrites))
            .expect("one thread along each line needs no padding, and always fits");

        // Tensile's padding is meant for its own two layouts, and says nothing about the others.
        let is_tensiles_layout = [1, payload.tile.k].contains(&path.tile.group());
        if is_tensiles_layout && asked.is_some_and(|asked| asked != path.tile.spread) {
            remarks.push(format!(
                "LdsPad{name} was replaced by a layout with fewer bank conflicts, or one that fits"
            ));
        }
        if conflicts > 0 {
            remarks.push(format!(
                "{name} has LDS bank conflicts: {conflicts} cycles for each wave and iteration"
            ));
        }
        let width = payload.counted_in.count_in(path.loads.vector());
        if let Some(asked) = parameters.global_read_vector_width[payload.axis]
            .filter(|&asked| asked != width && filling != Filling::TensorLoads)
        {
            remarks.push(format!("GlobalReadVectorWidth{name} {asked} became {width}"));
        }
        match filling {
            Filling::LdsWrites => Route::Staged(Staged(path)),
            Filling::BufferLoads => Route::DirectToLds(DirectToLds(path)),
            Filling::TensorLoads => Route::TensorToLds(TensorToLds { path, multicasts: false }),
        }
    }

    fn asked_padding(&self) -> Option<Spread> {
        let (parameters, Payload { axis, tile, .. }) = (self.request.parameters, &self.payload);
        let bytes = self.held().size_of(parameters.lds_pad[*axis]?).0;
        let row = self.held().size_of(if self.is_k_major() { tile.k } else { tile.row }).0;
        let block = match parameters.lds_block_size_per_pad[*axis] {
            Some(0) => row,
            Some(block) => block,
            None if self.is_k_major() => (row * self.request.tiling.vector_width[*axis]).max(128),
            None => row,
        };
        let is_none = bytes == 0 || u64::from(block) >= self.linear_size();
        Some(if is_none { Spread::None } else { Spread::Padding { block, bytes } })
    }

    /// The widest global load that GlobalReadVectorWidth allows. None is narrower than a dword.
    fn widest_load(&self) -> Bytes {
        let payload = &self.payload;
        let asked = self.request.parameters.global_read_vector_width[payload.axis];
        let asked = asked.map_or(16, |elements| payload.counted_in.size_of(elements).0);
        Bytes(power_of_two_dividing(payload.memory.extent(payload.tile).byte, asked.clamp(4, 16)))
    }

    fn path(&self, loads: LoadShape, group: u32) -> LdsPath {
        let Payload { ref memory, tile, .. } = self.payload;
        let tile = match memory.is_plain() {
            true => LdsTile::grouped(self.held(), tile, group, 1, 1),
            false => LdsTile::new(self.held(), memory.packed(tile)),
        };
        LdsPath { loads, tile, transposing: self.transposing() }
    }

    fn shapes(&self, vector: Bytes, most_lines: u32) -> Vec<LoadShape> {
        let tile = self.payload.memory.extent(self.payload.tile);
        LoadShape::arrangements(tile, vector, most_lines, self.request.tiling.threads())
    }

    fn direct_paths(&self) -> Vec<LdsPath> {
        let mut shapes = Vec::new();
        for vector in DirectToLds::vectors(self.request.target) {
            if (self.payload.stored.size_of(1)..=self.widest_load()).contains(&vector) {
                shapes.extend(
                    self.shapes(vector, 1).into_iter().filter(|it| it.rounds_along_line() == 1),
                );
            }
        }
        self.as_in_memory(shapes, self.payload.fragments.per_mma == 1)
    }

    /// No thread takes part in a tensor load, so the shapes only describe the tile.
    fn tensor_paths(&self) -> Vec<LdsPath> {
        let payload = &self.payload;
        let element = payload.stored.bytes();
        let vector = power_of_two_dividing(payload.memory.extent(payload.tile).byte, 16);
        self.as_in_memory(self.shapes(Bytes(vector), 1), element >= 4)
    }

    /// The paths by which the tile lies in LDS as in memory, if the MMA can take it so.
    /// `reads_singly` says that a fragment can be read element by element.
    fn as_in_memory(&self, shapes: Vec<LoadShape>, reads_singly: bool) -> Vec<LdsPath> {
        let payload = &self.payload;
        let is_read_by_rows = reads_singly || self.transposing().is_some();
        let group =
            if is_read_by_rows && !payload.memory.k_contiguous { 1 } else { payload.tile.k };
        let mut paths: Vec<LdsPath> = shapes.into_iter().map(|it| self.path(it, group)).collect();
        let as_stored = payload.memory.packed(payload.tile);
        paths.retain(|path| {
            path.tile.element == payload.stored && path.tile.is_ordered_as(&as_stored)
        });
        paths
    }

    /// Those with the widest loads come first.
    fn staged_paths(&self) -> Vec<LdsPath> {
        let (payload, fragments) = (&self.payload, &self.payload.fragments);
        let groups: Vec<u32> = match self.transposing() {
            Some(_) => vec![1],
            None if self.is_k_major() => {
                // Half of a 16-byte write hides behind a short MFMA. In groups of 8 bytes the
                // halves have no bank conflicts, and a lane still reads 16 bytes at a time, of two
                // rows.
                let StreamRequest { target, tiling, .. } = self.request;
                let halves_pay = mma_stall(target, tiling, Bytes(16)) > 0
                    && self.held().size_of(fragments.per_mma) == Bytes(8)
                    && tiling.vector_width[payload.axis] > 1;
                [payload.tile.k]
                    .into_iter()
                    .chain(halves_pay.then_some(fragments.per_mma))
                    .collect()
            }
            None => powers_of_two(fragments.mmas()).map(|mmas| mmas * fragments.per_mma).collect(),
        };
        let narrowest = payload.stored.size_of(1).0.max(4);
        let mut paths = Vec::new();
        for group in groups {
            // To transpose, a thread loads the lines that make one LDS write.
            let most_lines = match payload.memory.k_contiguous {
                true => 1,
                false => power_of_two_dividing(group, self.held().count_in(Bytes(16))),
            };
            let widest = self.widest_load().0.max(narrowest);
            for vector in powers_of_two(widest).rev().filter(|&bytes| bytes >= narrowest) {
                let shapes = self.shapes(Bytes(vector), most_lines);
                paths.extend(shapes.into_iter().map(|loads| self.path(loads, group)));
            }
        }
        paths
    }
}
