//! Random programs on virtual registers, with branches, nested loops and routines, and a dull
//! interpreter for them.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use fastrand::Rng;
use tofu::internal::ir::{Block, File, Inst, Kernel, Label, Operand, Reg, Tokens};
use tofu::internal::isa::{Flow, MATRIX_INSTRUCTIONS, Opcode, Opcode::*, Target, Unit};

struct Generator {
    rng: Rng,
    kernel: Kernel,
    /// The tuples that are written on every path to here.
    written: Vec<Reg>,
    /// Each routine's label and return address.
    routines: Vec<(Label, Reg)>,
}

pub fn random(target: &str, seed: u64) -> Kernel {
    let kernel = Kernel::new("random".into(), Target::named(target).unwrap());
    let mut maker =
        Generator { rng: Rng::with_seed(seed), kernel, written: Vec::new(), routines: Vec::new() };
    maker.start_block();
    for (file, dwords) in [(File::Scalar, 2), (File::Vector, 1)] {
        maker.written.push(maker.kernel.new_virtual(file, dwords));
        maker.kernel.virtuals.last_mut().unwrap().arrives_in = Some(0);
    }
    maker.straight(6);
    let shared = maker.written.clone();
    for _ in 0..2 {
        maker
            .routines
            .push((maker.kernel.new_label("routine"), maker.kernel.new_virtual(File::Scalar, 2)));
    }
    maker.statements(3, 5);
    maker.emit(SEndpgm, &[]);
    // The later routine may call the earlier.
    while let Some((label, link)) = maker.routines.pop() {
        maker.written.clone_from(&shared);
        maker.place(label);
        maker.statements(1, 2);
        maker.emit(SSetpcB64, &[link.into()]);
    }
    maker.kernel
}

impl Generator {
    fn place(&mut self, label: Label) {
        self.kernel.blocks.push(Block { label, region: None, insts: Vec::new() });
    }

    fn start_block(&mut self) -> Label {
        let label = self.kernel.new_label("block");
        self.place(label);
        label
    }

    fn emit(&mut self, opcode: Opcode, operands: &[Operand]) -> &mut Inst {
        let insts = &mut self.kernel.blocks.last_mut().unwrap().insts;
        insts.push(Inst::new(opcode, operands));
        insts.last_mut().unwrap()
    }

    fn branch(&mut self, label: Label) {
        let flag = self.source(File::Scalar, 1);
        self.emit(SCmpEqU32, &[flag, 0.into()]);
        self.emit(SCbranchScc1, &[label.into()]);
        self.start_block();
    }

    fn statements(&mut self, depth: u32, count: u32) {
        for _ in 0..count {
            match self.rng.u32(..if depth == 0 { 1 } else { 5 }) {
                1 => {
                    let (past, before) = (self.kernel.new_label("past"), self.written.clone());
                    self.branch(past);
                    self.statements(depth - 1, 2);
                    self.written = before;
                    self.place(past);
                }
                2 => {
                    let top = self.start_block();
                    self.statements(depth - 1, 2);
                    if self.kernel.blocks.last().unwrap().label == top {
                        self.kernel.main_loop = Some(top);
                    }
                    self.branch(top);
                }
                3 if !self.routines.is_empty() => {
                    let (label, link) = self.routines[self.rng.usize(..self.routines.len())];
                    self.emit(SCallB64, &[link.into(), label.into()]);
                    self.start_block();
                }
                _ => {
                    let count = self.rng.u32(1..12);
                    self.straight(count);
                }
            }
        }
    }

    /// An aligned part of one of the last few tuples that are wide enough.
    fn part(&mut self, file: File, dwords: u32) -> Option<Reg> {
        let wide = self
            .written
            .iter()
            .rev()
            .filter(|reg| reg.file == file && u32::from(reg.dwords) >= dwords);
        let tuple = *self.rng.choice(wide.take(6).collect::<Vec<_>>())?;
        Some(tuple.part(self.rng.u32(..u32::from(tuple.dwords) / dwords) * dwords, dwords))
    }

    fn source(&mut self, file: File, dwords: u32) -> Operand {
        let fresh = self.rng.u32(..8) == 0;
        self.part(file, dwords)
            .filter(|_| !fresh)
            .unwrap_or_else(|| self.built_by_parts(file, dwords))
            .into()
    }

    fn built_by_parts(&mut self, file: File, dwords: u32) -> Reg {
        let tuple = self.kernel.new_virtual(file, dwords);
        for dword in 0..dwords {
            let from =
                self.part(if file == File::Scalar { file } else { File::Vector }, 1).unwrap();
            self.emit(
                [SMovB32, VMovB32, VAccvgprWriteB32][file as usize],
                &[tuple.dword(dword).into(), from.into()],
            );
        }
        self.written.push(tuple);
        tuple
    }

    /// Emits an instruction whose result is a new tuple, or part of an old one that is none of its
    /// sources.
    fn compute(
        &mut self,
        opcode: Opcode,
        file: File,
        dwords: u32,
        sources: &[Operand],
    ) -> &mut Inst {
        let apart = |reg: &Reg| {
            sources.iter().all(|source| source.reg().is_none_or(|source| !source.overlaps(*reg)))
        };
        let old = self.part(file, dwords).filter(apart).filter(|_| self.rng.bool());
        let result = old.unwrap_or_else(|| self.kernel.new_virtual(file, dwords));
        self.written.extend(Some(result).filter(|_| old.is_none()));
        self.emit(opcode, &[&[result.into()], sources].concat())
    }

    fn straight(&mut self, count: u32) {
        use File::{Scalar, Vector};
        for _ in 0..count {
            let (v, w, s) =
                (self.source(Vector, 1), self.source(Vector, 1), self.source(Scalar, 1));
            let (wide, tokens) = (self.rng.usize(..3), Tokens::single(self.rng.u32(..2)));
            let dwords = 1 << wide;
            match self.rng.u32(..16) {
                0 => _ = self.compute(VAddU32, Vector, 1, &[s, v]),
                1 => _ = self.compute(VRcpF32, Vector, 1, &[v]),
                2 => _ = self.compute(SAddU32, Scalar, 1, &[s, 1.into()]),
                3 => _ = self.compute(VReadfirstlaneB32, Scalar, 1, &[v]),
                4 => {
                    self.emit(VCmpLtU32, &[Reg::VCC.into(), v, w]);
                    self.compute(VCndmaskB32, Vector, 1, &[v, w, Reg::VCC.into()]);
                }
                5 => {
                    let base = self.source(Scalar, 2);
                    self.compute(
                        [SLoadB32, SLoadB64, SLoadB128][wide],
                        Scalar,
                        dwords,
                        &[base, 0.into()],
                    );
                }
                6 | 7 => {
                    let sources = [v, self.source(Scalar, 4), s];
                    let opcode = [BufferLoadB32, BufferLoadB64, BufferLoadB128][wide];
                    self.compute(opcode, Vector, dwords, &sources).tokens = Tokens::single(2);
                }
                8 | 9 => {
                    self.compute([DsReadB32, DsReadB64, DsReadB128][wide], Vector, dwords, &[v])
                        .tokens = tokens
                }
                10 => {
                    let data = self.source(Vector, dwords);
                    self.emit([DsWriteB32, DsWriteB64, DsWriteB128][wide], &[v, data]).tokens =
                        tokens;
                }
                11 => {
                    let operands =
                        [self.source(Vector, dwords), v, self.source(Scalar, 4), 0.into()];
                    let flag = if self.rng.u32(..4) == 0 { Tokens::ORDERED } else { Tokens::NONE };
                    let opcode = [BufferStoreB32, BufferStoreB64, BufferStoreB128][wide];
                    self.emit(opcode, &operands).tokens = Tokens::single(3).union(flag);
                }
                12 => self.barrier(tokens),
                13 => _ = self.compute(VMovB32, Vector, 1, &[v]),
                _ => self.matrix(),
            }
        }
    }

    fn barrier(&mut self, tokens: Tokens) {
        let tokens = tokens.union(if self.rng.bool() { Tokens::single(3) } else { Tokens::NONE });
        if SBarrier.info().name(self.kernel.target.family).is_some() {
            self.emit(SBarrier, &[]).tokens = tokens;
        } else {
            for opcode in [SBarrierSignal, SBarrierWait] {
                self.emit(opcode, &[(-1).into()]).tokens = tokens;
            }
        }
    }

    fn matrix(&mut self) {
        let target = self.kernel.target;
        let rows = MATRIX_INSTRUCTIONS.iter().filter(|row| row.families.contains(&target.family));
        let row =
            rows.into_iter().find(|row| row.side == 16 && row.inputs[0].bits() == 16).unwrap();
        let placement = row.placement(target.family);
        let (inputs, dwords) =
            (placement.input_k.slot.size() / 2, placement.result_row.slot.size());
        let [a, b] = [(); 2].map(|()| self.source(File::Vector, inputs));
        let in_agprs = target.has_separate_agprs || target.agprs > 0 && self.rng.bool();
        let file = if in_agprs { File::Accumulator } else { File::Vector };
        let apart = |tile: &Reg| [a, b].iter().all(|input| !input.reg().unwrap().overlaps(*tile));
        match self.part(file, dwords).filter(apart).filter(|_| self.rng.bool()) {
            Some(tile) => self.emit(row.opcode, &[tile.into(), a, b, tile.into()]),
            // There, C can't be a constant.
            None if target.has_separate_agprs => {
                let (tile, value) =
                    (self.kernel.new_virtual(file, dwords), self.source(File::Vector, 1));
                for dword in 0..dwords {
                    self.emit(VAccvgprWriteB32, &[tile.dword(dword).into(), value]);
                }
                self.written.push(tile);
                self.emit(row.opcode, &[tile.into(), a, b, tile.into()])
            }
            None => self.compute(row.opcode, file, dwords, &[a, b, 0.into()]),
        };
        if let Some(dword) = self.part(File::Accumulator, 1) {
            self.compute(VAccvgprReadB32, File::Vector, 1, &[dword.into()]);
        }
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Follows one path, on which each result is a hash of what went into it. Gives those of all
/// instructions but moves.
pub fn trace(kernel: &Kernel, seed: u64) -> Vec<u64> {
    let dwords = |reg: Reg| (0..reg.dwords.into()).map(move |dword| reg.dword(dword));
    let mut values: HashMap<Reg, u64> = HashMap::new();
    let initial = |reg: Reg| {
        let arrival =
            reg.tuple.map_or(Some(0), |tuple| kernel.virtuals[tuple.0 as usize].arrives_in);
        hash((reg.file, arrival.expect("the program reads only what it wrote") + reg.first))
    };
    let (mut rng, mut trace, mut returns, mut block) =
        (Rng::with_seed(seed), Vec::new(), Vec::new(), 0);
    for _ in 0..300 {
        let mut next = block + 1;
        for inst in &kernel.blocks[block].insts {
            if matches!(inst.unit(), Unit::Matrix | Unit::VectorLoad | Unit::ScalarLoad) {
                let unread = inst.writes().filter(|result| {
                    inst.unit() != Unit::Matrix || inst.operands[3] != (*result).into()
                });
                values.extend(unread.flat_map(dwords).map(|dword| (dword, 0)));
            }
            let read = inst
                .reads()
                .flat_map(dwords)
                .map(|dword| values.get(&dword).copied().unwrap_or_else(|| initial(dword)));
            let read: Vec<u64> = read.collect();
            if matches!(inst.opcode, SMovB32 | VMovB32) && inst.operands[1].reg().is_some() {
                values.insert(inst.operands[0].reg().unwrap(), read[0]);
                continue;
            }
            let value = hash((inst.opcode, read, trace.len()));
            trace.push(value);
            values.extend(
                inst.writes()
                    .flat_map(dwords)
                    .zip(0..)
                    .map(|(dword, index)| (dword, hash((value, index)))),
            );
            let target = || {
                kernel.blocks.iter().position(|block| Some(block.label) == inst.label()).unwrap()
            };
            match inst.opcode.info().flow {
                Flow::Conditional if rng.bool() => next = target(),
                Flow::Next | Flow::Conditional => {}
                Flow::Jump => next = target(),
                Flow::Call => returns.push(std::mem::replace(&mut next, target())),
                Flow::Return => next = returns.pop().unwrap(),
                Flow::End => return trace,
            }
        }
        block = next;
    }
    trace
}
