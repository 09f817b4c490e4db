//! Assembly text becomes a code object on every target, and bundles read back.

use proptest::prelude::*;
use tofu::{
    abi::Block,
    emit::{Assembling, Listing, Toolchain, bundle, compress, kernel_sizes, unbundle},
    input::{ProblemType, Runtime},
    ir::{Kernel, assembly::parse_kernels},
    isa::{Architecture, TARGETS, Target},
    layout::Element,
    solution::Work,
};

fn listing(target: &'static Target, names: &[&str]) -> Listing {
    let problem = ProblemType::plain(Element::F16, Element::F16, [false; 2]);
    let mut listing = Listing::default();
    for name in names {
        let kernel = parse_kernels("k:\nagain:\nv_mov_b32 v1, s0\ns_cbranch_scc1 again\ns_endpgm\n", target).unwrap();
        let kernel = Kernel { name: (*name).into(), ..kernel[0].clone() };
        listing.add(&kernel, &Block::gemm(&problem, Work::DataParallel, Runtime::V7_1), true);
    }
    listing
}

fn how(architecture: &Architecture) -> Assembling<'_> {
    Assembling { architecture, wave_size: architecture.target.wave_size, version: 4 }
}

#[test]
fn kernels_share_a_file_on_every_target() {
    for target in TARGETS {
        let (tools, architecture) = (Toolchain::find(None, target).unwrap(), target.into());
        let elf =
            tools.code_object(&listing(target, &["one", "two"]).text(&architecture, 4), how(&architecture)).unwrap();
        assert_eq!(kernel_sizes(&elf).unwrap(), [("one".into(), 12), ("two".into(), 12)].into(), "{}", target.name);
    }
}

#[test]
fn an_assembler_error_is_traced_to_its_kernel() {
    let architecture: Architecture = "gfx942".parse().unwrap();
    let listing = listing(architecture.target, &["one", "two", "three"]);
    let text = listing.text(&architecture, 4).replace("two:", "two: nonsense");
    let error = Toolchain::find(None, architecture.target).unwrap().assemble(&text, how(&architecture)).unwrap_err();
    assert_eq!(listing.kernel_at(error.line().unwrap()), Some(1), "{error}");
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn bundles_read_back_and_damaged_ones_never_panic(
        payload in prop::collection::vec(any::<u8>(), 0..200),
        damage in prop::collection::vec((0..160usize, any::<u8>()), 1..4),
        kept in 0..5000usize,
    ) {
        let plain = bundle(&payload, &"gfx90a:xnack-".parse().unwrap());
        for mut bytes in [compress(&plain).unwrap(), plain] {
            prop_assert_eq!(&*unbundle(&bytes).unwrap(), &payload[..]);
            let length = bytes.len();
            damage.iter().for_each(|&(at, byte)| bytes[at % length] = byte);
            bytes.truncate(kept);
            let _ = unbundle(&bytes).map(|elf| kernel_sizes(&elf));
        }
    }
}
