//! The fitted constants. Most are shares of a data sheet's rate, or cycles, so that one set serves
//! all the products of a family.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut, RangeInclusive};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoEnumIterator};

use crate::isa::Family;

/// Declares each constant once: its meaning, the guess that the built-in fit starts from, and the
/// range that a fit must keep to.
macro_rules! constants {
    ($($(#[doc = $meaning:literal])+ $name:ident = $guess:literal in $range:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[derive(strum::Display, strum::EnumCount, strum::EnumIter)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub enum Constant {
            $($(#[doc = $meaning])+ $name,)*
        }

        impl Constant {
            pub fn meaning(self) -> &'static str {
                match self {
                    $(Self::$name => concat!($($meaning),+).trim_start(),)*
                }
            }

            /// A share ends at 1, which keeps every prediction within the data sheet.
            pub fn range(self) -> RangeInclusive<f64> {
                match self {
                    $(Self::$name => $range,)*
                }
            }
        }

        impl Constants {
            /// Round figures, from no measurement.
            pub const GUESSED: Self = Self([$($guess),*]);
        }
    };
}

constants! {
    /// What any launch costs beyond its workgroups.
    LaunchUs = 2.5 in 0.1..=1000.0;
    /// What the conversion kernel of a split adds to that.
    SecondLaunchUs = 2.5 in 0.1..=1000.0;
    /// The clock under a light load, over the top clock.
    ClockShare = 0.95 in 0.05..=1.0;
    /// The power of all matrix units at full rate, over the power budget.
    MatrixPower = 0.6 in 0.01..=10.0;
    /// The power of all CUs loading at full rate, over the power budget.
    TrafficPower = 1.2 in 0.01..=20.0;
    /// The barriers, waits and branch of one K iteration.
    IterationCycles = 80.0 in 4.0..=4000.0;
    /// What one LDS access adds to a wave's K iteration.
    LdsIssueCycles = 4.0 in 0.1..=200.0;
    /// What one global load adds to it.
    LoadIssueCycles = 12.0 in 0.5..=400.0;
    /// The share of those two that other waves on the SIMD can't hide.
    ExposedIssueShare = 0.3 in 0.01..=1.0;
    /// The usable share of the LDS's bandwidth.
    LdsShare = 0.8 in 0.05..=1.0;
    /// The usable share of a CU's path from L2.
    LoadPathShare = 0.8 in 0.05..=1.0;
    /// The latency of a load that hits in L2, less what the prefetch's slack hides.
    L2LatencyCycles = 300.0 in 20.0..=5000.0;
    /// What a miss in L2 adds, and again a miss in the MALL.
    MissLatencyCycles = 300.0 in 20.0..=5000.0;
    /// The L2's bandwidth, for each CU of the full product.
    L2BytesPerCycle = 35.0 in 2.0..=64.0;
    /// The usable share of the MALL's bandwidth.
    MallShare = 0.5 in 0.02..=1.0;
    /// The usable share of the memory's bandwidth.
    MemoryShare = 0.8 in 0.05..=1.0;
    /// The share of the MALL in which operands last from one launch to the next.
    MallKeptShare = 0.5 in 0.001..=1.0;
    /// The share of half-used cache lines that a power-of-two stride makes a CU load again.
    AliasingShare = 0.5 in 0.01..=1.0;
    /// From a workgroup's start on a tile to its first load, and from its last MFMA to its stores.
    TileCycles = 1200.0 in 50.0..=50000.0;
    /// The part of that in which a wave has the SIMD's issue to itself.
    SetupIssueCycles = 400.0 in 10.0..=20000.0;
    /// The epilogue's cycles for each element of a thread, with stores of one element.
    StoreCycles = 40.0 in 1.0..=2000.0;
    /// What a CU can store.
    StoreBytesPerCycle = 20.0 in 1.0..=64.0;
    /// How much longer the stores of an edge tile take.
    EdgePenalty = 0.5 in 0.01..=10.0;
    /// The wait for one other workgroup's partial tile.
    PeerCycles = 1500.0 in 50.0..=50000.0;
    /// One turn of the tail loop, which is not pipelined.
    TailCycles = 300.0 in 10.0..=20000.0;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "BTreeMap<Constant, f64>", try_from = "BTreeMap<Constant, f64>")]
pub struct Constants([f64; Constant::COUNT]);

impl Constants {
    /// `cargo xtask tuning fit` writes the file, which has a set for each family that AMD has
    /// published measurements of. The others take their nearest relative's.
    pub fn built_in(family: Family) -> Self {
        static FITTED: LazyLock<BTreeMap<String, Constants>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("built_in.json")).expect("a test reads it")
        });
        let measured = match family {
            Family::Cdna1 => Family::Cdna2,
            Family::Cdna4 | Family::Cdna5 => Family::Cdna3,
            Family::Cdna2 | Family::Cdna3 | Family::Rdna3 | Family::Rdna4 => family,
        };
        FITTED[&format!("{measured:?}")]
    }
}

impl Index<Constant> for Constants {
    type Output = f64;

    fn index(&self, constant: Constant) -> &f64 {
        &self.0[constant as usize]
    }
}

impl IndexMut<Constant> for Constants {
    fn index_mut(&mut self, constant: Constant) -> &mut f64 {
        &mut self.0[constant as usize]
    }
}

/// To four digits, which is more than any measurement supports.
impl From<Constants> for BTreeMap<Constant, f64> {
    fn from(constants: Constants) -> Self {
        let rounded = |value: f64| format!("{value:.3e}").parse().unwrap_or(value);
        Constant::iter().map(|constant| (constant, rounded(constants[constant]))).collect()
    }
}

impl TryFrom<BTreeMap<Constant, f64>> for Constants {
    type Error = String;

    fn try_from(values: BTreeMap<Constant, f64>) -> Result<Self, String> {
        let mut constants = Self::GUESSED;
        for constant in Constant::iter() {
            let value = *values.get(&constant).ok_or(format!("{constant} is missing"))?;
            let range = constant.range();
            if !range.contains(&value) {
                let (least, most) = range.into_inner();
                return Err(format!("{constant} is {value}, and must be from {least} to {most}"));
            }
            constants[constant] = value;
        }
        Ok(constants)
    }
}
