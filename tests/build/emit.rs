//! Assembly text becomes a code object on every target, and bundles read back.

use proptest::prelude::*;
use tofu::internal::emit::{
    AssemblerOptions, Listing, Toolchain, bundle, compress, kernel_sizes, unbundle,
};
use tofu::internal::gemm::abi::KernargLayout;
use tofu::internal::gemm::plan::Work;
use tofu::internal::ir::{Kernel, assembly::parse_kernels};
use tofu::internal::isa::{Architecture, TARGETS, Target};
use tofu::internal::layout::Element;
use tofu::internal::tensile::{ProblemType, Runtime};

use crate::common::{Desk, logic, small_logic};

fn arguments() -> KernargLayout {
    KernargLayout::gemm(
        &ProblemType::plain(Element::F16, Element::F16, [false; 2]),
        Work::DataParallel,
        Runtime::V7_1,
    )
}

fn listing(target: &'static Target, names: &[&str]) -> Listing {
    let mut listing = Listing::default();
    for name in names {
        let kernel =
            parse_kernels("k:\nagain:\nv_mov_b32 v1, s0\ns_cbranch_scc1 again\ns_endpgm\n", target)
                .unwrap();
        let kernel = Kernel { name: (*name).into(), ..kernel[0].clone() };
        listing.add(&kernel, &arguments().fields(), true);
    }
    listing
}

fn how(architecture: &Architecture) -> AssemblerOptions<'_> {
    AssemblerOptions { architecture, wave_size: architecture.target.wave_size, version: 4 }
}

#[test]
fn kernels_share_a_file_on_every_target() {
    for target in TARGETS {
        let (tools, architecture) = (Toolchain::find(None, target).unwrap(), target.into());
        let elf = tools
            .code_object(
                &listing(target, &["one", "two"]).text(&architecture, 4),
                how(&architecture),
            )
            .unwrap();
        assert_eq!(
            kernel_sizes(&elf).unwrap(),
            [("one".into(), 12), ("two".into(), 12)].into(),
            "{}",
            target.name
        );
    }
}

#[test]
fn an_assembler_error_is_traced_to_its_kernel() {
    let (rdna, cdna) =
        (Target::named("gfx1100").unwrap(), Architecture::from(Target::named("gfx942").unwrap()));
    let mut listing = listing(cdna.target, &["one"]);
    let foreign =
        Kernel { name: "two".into(), ..parse_kernels("s_delay_alu 1", rdna).unwrap().remove(0) };
    listing.add(&foreign, &arguments().fields(), false);
    let error = Toolchain::find(None, cdna.target)
        .unwrap()
        .assemble_listing(&listing, how(&cdna))
        .unwrap_err();
    assert_eq!(error.kernel.as_deref(), Some("two"), "{error}");
}

/// A build gives the assembler each distinct instruction once, and `assembly/` has them all.
#[test]
fn a_shipped_kernel_has_the_bytes_of_its_listing_on_every_family() {
    let desk = Desk::with(&[]);
    let [clang, ..] = desk.toolchain();
    desk.script("clang", &format!("tee -a given | '{clang}' \"$@\""));
    for target in Target::USUAL {
        let k = if target.name == "gfx1250" { 32 } else { 16 };
        let solution = format!(
            "DepthU: 64, PrefetchGlobalRead: 2, MatrixInstruction: [16, 16, {k}, 1], MIWaveTile: \
             [3, 2]"
        );
        desk.write(
            "a.yaml",
            logic(target.name, "UseBias: 1, Activation: true, ActivationType: all", &[&solution]),
        );
        desk.write("given", "");
        desk.run("a.yaml out --keep-build-tmp --runtime 2026 --jobs 1 --cxx-compiler ./clang")
            .ends(0, &[]);
        let text = String::from_utf8(desk.files("out/assembly").pop_first().unwrap().1).unwrap();
        let plain =
            Toolchain::find(None, target).unwrap().code_object(&text, how(&target.into())).unwrap();
        let (_, shipped) =
            desk.files("out/library").into_iter().find(|(name, _)| name.ends_with(".co")).unwrap();
        assert!(*unbundle(&shipped).unwrap() == plain, "{}", target.name);
        let given = std::fs::read_to_string(desk.path("given")).unwrap();
        assert_eq!(
            given.matches(".globl Cijk").count(),
            1,
            "{}: a size was not the one expected",
            target.name
        );
    }
}

#[test]
fn an_assembler_that_chooses_other_encodings_is_given_the_whole_text() {
    let desk = Desk::with(&[("a.yaml", &small_logic())]);
    let [clang, ..] = desk.toolchain();
    desk.script(
        "clang",
        &format!("sed -E 's/v_(lshlrev_b32|lshrrev_b32) /v_\\1_e64 /' | '{clang}' \"$@\""),
    );
    desk.run("a.yaml usual").ends(0, &[]);
    desk.run("a.yaml longer --no-cache --verify --cxx-compiler ./clang")
        .ends(0, &["Verified 2 kernels"]);
    let bytes = |out: &str| desk.column(out, "code_bytes")[0].as_u64();
    assert!(bytes("longer") > bytes("usual"));
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn bundles_read_back_and_damaged_ones_never_panic(
        payload in prop::collection::vec(any::<u8>(), 0..200),
        damage in prop::collection::vec((0..160usize, any::<u8>()), 1..4),
        kept in 0..5000usize,
    ) {
        let plain = bundle(payload.clone(), &"gfx90a:xnack-".parse().unwrap());
        for mut bytes in [compress(&plain).unwrap(), plain] {
            prop_assert_eq!(&*unbundle(&bytes).unwrap(), &payload[..]);
            let length = bytes.len();
            damage.iter().for_each(|&(at, byte)| bytes[at % length] = byte);
            bytes.truncate(kept);
            let _ = unbundle(&bytes).map(|elf| kernel_sizes(&elf));
        }
    }
}
