//! The GPUs that are sold with each target, and what their data sheets promise.
//!
//! CUs and cache sizes are from ROCm's GPU specifications, and clocks and memory rates from AMD's
//! product sheets. `docs/time-model.md` says which figures are estimates.

use super::Target;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Product {
    pub name: &'static str,
    target: &'static str,
    pub top_mhz: f64,
    /// The L2 of one XCD.
    pub l2_mib: f64,
    /// The MALL (Infinity Cache), which lies between L2 and memory. Some products have none.
    pub mall_mib: f64,
    pub mall_gbps: f64,
    pub memory_gbps: f64,
}

/// The best-known product of each target: the one whose CUs and XCDs `Target` has.
#[rustfmt::skip]
const PRODUCTS: &[Product] = &[
    //       name                target    MHz     L2   MALL   GB/s     memory
    product("MI100",            "gfx908",  1502.0, 8.0, 0.0,   0.0,     1229.0),
    product("MI250X, one die",  "gfx90a",  1700.0, 8.0, 0.0,   0.0,     1638.0),
    product("MI300X",           "gfx942",  2100.0, 4.0, 256.0, 17200.0, 5300.0),
    product("MI355X",           "gfx950",  2400.0, 4.0, 256.0, 19600.0, 8000.0),
    product("RX 7900 XTX",      "gfx1100", 2500.0, 6.0, 96.0,  3500.0,  960.0),
    product("RX 7800 XT",       "gfx1101", 2430.0, 4.0, 64.0,  2300.0,  624.0),
    product("RX 7600",          "gfx1102", 2655.0, 2.0, 32.0,  1150.0,  288.0),
    product("Radeon 780M",      "gfx1103", 2800.0, 2.0, 0.0,   0.0,     120.0),
    product("Radeon 890M",      "gfx1150", 2900.0, 2.0, 0.0,   0.0,     128.0),
    product("Radeon 8060S",     "gfx1151", 2900.0, 2.0, 32.0,  1150.0,  256.0),
    product("Radeon 860M",      "gfx1152", 3000.0, 1.0, 0.0,   0.0,     128.0),
    product("Radeon 840M",      "gfx1153", 2900.0, 1.0, 0.0,   0.0,     128.0),
    product("RX 9060 XT",       "gfx1200", 3130.0, 4.0, 32.0,  1200.0,  320.0),
    product("RX 9070 XT",       "gfx1201", 2970.0, 8.0, 64.0,  2400.0,  640.0),
    product("gfx1250",          "gfx1250", 2400.0, 24.0, 0.0,  0.0,     19600.0),
];

/// Cut-down products whose XCDs each have far fewer CUs than the best-known one's.
const SPARSE_PRODUCTS: &[SparseProduct] = &[
    SparseProduct { target: "gfx942", compute_units: 80, xcds: 4 },
    SparseProduct { target: "gfx942", compute_units: 64, xcds: 4 },
];

struct SparseProduct {
    target: &'static str,
    compute_units: u32,
    xcds: u32,
}

const fn product(
    name: &'static str,
    target: &'static str,
    top_mhz: f64,
    l2_mib: f64,
    mall_mib: f64,
    mall_gbps: f64,
    memory_gbps: f64,
) -> Product {
    Product { name, target, top_mhz, l2_mib, mall_mib, mall_gbps, memory_gbps }
}

/// What hipBLASLt's logic files begin their names with, where that is not the target's name.
const SCHEDULE_NAMES: &[[&str; 2]] = &[
    ["gfx908", "arcturus"],
    ["gfx90a", "aldebaran"],
    ["gfx942", "aquavanjaram"],
    ["gfx1100", "navi31"],
    ["gfx1101", "navi32"],
    ["gfx1102", "navi33"],
];

impl Target {
    /// Tensile's `ScheduleName`.
    pub fn schedule_name(&self) -> &'static str {
        let row = SCHEDULE_NAMES.iter().find(|[target, _]| *target == self.name);
        row.map_or(self.name, |[_, name]| name)
    }
    pub fn product(&self) -> &'static Product {
        let product = PRODUCTS.iter().find(|product| product.target == self.name);
        product.expect("every target has a row of PRODUCTS")
    }

    /// The XCDs of a smaller product, or of a partition, that has this many CUs.
    pub fn xcds_with(&self, compute_units: u32) -> u32 {
        let sparse = SPARSE_PRODUCTS
            .iter()
            .find(|row| row.target == self.name && row.compute_units == compute_units);
        let in_proportion = compute_units.div_ceil(self.compute_units / self.xcds);
        sparse.map_or(in_proportion.clamp(1, self.xcds), |row| row.xcds)
    }
}
