//! StreamK's decisions, in the runtime's order: the path, the reduction, the grid, each clamp, and
//! the workspace.

use super::decision::{MOST_PARTIAL_BYTES, slot_bytes};
use super::{Host, Refusal, TileScheduling};
use crate::gemm::abi::{Contract, StreamKContract, words};
use crate::gemm::plan::{Fixup, StreamK, StreamKMode};
use crate::runtime::library::{Call, Entry};

/// The value of `TENSILE_STREAMK_DYNAMIC_GRID` that asks for the full model, and the default.
const MODEL: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    /// Whole tiles first; then the iterations of the last `split_tiles` are dealt evenly, and meet
    /// in the kernel.
    Static { split_tiles: u32 },
    /// Each tile has `parts` workgroups, and a conversion kernel adds their slabs.
    Parallel { parts: u32 },
    /// Items come from queues: a whole tile, or one of the `parts` of each of the last
    /// `split_tiles`.
    Dynamic { split_tiles: u32, parts: u32, part_iterations: u32, items: u32 },
}

/// The rules that fired, whether or not they changed the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fallbacks {
    pub fixed_grid: bool,
    /// The counts were too large for the fixup's divisions, or the grid for a launch.
    pub tree_bounds: bool,
    pub flag_region: bool,
    /// A launch in clusters has a workgroup for each tile.
    pub cluster: bool,
    pub workspace: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreamKDecision {
    pub path: Path,
    /// What chose between the static and the dynamic path.
    pub path_reason: &'static str,
    pub tiles: u32,
    pub iterations: u32,
    /// The grid before any clamp, before the workspace was considered, and in the end.
    pub selected: u32,
    pub pre_fallback: u32,
    pub grid: u32,
    pub fallbacks: Fallbacks,
    /// The bytes of partial tiles that `pre_fallback` workgroups need, and that the launch does.
    pub ideal: u64,
    pub required: u64,
}

/// The inputs of the decisions.
#[derive(Clone, Copy)]
struct Job<'a> {
    host: &'a Host,
    contract: &'a StreamKContract,
    fixup: Fixup,
    threads: u64,
    tiles: u64,
    iterations: u64,
    batches: u32,
    occupancy: u64,
    slot: u64,
    /// The compute units, capped by the caller's target.
    units: u64,
}

/// How the parts of a tile meet, before the numbers are known.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Static,
    Parallel,
    Dynamic,
}

pub(super) fn decide(
    entry: &Entry,
    work: StreamK,
    call: &Call,
    host: &Host,
) -> Result<StreamKDecision, Refusal> {
    let job = Job::new(entry, work, call, host);
    if job.tiles >= 1 << 30 {
        return Err(Refusal::TooManyTiles);
    }
    let (dynamic, path_reason) = job.takes_queues(work.mode);
    let queues = words::queues(entry.target);
    if dynamic && host.device.xcds != queues {
        return Err(Refusal::Xcds { queues, xcds: host.device.xcds });
    }
    let flags = u64::from(
        words::FLAG_WORDS - if dynamic { queues * words::QUEUE_COUNTER_STRIDE / 4 } else { 0 },
    );
    let (way, selected) = job.way_and_grid(dynamic);
    // The model of the grid keeps within the workspace by itself, before any rule below can fire.
    let unlimited = Host { workspace: u64::MAX, ..*host };
    let (_, wanted) = Job { host: &unlimited, ..job }.way_and_grid(dynamic);
    let (clamped, mut fallbacks) = job.clamped(selected, way, flags);
    fallbacks.cluster = entry.cluster.is_some();
    let pre_fallback = if fallbacks.cluster { job.tiles } else { clamped };
    let queue = dynamic.then(|| job.queue(host.variables.tiles.unwrap_or(0), flags)).transpose()?;
    let ideal = job.partial_bytes(way, queue, pre_fallback);
    fallbacks.workspace = ideal > host.workspace;
    let (selected, ideal) = if wanted == selected {
        (selected, ideal)
    } else {
        fallbacks.workspace = true;
        (wanted, job.partial_bytes(way, queue, wanted))
    };
    let (mut grid, required) =
        if fallbacks.workspace { (job.tiles, 0) } else { (pre_fallback, ideal) };
    // One workgroup a tile can be more than a launch holds. Dividing the tiles evenly still splits
    // none.
    if job.contract.bounds_grid
        && !fallbacks.cluster
        && grid == job.tiles
        && grid * job.threads >= 1 << 32
    {
        (fallbacks.tree_bounds, grid) = (true, job.units * job.occupancy);
    }
    let path = match queue {
        Some(_) if fallbacks.workspace => job.queue(0, flags)?,
        Some(queue) => queue,
        None if way == Way::Parallel && !fallbacks.workspace => {
            Path::Parallel { parts: (grid / job.tiles) as u32 }
        }
        None => Path::Static { split_tiles: job.split_tiles(grid, required) as u32 },
    };
    let [tiles, iterations, selected, pre_fallback, grid] =
        [job.tiles, job.iterations, selected, pre_fallback, grid].map(|n| n as u32);
    Ok(StreamKDecision {
        path,
        path_reason,
        tiles,
        iterations,
        selected,
        pre_fallback,
        grid,
        fallbacks,
        ideal,
        required,
    })
}

impl<'a> Job<'a> {
    fn new(entry: &Entry, work: StreamK, call: &Call, host: &'a Host) -> Self {
        let cap = if host.unit_target == 0 { u32::MAX } else { host.unit_target };
        Self {
            host,
            contract: &Contract::of(entry.runtime).stream_k,
            fixup: work.fixup,
            threads: entry.threads.into(),
            tiles: call.shape.tiles(entry.macro_tile).max(1),
            iterations: call.shape.k.div_ceil(entry.depth_u).max(1).into(),
            batches: call.shape.batches,
            occupancy: entry.occupancy.max(1).into(),
            slot: if work.fixup == Fixup::Atomic { 0 } else { slot_bytes(entry) },
            units: host.device.compute_units.min(cap).max(1).into(),
        }
    }

    /// Whether the parts of a tile meet in the workspace.
    fn has_slots(&self) -> bool {
        matches!(self.fixup, Fixup::Linear | Fixup::Tree)
    }

    fn way_and_grid(&self, dynamic: bool) -> (Way, u64) {
        if dynamic {
            return (Way::Dynamic, self.selected_grid(Way::Dynamic));
        }
        let parallel =
            self.has_slots() && !self.host.variables.data_parallel && self.reduces_in_parallel();
        let grid = self.selected_grid(if parallel { Way::Parallel } else { Way::Static });
        let least_parts = self.contract.least_parallel_parts;
        (
            if parallel && grid / self.tiles >= least_parts { Way::Parallel } else { Way::Static },
            grid,
        )
    }

    /// The grid within what the fixup's divisions and its `flags` can take, and the rules that
    /// fired.
    fn clamped(&self, selected: u64, way: Way, flags: u64) -> (u64, Fallbacks) {
        let fixed = Fallbacks {
            fixed_grid: self.host.variables.fixed_grid.is_some(),
            ..Fallbacks::default()
        };
        if way == Way::Parallel || !self.contract.bounds_grid {
            return (selected, fixed);
        }
        let total = self.tiles * self.iterations;
        if self.iterations >= 1 << 16 || total / selected >= 1 << 16 || total >= 1 << 24 {
            return (self.tiles, Fallbacks { tree_bounds: true, ..fixed });
        }
        if self.has_slots() && !self.tiles.is_multiple_of(selected) && selected > flags {
            return (flags, Fallbacks { flag_region: true, ..fixed });
        }
        (selected, fixed)
    }

    fn partial_bytes(&self, way: Way, queue: Option<Path>, grid: u64) -> u64 {
        match queue {
            Some(Path::Dynamic { split_tiles: split @ 1.., parts, .. }) => {
                u64::from(split * parts) * self.slot
            }
            _ if way == Way::Parallel || (self.has_slots() && !self.tiles.is_multiple_of(grid)) => {
                grid * self.slot
            }
            _ => 0,
        }
    }

    fn takes_queues(&self, mode: StreamKMode) -> (bool, &'static str) {
        let Host { device, scheduling, unit_target, variables, .. } = self.host;
        match (mode, variables.force_dynamic, scheduling) {
            (StreamKMode::Static | StreamKMode::Dynamic, ..) => {
                (mode == StreamKMode::Dynamic, "the kernel has no other")
            }
            (_, Some(dynamic), _) => (dynamic, "TENSILE_STREAMK5_FORCE_MODE says so"),
            (_, _, TileScheduling::On) => (true, "tile scheduling is on"),
            (_, _, TileScheduling::Off) if *unit_target == 0 => (false, "tile scheduling is off"),
            _ => {
                // Queues pay off where other work takes part of the device and each unit has many
                // tiles.
                let shared = self.contract.queues_by_heuristic.contains(&device.target.family)
                    && (1..device.compute_units).contains(unit_target);
                let busy =
                    self.occupancy <= 3 || self.tiles as f64 / f64::from(*unit_target) > 8.41;
                (shared && self.tiles > 480 && busy, "by the heuristic")
            }
        }
    }

    fn reduces_in_parallel(&self) -> bool {
        let most_tiles =
            self.contract.parallel_tiles.map_or(self.units / 4, |most| most.min(self.units - 1));
        self.host.variables.dynamic_grid.unwrap_or(MODEL) == MODEL
            && self.iterations >= self.host.parallel_from.into()
            && self.tiles <= most_tiles
    }

    fn selected_grid(&self, way: Way) -> u64 {
        let variables = &self.host.variables;
        let all = u64::from(self.host.device.compute_units.max(1));
        let most = variables.max_cus.map_or(u64::MAX, u64::from);
        let units = self.units.min(most);
        match (variables.fixed_grid, variables.dynamic_grid.unwrap_or(MODEL)) {
            // Nothing is reserved for partial tiles, so no other grid is safe.
            _ if variables.data_parallel => self.tiles,
            (Some(grid), _) => grid.into(),
            (_, 0) if variables.max_cus.is_some() => all.min(most),
            (_, 0) => all * u64::from(variables.grid_multiplier.unwrap_or(1)),
            _ if way == Way::Dynamic => self.tiles.min(all * self.occupancy.min(3)).min(most),
            (_, 1) => units.min(self.tiles),
            (_, 4) => self.tiles,
            (_, 7..) => units,
            _ => self.modelled_grid(units, units < all, way),
        }
    }

    fn modelled_grid(&self, units: u64, capped: bool, way: Way) -> u64 {
        let Self { tiles, iterations, .. } = *self;
        let grid = match tiles.cmp(&units) {
            std::cmp::Ordering::Greater => {
                self.several_tiles_each(units).unwrap_or(if capped { units } else { tiles })
            }
            _ if way == Way::Parallel => tiles * (units / tiles).min(iterations / 8).max(1),
            _ => {
                let fits = |parts: &u64| tiles * parts <= units && iterations / parts >= 8;
                tiles * [16, 12, 8, 6, 4, 3, 2].into_iter().find(fits).unwrap_or(1)
            }
        };
        if tiles % grid != 0 && grid * self.slot > self.host.workspace {
            return tiles;
        }
        // Nearly full rounds of whole tiles beat a split that ends within tiles.
        let whole_tiles_win = match iterations {
            1 => grid > 2 * units,
            _ => {
                5 * tiles >= 4 * tiles.next_multiple_of(units)
                    && (tiles * iterations / grid) % iterations != 0
            }
        };
        if self.contract.refines_grid
            && tiles > units
            && grid < tiles
            && self.batches == 1
            && whole_tiles_win
        {
            tiles
        } else {
            grid
        }
    }

    /// A resident grid that gives each workgroup some tiles and a simple fraction of one.
    fn several_tiles_each(&self, units: u64) -> Option<u64> {
        let resident = units * self.occupancy;
        let whole = (self.tiles / resident).max(self.contract.refines_grid.into()) as f64;
        let fractions = [0.0, 1.0 / 2.0, 1.0 / 8.0, 1.0 / 5.0, 1.0 / 4.0, 1.0 / 3.0];
        let mut grids = fractions
            .into_iter()
            .map(|fraction| (self.tiles as f64 / (whole + fraction) + 0.5) as u64);
        grids.find(|&grid| {
            grid <= resident
                && (self.tiles.is_multiple_of(grid) || grid * self.slot <= MOST_PARTIAL_BYTES)
        })
    }

    /// The tiles whose steps are dealt evenly, given the bytes that there are for partial tiles.
    fn split_tiles(&self, grid: u64, partial_bytes: u64) -> u64 {
        let full = u64::from(self.host.variables.full_tiles.unwrap_or(1));
        match self.fixup {
            Fixup::NeverSplit => 0,
            _ if self.tiles.is_multiple_of(grid) => grid,
            _ if self.has_slots() && partial_bytes == 0 => 0,
            _ => self.tiles.min(grid * full + self.tiles % grid),
        }
    }

    fn queue(&self, split_tiles: u32, flags: u64) -> Result<Path, Refusal> {
        let (tiles, iterations) = (self.tiles as u32, self.iterations as u32);
        let part_iterations = iterations.div_ceil(self.host.variables.split.unwrap_or(2));
        let parts = iterations.div_ceil(part_iterations);
        let slots = u64::from(split_tiles) * u64::from(parts);
        match () {
            () if split_tiles > tiles => {
                Err(Refusal::TooManySplitTiles { split: split_tiles, tiles })
            }
            () if slots > flags => Err(Refusal::TooManyFlags { needs: slots, has: flags as u32 }),
            () => Ok(Path::Dynamic {
                split_tiles,
                parts,
                part_iterations,
                items: tiles - split_tiles + slots as u32,
            }),
        }
    }
}
