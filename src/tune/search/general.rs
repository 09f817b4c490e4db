//! The table for sizes that nobody listed: a search's fallback, and all of the default library.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::design::{AUTOMATIC_SPLIT, Launch, Workshop};
use super::{Settings, table};
use crate::gemm::plan::Work;
use crate::tensile::{Parameters, ProblemType, Size};
use crate::tune::model::Model;
use crate::tune::{Candidate, Demand};

/// How much to spend on sizes that nobody listed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Breadth {
    /// The random sizes that the kernels are chosen for.
    pub sizes: usize,
    /// The most kernels that are added for them.
    pub kernels: usize,
    /// What a row must save to be written. With 2, a table has a few hundred.
    pub row_price: f64,
}

impl Breadth {
    pub const FALLBACK: Self = Self { sizes: 60, kernels: 5, row_price: 80.0 };

    /// For a table that is all that a problem type has. More kernels get more rows.
    pub fn of(kernels: usize) -> Self {
        let row_price = 500.0 / (kernels as f64).powf(1.7);
        Self { sizes: (20 * kernels).clamp(40, 600), kernels, row_price }
    }
}

#[derive(Clone, Debug)]
pub struct GeneralRow {
    pub size: Size,
    pub solution: Arc<Candidate>,
}

/// Sizes from 1 to tens of thousands, evenly on a logarithmic scale. Half of them are round, as a
/// network's layers are.
pub fn random_sizes(count: usize, seed: u64) -> Vec<Size> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut size = |_| {
        let is_round = random.bool();
        let mut extent = |least: f64| {
            let extent = (least + random.f64() * (15.0 - least)).exp2() as u32;
            if is_round {
                extent.next_multiple_of(1 << extent.ilog2().saturating_sub(2))
            } else {
                extent
            }
        };
        [extent(0.0), extent(0.0), 1, extent(4.0)]
    };
    (0..count).map(&mut size).collect()
}

/// The sizes that general kernels are chosen for. Large ones take most of any program's time, and
/// would be rare among the random ones alone.
pub(super) fn demands(problem: &ProblemType, breadth: &Breadth) -> Vec<Demand> {
    let mut sizes = random_sizes(breadth.sizes, 1);
    let enlarged = |extent: u32| (f64::from(extent).powf(0.4) as u32 * 256).max(256);
    for (at, size) in sizes.iter_mut().enumerate() {
        let dimensions: &[usize] = match at % 4 {
            0 => &[0, 1, 3],
            1 => &[0, 3],
            _ => &[],
        };
        for &dimension in dimensions {
            size[dimension] = enlarged(size[dimension]);
        }
    }
    sizes.into_iter().map(|size| demand_near(problem, size)).collect()
}

/// A plain call of the least size from this one on that the problem's formats allow.
fn demand_near(problem: &ProblemType, [m, n, batches, k]: Size) -> Demand {
    let [of_m, of_n, of_k] = problem.size_multiples(&Parameters::default());
    let [m, n, k] = [(m, of_m), (n, of_n), (k, of_k)].map(|(size, of)| size.next_multiple_of(of));
    Demand::plain(problem, [m, n, batches, k])
}

/// The launches of a kernel that a table chooses among.
fn launches(kernel: &Candidate, splits: &BTreeSet<i32>) -> Vec<Launch> {
    let mut launches = vec![Launch::PLAIN];
    if matches!(kernel.entry.work, Work::SplitK(_)) && !kernel.entry.problem.grouped {
        // The runtime's own choice follows the size, and so saves many rows.
        let splits = splits.iter().copied().filter(|&split| split > 1).chain([AUTOMATIC_SPLIT]);
        launches.extend(splits.map(|split| Launch { split, ..Launch::PLAIN }));
    }
    launches
}

/// Each kernel comes with the splits that it was best with at some size.
pub(super) fn rows(
    workshop: &Workshop,
    model: &Model,
    kernels: &[(Arc<Candidate>, BTreeSet<i32>)],
    breadth: &Breadth,
) -> Vec<GeneralRow> {
    let mut solutions: Vec<Arc<Candidate>> = Vec::new();
    for (kernel, splits) in kernels {
        for launch in launches(kernel, splits) {
            solutions.extend(workshop.solution(kernel, launch));
        }
    }
    let times = |size: Size| {
        let demand = demand_near(&workshop.problem, size);
        solutions.iter().map(|solution| workshop.time(model, solution, &demand)).collect()
    };
    let rows = table::rows(solutions.len(), breadth.row_price, times).into_iter();
    rows.map(|row| GeneralRow { size: row.size, solution: solutions[row.solution].clone() })
        .collect()
}

/// The same table for another problem type, if the model can't tell their kernels apart. That holds
/// between f16 and bf16, and among the 8-bit floats.
pub fn carried_over(
    rows: &[GeneralRow],
    problem: &ProblemType,
    settings: Settings,
) -> Option<Vec<GeneralRow>> {
    let workshop = Workshop::new(problem.clone(), settings);
    let carry = |row: &GeneralRow| {
        let (theirs, solution) = (&row.solution, workshop.derive(&row.solution.parameters)?);
        (solution.kernel == theirs.kernel && solution.entry.work == theirs.entry.work)
            .then_some(GeneralRow { size: row.size, solution })
    };
    rows.iter().map(carry).collect()
}
