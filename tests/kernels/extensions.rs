//! The check of softmax, layernorm and amax can fail. `tests/build` runs it on every family.

use tofu::build::Workbench;
use tofu::internal::check::verify_extension;
use tofu::internal::compile;
use tofu::internal::emit::Listing;
use tofu::internal::isa::{Opcode, Target};
use tofu::internal::layout::Element::{F16, F32};
use tofu::internal::ops::Extension;

#[test]
fn a_wrong_reduction_is_caught_in_each_operation() {
    let target = Target::named("gfx942").unwrap();
    let bench = Workbench::new(target).unwrap();
    for (extension, reduction) in [
        (Extension::Softmax { columns: 64 }, Opcode::VAddF32),
        (Extension::LayerNorm { vectors: 4 }, Opcode::VAddF32),
        (Extension::Amax { input: F32, output: F16 }, Opcode::VMaxF32),
    ] {
        let options = Default::default();
        let compiler = compile::Compiler { options: &options, clock: &Default::default() };
        let mut kernel = compiler.extension(extension, target).unwrap().kernel;
        let verdict = |kernel: &_| {
            let mut listing = Listing::default();
            listing.add(kernel, &extension.kernargs(), false);
            let code = bench.load(&listing.text(&target.into(), 4)).unwrap();
            verify_extension(&code.kernel(&extension.name()).unwrap(), extension)
        };
        verdict(&kernel).unwrap();
        let insts = kernel.blocks.iter_mut().flat_map(|block| &mut block.insts);
        insts.filter(|inst| inst.opcode == reduction).last().unwrap().opcode = Opcode::VMulF32;
        let failure = verdict(&kernel).unwrap_err();
        assert!(failure.contains("wrong"), "{failure}");
    }
}
