//! Chooses how threads share the loading of an operand's tile, and the tile's layout in LDS.
//!
//! The hints bound the choice. Within them each candidate is priced in cycles: issue, memory, and LDS with its bank
//! conflicts counted. Candidates are tried cheapest first, until none can beat the best even without conflicts.

use super::lds::{Accesses, Padding};
use super::tiling::{power_of_two_dividing, powers_of_two};
use super::{LdsTile, OperandPlan, Tiling};
use crate::input::{Axis, Parameters, ProblemType};
use crate::ir::Cache;
use crate::isa::{Target, lds_cycles};
use crate::layout::{Element, Index};

const ISSUE_CYCLES: u32 = 4;
/// Memory moves no less than this at a time.
const SECTOR_BYTES: u32 = 64;
const MOST_CANDIDATES: usize = 6;

/// Each thread loads blocks of `lines` vectors of `width` elements. Pairs are `[along, across]` the dimension
/// that is contiguous in memory.
///
/// Where the threads don't divide the tile, spare threads repeat others' blocks and the last round overlaps the
/// one before. They write the same values to the same places, so no mask is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LoadShape {
    pub width: u32,
    pub lines: u32,
    pub threads: [u32; 2],
    pub tile: [u32; 2],
}

impl LoadShape {
    pub fn thread_origin<I: Index>(&self, thread: I) -> [I; 2] {
        let [along, across] = self.threads;
        [thread.clone() % along * self.width, thread / along % across * self.lines]
    }

    fn rounds(&self, dimension: usize) -> impl ExactSizeIterator<Item = u32> + Clone + use<> {
        let covered = self.threads[dimension] * [self.width, self.lines][dimension];
        let last = self.tile[dimension] - covered;
        (0..self.tile[dimension].div_ceil(covered)).map(move |round| (round * covered).min(last))
    }

    /// What each of a thread's blocks adds to its origin.
    pub fn blocks(&self) -> impl Iterator<Item = [u32; 2]> + use<> {
        let along = self.rounds(0);
        self.rounds(1).flat_map(move |across| along.clone().map(move |along| [along, across]))
    }

    fn block_count(&self) -> u32 {
        (self.rounds(0).len() * self.rounds(1).len()) as u32
    }

    /// The loads of one thread in one step.
    pub fn count(&self) -> u32 {
        self.block_count() * self.lines
    }

    /// How many different lines, counted from its origin, a thread loads from.
    pub fn line_count(&self) -> u32 {
        self.rounds(1).len() as u32 * self.lines
    }
}

pub(super) struct Request<'a> {
    pub axis: Axis,
    pub problem: &'a ProblemType,
    pub parameters: &'a Parameters,
    pub target: &'a Target,
    pub tiling: &'a Tiling,
    pub depth_u: u32,
    pub run: u32,
}

/// The cache bits that a `NonTemporal` parameter asks for.
pub(super) fn cache_policy(target: &Target, asked: u32) -> Cache {
    let meanings = target.family.coherence().non_temporal.into_iter().enumerate();
    meanings.filter(|(bit, _)| asked >> bit & 1 == 1).map(|(_, bits)| Cache::from_bits_truncate(bits)).collect()
}

/// Whether the hints ask for K to be contiguous in LDS.
pub(super) fn k_major(problem: &ProblemType, parameters: &Parameters, axis: Axis) -> bool {
    parameters.transpose_lds.unwrap_or(1) + u32::from(problem.k_is_contiguous(axis)) >= 2
}

impl Request<'_> {
    fn held(&self) -> Element {
        self.tiling.multiplier.inputs[self.axis]
    }

    fn tile(&self) -> [u32; 2] {
        [self.tiling.extent(self.axis), self.depth_u]
    }

    pub fn unpadded_bytes(&self) -> u32 {
        self.tile()[0] * self.depth_u * self.held().bytes()
    }

    fn k_major(&self) -> bool {
        k_major(self.problem, self.parameters, self.axis)
    }

    pub fn asked_padding(&self) -> Option<Padding> {
        let bytes = self.parameters.lds_pad[self.axis]? * self.held().bytes();
        let row = self.tile()[usize::from(self.k_major())] * self.held().bytes();
        let block = match self.parameters.lds_block_size_per_pad[self.axis] {
            Some(0) => row,
            Some(block) => block,
            None if self.k_major() => (row * self.tiling.interleave[self.axis]).max(128),
            None => row,
        };
        Some(if bytes == 0 || block >= self.unpadded_bytes() { Padding::NONE } else { Padding { block, bytes } })
    }

    /// The best plan whose padding takes at most `allowance` bytes.
    pub fn choose(&self, allowance: u32, remarks: &mut Vec<String>) -> OperandPlan {
        let mut candidates: Vec<(u32, OperandPlan)> = self.candidates().map(|plan| (self.floor(&plan), plan)).collect();
        candidates.sort_by_key(|(floor, _)| *floor);
        let mut best: Option<(Price, OperandPlan)> = None;
        for (tried, (floor, plan)) in candidates.into_iter().enumerate() {
            if best.as_ref().is_some_and(|(price, _)| *price <= Price::as_asked(floor) || tried >= MOST_CANDIDATES) {
                break;
            }
            best = best.into_iter().chain(self.lay_out(&plan, allowance)).min_by_key(|(price, _)| *price);
        }
        let (price, plan) = best.expect("one thread along each line needs no padding, and always separates");
        let name = ["A", "B"][self.axis];
        if price.padding_replaced {
            remarks.push(format!("LdsPad{name} does not fit, or does not suit the accesses, and was replaced"));
        }
        if let Some(asked) =
            self.parameters.global_read_vector_width[self.axis].filter(|&asked| asked != plan.loads.width)
        {
            remarks.push(format!("GlobalReadVectorWidth{name} {asked} became {}", plan.loads.width));
        }
        plan
    }

    /// Every way to load, unpadded, with the widest loads and the longest lines first.
    fn candidates(&self) -> impl Iterator<Item = OperandPlan> + '_ {
        let share = self.tiling.multiplier.k_per_lane();
        let groups: Vec<u32> = if self.k_major() {
            vec![self.depth_u]
        } else {
            powers_of_two(self.run / share).map(|n| n * share).collect()
        };
        groups.into_iter().flat_map(move |group| {
            self.shapes(group).into_iter().map(move |loads| OperandPlan {
                axis: self.axis,
                stored: self.problem.stored[self.axis],
                k_contiguous: self.problem.k_is_contiguous(self.axis),
                cache: cache_policy(self.target, self.parameters.non_temporal[self.axis]),
                loads,
                lds: LdsTile::new(self.held(), self.tile(), group, 1, 1),
                run: self.run,
            })
        })
    }

    fn shapes(&self, group: u32) -> Vec<LoadShape> {
        let k_contiguous = self.problem.k_is_contiguous(self.axis);
        let [rows, depth] = self.tile();
        let tile = if k_contiguous { [depth, rows] } else { [rows, depth] };
        let bytes = self.problem.stored[self.axis].bytes();
        let narrowest = (4 / bytes).max(1);
        let asked = self.parameters.global_read_vector_width[self.axis].unwrap_or(u32::MAX);
        let widest = power_of_two_dividing(tile[0], asked.clamp(narrowest, 16 / bytes));
        let most_lines = if k_contiguous { 1 } else { power_of_two_dividing(group, 16 / self.held().bytes()) };
        let threads = self.tiling.threads();
        let mut shapes = Vec::new();
        for width in powers_of_two(widest).rev().filter(|&width| width >= narrowest) {
            let vectors = tile[0] / width;
            let even = power_of_two_dividing(vectors, threads);
            let mut alongs = vec![vectors, even, 1];
            alongs.dedup();
            for along in alongs.into_iter().filter(|&along| along <= threads) {
                for lines in powers_of_two(most_lines) {
                    let across = (threads / along).min(tile[1] / lines);
                    let mut acrosses = vec![across, 1 << across.ilog2()];
                    acrosses.dedup();
                    shapes.extend(acrosses.iter().map(|&across| LoadShape {
                        width,
                        lines,
                        threads: [along, across],
                        tile,
                    }));
                }
            }
        }
        shapes
    }

    /// The count and the bytes of a step's LDS reads, and of its writes.
    fn traffic(&self, plan: &OperandPlan) -> [(u32, u32); 2] {
        let bytes = self.held().bytes();
        let (reads, pieces) = (plan.fragment_reads(self.tiling), plan.pieces());
        let read_bytes = reads[0].elements() * bytes;
        [
            (reads.len() as u32 * self.chunks(plan) * read_bytes.div_ceil(16), read_bytes.min(16)),
            (pieces.len() as u32 * plan.loads.block_count(), pieces[0].elements.len() as u32 * bytes),
        ]
    }

    fn chunks(&self, plan: &OperandPlan) -> u32 {
        self.depth_u / self.tiling.sets / plan.chunk_depth(self.tiling)
    }

    /// The cycles of a step's loads and shuffles, each load with its wait.
    fn loading(&self, plan: &OperandPlan) -> u32 {
        let line_bytes = plan.loads.threads[0] * plan.load_bytes();
        let waste = (SECTOR_BYTES.min(plan.loads.tile[0] * plan.stored.bytes()) / line_bytes).max(1);
        let memory = self.tiling.wave_size * plan.load_bytes() / SECTOR_BYTES * waste;
        let shuffle_rounds = plan.loads.lines.min((4 / plan.stored.bytes()).max(2)).ilog2();
        plan.loads.count() * (2 * ISSUE_CYCLES + memory) + plan.staging_dwords() * shuffle_rounds * ISSUE_CYCLES
    }

    /// A candidate's price if it had no bank conflicts.
    fn floor(&self, plan: &OperandPlan) -> u32 {
        let lanes = self.tiling.wave_size;
        let [reads, writes] = self.traffic(plan);
        let cycles =
            |(count, bytes): (u32, u32), banks: u32| count * (ISSUE_CYCLES + lanes * bytes.div_ceil(4) / banks);
        self.loading(plan) + cycles(reads, self.target.lds_banks) + cycles(writes, 32)
    }

    fn accesses(&self, plan: &OperandPlan) -> [Accesses; 2] {
        let threads = 0..self.tiling.threads();
        let reads = plan.fragment_reads(self.tiling);
        let chunks = (0..self.chunks(plan)).flat_map(|chunk| reads.iter().map(move |read| (chunk, read)));
        let corner = [plan.loads.width - 1, plan.loads.lines - 1];
        [
            Accesses {
                threads: threads.clone().map(|thread| plan.read_origin(self.tiling, self.depth_u, thread)).collect(),
                instructions: chunks.map(|(chunk, read)| plan.read_position(self.tiling, chunk, read)).collect(),
            },
            Accesses {
                threads: threads.map(|thread| plan.orient(plan.loads.thread_origin(thread))).collect(),
                instructions: plan
                    .loads
                    .blocks()
                    .map(|[at, line]| plan.orient([at + corner[0], line + corner[1]]))
                    .collect(),
            },
        ]
    }

    /// The best order of rows and padding for one way of loading.
    fn lay_out(&self, plan: &OperandPlan, allowance: u32) -> Option<(Price, OperandPlan)> {
        let accesses = self.accesses(plan);
        let (loading, floor) = (self.loading(plan), Price::as_asked(self.floor(plan)));
        // Tensile's padding is tuned for Tensile's two layouts. In the others it only wins a tie.
        let binding = self.asked_padding().filter(|_| [1, self.depth_u].contains(&plan.lds.group));
        let mut best: Option<(Price, OperandPlan)> = None;
        for (tile, paddings) in self.tiles(plan) {
            let lanes = accesses.each_ref().map(|accesses| &accesses.threads[..self.tiling.wave_size as usize]);
            for padding in paddings.into_iter().filter(|padding| padding.added_to(tile.unpadded_bytes()) <= allowance) {
                let plan = OperandPlan { lds: tile.padded(padding), ..plan.clone() };
                let traffic = self.traffic(&plan);
                let cycles = [false, true].map(|write| {
                    let (count, bytes) = traffic[usize::from(write)];
                    let addresses: Vec<u32> = lanes[usize::from(write)].iter().map(|&at| plan.lds.offset(at)).collect();
                    count * (ISSUE_CYCLES + lds_cycles(self.target, bytes, write, &addresses))
                });
                let padding_replaced = binding.is_some_and(|asked| asked != padding);
                let price = Price { padding_replaced, cycles: loading + cycles[0] + cycles[1] };
                if best.as_ref().is_none_or(|(best, _)| price < *best) && self.serves(&plan, &accesses, traffic[0].1) {
                    if price <= floor || binding == Some(padding) {
                        return Some((price, plan));
                    }
                    best = Some((price, plan));
                }
            }
        }
        best
    }

    /// Whether reads stay aligned, each kind of access needs one address, and the tail can step from chunk to chunk.
    fn serves(&self, plan: &OperandPlan, accesses: &[Accesses; 2], read_bytes: u32) -> bool {
        let reads = &accesses[0].instructions;
        let per_chunk = reads.len() / self.chunks(plan) as usize;
        let stride = |at: usize| plan.lds.offset(reads[at + per_chunk]) - plan.lds.offset(reads[at]);
        plan.lds.alignment() >= read_bytes
            && (0..reads.len() - per_chunk).all(|at| stride(at) == stride(0))
            && accesses.iter().all(|accesses| plan.lds.separates(accesses))
    }

    /// The orders of rows that are worth trying, each with its paddings: the asked one first, then from small to large.
    fn tiles(&self, plan: &OperandPlan) -> Vec<(LdsTile, Vec<Padding>)> {
        let (group, interleave) = (plan.lds.group, self.tiling.interleave[self.axis]);
        let row = group * self.held().bytes();
        let unit = (16 / row).max(1);
        let mut planes = vec![1];
        if group != self.depth_u {
            planes.extend([interleave / unit, plan.orient([plan.loads.width, 1])[0] / unit].iter().filter(|&&n| n > 1));
            planes.dedup();
        }
        let tiles = planes.into_iter().map(|planes| {
            let natural = if group == self.depth_u { row * interleave } else { self.tile()[0] / planes * row };
            let blocks = [natural * 2, natural, 512, 256, 128];
            let own = blocks.into_iter().flat_map(|block| [8, 16, 32, 64].map(|bytes| Padding { block, bytes }));
            let mut own: Vec<Padding> = own.filter(|padding| padding.bytes * 4 <= padding.block).collect();
            own.sort_by_key(|padding| padding.added_to(self.unpadded_bytes()));
            let paddings = self.asked_padding().into_iter().chain([Padding::NONE]).chain(own).collect();
            (LdsTile::new(self.held(), self.tile(), group, if planes > 1 { unit } else { 1 }, planes), paddings)
        });
        tiles.collect()
    }
}

/// Keeping the asked padding comes before any number of cycles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Price {
    padding_replaced: bool,
    cycles: u32,
}

impl Price {
    fn as_asked(cycles: u32) -> Self {
        Self { padding_replaced: false, cycles }
    }
}
