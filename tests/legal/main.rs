//! The passes that make a kernel legal, and the checkers that judge them.

mod allocation;
mod delays;
mod gfx1250;
mod hazards;
mod oracle;
mod programs;
mod verifier;
mod waits;

use tofu::internal::ir::assembly::{Syntax, parse_kernels};
use tofu::internal::ir::{File, Kernel, Tokens, Virtual};
use tofu::internal::isa::Target;

const FAMILIES: [&str; 7] =
    ["gfx908", "gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1201", "gfx1250"];

/// Reads assembly in which a label follows each branch. `@N` after an instruction gives it token N,
/// and `@ordered` that flag. Virtual registers are as large as their uses.
fn kernel(target: &str, text: &str) -> Kernel {
    let code: Vec<&str> = text.lines().map(|line| line.split('@').next().unwrap().trim()).collect();
    let mut kernel =
        parse_kernels(&code.join("\n"), Target::named(target).unwrap()).unwrap().remove(0);
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.ends_with(':'));
    for (inst, line) in kernel.blocks.iter_mut().flat_map(|block| &mut block.insts).zip(lines) {
        for mark in line.split('@').skip(1) {
            inst.tokens =
                inst.tokens.union(mark.trim().parse().map_or(Tokens::ORDERED, Tokens::single));
        }
        for (id, reg) in inst
            .operands
            .iter()
            .filter_map(|operand| Some((operand.reg()?.tuple?.0 as usize, operand.reg()?)))
        {
            let unused = Virtual { file: File::Vector, dwords: 0, arrives_in: None };
            kernel.virtuals.resize(kernel.virtuals.len().max(id + 1), unused);
            let dwords = kernel.virtuals[id].dwords.max(reg.numbers().end as u8);
            kernel.virtuals[id] = Virtual { file: reg.file, dwords, ..unused };
        }
    }
    kernel.main_loop = kernel
        .blocks
        .iter()
        .map(|block| block.label)
        .find(|&label| kernel.label_name(label) == "main");
    kernel
}

fn listing(kernel: &Kernel) -> String {
    let mut lines = Vec::new();
    for block in &kernel.blocks {
        lines.push(format!("{}:", kernel.label_name(block.label)));
        lines.extend(
            block
                .insts
                .iter()
                .map(|inst| format!("  {}", Syntax::of(kernel).text(inst, &kernel.labels))),
        );
    }
    lines.join("\n")
}

/// Runs `pass` on the lines without a `+`, and expects it to add exactly those with one, leaving
/// nothing to report.
#[track_caller]
fn adds(pass: fn(&mut Kernel), target: &str, text: &str) {
    let given: Vec<&str> = text.lines().filter(|line| !line.trim().starts_with('+')).collect();
    let mut result = kernel(target, &given.join("\n"));
    pass(&mut result);
    let (found, expected) = (listing(&result), listing(&kernel(target, &text.replace('+', ""))));
    assert!(found == expected, "expected\n{expected}\nfound\n{found}");
    assert_eq!(tofu::internal::analysis::check(&result), []);
}
