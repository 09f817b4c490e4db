//! Every matrix instruction against a plain triple loop, with its elements where the placement
//! says.

use tofu::internal::emu::{self, Memory};
use tofu::internal::isa::{Fragment, MATRIX_INSTRUCTIONS, MatrixInstruction};
use tofu::internal::layout::Element;

use crate::kernel::{Trial, programs};
use crate::syntax::{one_of_each_family, plain};

/// Each lane has this many bytes for each of D, A, B and C, which are in v0, v32, v64 and v96 on.
const PART: usize = 128;

fn value(matrix: usize, block: u32, row: u32, column: u32) -> f64 {
    fastrand::Rng::with_seed(u64::from(block << 20 | row << 10 | column) << 2 | matrix as u64)
        .i8(-3..=3)
        .into()
}

/// One operand in every lane: `at` gives the element at a block, row and column.
fn lay_out(
    bytes: &mut [u8],
    part: usize,
    element: Element,
    fragments: [&Fragment; 3],
    at: impl Fn(u32, u32, u32) -> f64,
) {
    for (lane, bytes) in (0..).zip(bytes.chunks_mut(4 * PART)) {
        for (slot, out) in (0..fragments[0].slot.size())
            .zip(bytes[part * PART..].chunks_mut(element.bytes() as usize))
        {
            let [block, row, column] = fragments.map(|fragment| fragment.at(lane, slot));
            out.copy_from_slice(&element.encode(at(block, row, column)).to_le_bytes()[..out.len()]);
        }
    }
}

#[test]
fn every_matrix_instruction_multiplies() {
    for syntax in one_of_each_family() {
        let (target, family) = (syntax.target, syntax.target.family);
        let shapes: Vec<&MatrixInstruction> =
            MATRIX_INSTRUCTIONS.iter().filter(|row| row.families.contains(&family)).collect();
        let (zero, wait) = if family.dialect().null_offset {
            ("null", "s_wait_loadcnt 0")
        } else {
            ("0", "s_waitcnt 0")
        };
        let moves = |verb: &str, registers: std::ops::Range<u32>| -> String {
            let one = |first: u32| {
                format!(
                    "buffer_{verb}_dwordx4 v[{first}:{}], v0, s[4:7], {zero} offen offset:{};",
                    first + 3,
                    4 * first
                )
            };
            registers.step_by(4).map(one).collect()
        };
        let body = |shape: &&MatrixInstruction| {
            let mut inst = plain(syntax, shape.opcode);
            inst.operands[0] = inst.operands[3];
            (inst.modifiers.neg, inst.modifiers.formats) = (shape.sign_bits(), shape.formats());
            let result = 96..96 + u32::from(syntax.matrix_dwords(shape.opcode, 0));
            let settle = "v_nop;".repeat(20);
            let each = |form: &str| -> String {
                let moved = result.clone().filter(|_| target.has_separate_agprs);
                moved.map(|number| form.replace('#', &number.to_string())).collect()
            };
            let (move_in, move_out) =
                (each("v_accvgpr_write_b32 a#, v#;"), each("v_accvgpr_read_b32 v#, a#;"));
            format!(
                "v_lshlrev_b32 v0, 9, v0; {} {wait}; {move_in} {settle} {}; {settle} {move_out} \
                 {settle} {}",
                moves("load", 32..128),
                syntax.text(&inst, &[]),
                moves("store", result.clone())
            )
        };
        for (shape, program) in
            shapes.iter().zip(programs(target, &shapes.iter().map(body).collect::<Vec<_>>()))
        {
            let placement = shape.placement(family);
            let inputs = [&placement.input_block, &placement.input_row, &placement.input_k];
            let results =
                [&placement.result_block, &placement.result_row, &placement.result_column];
            let mut bytes = vec![0; 4 * PART * target.wave_size as usize];
            lay_out(&mut bytes, 1, shape.inputs[0], inputs, |block, i, k| value(0, block, i, k));
            lay_out(&mut bytes, 2, shape.inputs[1], inputs, |block, j, k| value(1, block, j, k));
            lay_out(&mut bytes, 3, shape.accumulator, results, |block, i, j| value(2, block, i, j));
            let (mut trial, mut memory) = (Trial::new(target, 1, 1), Memory::new());
            let address = memory.allocate("operands", bytes.len() as u64, 0);
            memory.write(address, &bytes);
            trial.dispatch.kernarg =
                target.raw_buffer(address, bytes.len() as u64).to_le_bytes().to_vec();
            emu::run(&program, &trial.dispatch, &trial.device, &mut memory).unwrap();
            let product = |block, i, j| {
                (0..shape.k).fold(value(2, block, i, j), |sum, k| {
                    sum + value(0, block, i, k) * value(1, block, j, k)
                })
            };
            lay_out(&mut bytes, 3, shape.accumulator, results, product);
            let mut got = vec![0; bytes.len()];
            memory.read(address, &mut got);
            assert!(got == bytes, "{:?} on {}", shape.opcode, target.name);
        }
    }
}
