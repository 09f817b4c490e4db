//! The straight-line stores, for a call with no activation whose rows are whole vectors.
//!
//! Alpha and the vectors along M become one factor and one addend for each row, so most elements
//! take a single FMA. The code stands twice, with C and without. C is loaded several vectors ahead.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::results::{LaneOffsets, Outgoing, Remapping, WaveMatrix, WavePart};
use super::{Context, Place, Scales, vectors};
use crate::builder::convert::{narrow, round_numbers_to_bf16, widen};
use crate::builder::values::{Operation::*, Values, Values::*, compute, fresh, uniform};
use crate::builder::{Builder, Indices, Location, Test};
use crate::gemm::abi::{Field, Matrix};
use crate::gemm::kernargs::{EXTENTS, Loaded};
use crate::gemm::mma::Accumulators;
use crate::gemm::plan::{DirectStores, EpilogueVector, MOST_LOADS_IN_FLIGHT, Plan};
use crate::ir::{File, Label, Operand, Reg, VirtualId};
use crate::isa::Opcode::*;
use crate::layout::Element;
use crate::tensile::{Axis, VectorAxis};

pub struct Direct<'a> {
    plan: &'a Plan,
    stores: &'a DirectStores,
    /// 0 if this call can take these stores.
    obstacles: Operand,
    /// The wave's rows that exist, unless they always all do.
    rows: Option<Operand>,
    d: LaneOffsets,
    /// With the test that it is not to be read.
    c: Option<(WaveMatrix, Test)>,
    /// The first vectors of C, if they were loaded before the last iteration.
    first_of_c: Vec<Reg>,
}

/// What the sums of a group of rows are multiplied by, and what is added to them.
struct RowTerms {
    factors: Option<Vec<Reg>>,
    addends: Option<Vec<Reg>>,
}

/// What one version of the stores works with.
struct Version {
    alpha: Reg,
    scale_d: Option<Reg>,
    beta: Option<Reg>,
    /// If rounding to bf16 ignores NaN: a sum of all the values, which is NaN if any was.
    checksum: Option<Vec<Reg>>,
}

impl<'a> Direct<'a> {
    pub fn fields(context: &Context<'_>) -> Vec<Field> {
        let matrices = [Matrix::C, Matrix::D].map(|matrix| context.kernargs.placing(matrix));
        [&EXTENTS[..], &matrices.concat(), &[Field::Activation, Field::FactorDim]].concat()
    }

    pub fn new(
        b: &mut Builder,
        context: &Context<'a>,
        loaded: &Loaded,
        skips_c: Option<Test>,
    ) -> Option<Self> {
        let (plan, mut indices) = (context.plan, Indices::new(b));
        let stores = plan.epilogue.direct.as_ref()?;
        b.note("the wave's part of D");
        let part =
            WavePart::new(b, plan, &context.tile, EXTENTS.map(|field| loaded[field]), &mut indices);
        let existing = part.existing(b, plan);
        let mut obstacles: Vec<Operand> = Vec::new();
        let mut matrix = |b: &mut Builder, place: Place, cache| {
            let tensor = context.tensor(b, loaded, (place, plan.problem.dest), skips_c);
            let (matrix, too_far) = WaveMatrix::new(b, plan, tensor, &part, existing, cache);
            obstacles.push(too_far);
            matrix
        };
        let d = matrix(b, Place::D, plan.epilogue.cache_of_d);
        let c = skips_c.map(|skips_c| (matrix(b, Place::C, plan.epilogue.cache_of_c), skips_c));

        obstacles.push(b.and(existing[Axis::M], stores.stored_width() - 1));
        obstacles.extend(
            [Field::Activation, Field::FactorDim]
                .into_iter()
                .filter_map(|it| loaded.get(it))
                .map(Operand::from),
        );
        obstacles
            .extend(context.routing.slab.map(|slab| Operand::from(b.select(slab.is_used, 1, 0))));
        let obstacles = obstacles.into_iter().fold(0.into(), |all, one| b.or(all, one));

        let place = match stores.remap {
            Some(remap) => remap.lane_place(indices.thread() % plan.tiling.wave_size),
            None => Axis::BOTH.map(|axis| plan.tiling.result_lane(axis, indices.thread())),
        };
        let has_edge = !plan.size_multiples[0].is_multiple_of(plan.tiling.extent(Axis::M));
        let rows = has_edge.then_some(existing[Axis::M]);
        Some(Self {
            plan,
            stores,
            obstacles,
            rows,
            d: d.lanes(b, place, &mut indices),
            c,
            first_of_c: Vec::new(),
        })
    }

    /// The first row and the column of each of a lane's vectors, in the order of the stores.
    fn places(&self) -> Vec<[u32; 2]> {
        let [rows, columns] = Axis::BOTH.map(|axis| self.plan.tiling.result_offsets(axis));
        let mut places = Vec::new();
        for group in rows.chunks(self.stores.group_rows as usize) {
            for &column in &columns {
                places.extend(
                    group.iter().step_by(self.stores.width as usize).map(|&row| [row, column]),
                );
            }
        }
        places
    }

    fn vector_bytes(&self) -> u32 {
        self.stores.width * self.plan.problem.dest.bytes()
    }

    fn lanes_of_c(&self, b: &mut Builder, c: WaveMatrix) -> LaneOffsets {
        let mut indices = Indices::new(b);
        let place = Axis::BOTH.map(|axis| self.plan.tiling.result_lane(axis, indices.thread()));
        let mut lanes = c.lanes(b, place, &mut indices);
        lanes.keep_to(b, self.rows);
        lanes
    }

    pub fn fetch_first_of_c(&mut self, b: &mut Builder) {
        let Some((c, skips_c)) = self.c.filter(|_| self.stores.early_vectors_of_c > 0) else {
            return;
        };
        let dwords = self.vector_bytes().div_ceil(4);
        self.first_of_c = (0..self.stores.early_vectors_of_c).map(|_| b.vgprs(dwords)).collect();
        self.first_of_c.iter().for_each(|&vector| b.undefine(vector));
        b.rarely(!skips_c, "fetchC", |b| {
            b.when(Test::equal(self.obstacles, 0), "fetchedC", |b| {
                let mut lanes = self.lanes_of_c(b, c);
                for (&vector, [row, column]) in self.first_of_c.iter().zip(self.places()) {
                    lanes.at(b, row, column).load_into(b, vector, self.vector_bytes());
                }
            });
        });
    }

    /// Goes to `done`, or to `general` if the call needs more than this. `general` must be placed
    /// next.
    pub fn store(
        &self,
        b: &mut Builder,
        scales: &Scales,
        sums: &Accumulators<'_>,
        [done, general]: [Label; 2],
    ) {
        let Plan { problem, .. } = self.plan;
        b.branch_if(!Test::equal(self.obstacles, 0), general);
        let alpha = uniform(b, problem.compute, scales.alpha);
        let scale_d = scales.scale_d.map(|scale| uniform(b, problem.compute, scale));
        let with_c = b.label("storeWithC");
        if let Some((_, skips_c)) = self.c {
            b.branch_if(!skips_c, with_c);
        }

        // Rounding to bf16 by hand takes two more instructions for each element if it must keep
        // NaN. Without C the stores can be made again, so they assume numbers, and are checked
        // once.
        let rounds_by_hand = problem.dest == Element::Bf16 && !b.has(VCvtPkBf16F32);
        let checksum =
            rounds_by_hand.then(|| fresh(b, Element::F32, self.stores.width.min(2) as usize));
        checksum.iter().flatten().for_each(|&sum| b.copy(sum, 0));
        let version = Version { alpha, scale_d, beta: None, checksum };
        b.hoisting(|b| self.write_version(b, &version, sums, None));
        if let Some(checksum) = &version.checksum {
            b.branch_if_any(VCmpUF32, checksum[0], checksum[checksum.len() - 1], general);
        }
        b.jump(done);

        if let (Some((c, _)), Some((beta, _))) = (self.c, scales.beta) {
            b.place(with_c);
            let beta = Some(uniform(b, problem.compute, beta));
            b.hoisting(|b| {
                self.write_version(
                    b,
                    &Version { alpha, scale_d, beta, checksum: None },
                    sums,
                    Some(c),
                )
            });
            b.jump(done);
        }
    }

    fn write_version(
        &self,
        b: &mut Builder,
        version: &Version,
        sums: &Accumulators<'_>,
        c: Option<WaveMatrix>,
    ) {
        let (plan, stores, mut indices) = (self.plan, self.stores, Indices::new(b));
        let [rows, columns] = Axis::BOTH.map(|axis| plan.tiling.result_offsets(axis));
        let mut c = c.map(|c| LoadsOfC {
            lanes: (self.first_of_c.len() < self.places().len()).then(|| self.lanes_of_c(b, c)),
            in_flight: self.first_of_c.iter().copied().collect(),
            to_come: self.places().into_iter().skip(self.first_of_c.len()).collect(),
            unread: sums.unread(),
            freed_vgprs: 0,
        });
        c.iter_mut().for_each(|c| c.top_up(b, self));

        let has_vectors = !EpilogueVector::all(&plan.problem).is_empty();
        let row_address =
            has_vectors.then(|| vectors::lane_address(b, plan, Axis::M, &mut indices));
        let column_factors = self.column_factors(b, &columns, &mut indices);
        let remapping = stores.remap.map(|remap| Remapping::new(b, plan, remap, &mut indices));
        let mut d = self.d.clone();
        d.keep_to(b, self.rows);

        let stored_bytes = stores.stored_width() * plan.problem.dest.bytes();
        // Remapped vectors are stored one round late, when their LDS reads are done.
        let mut waiting = Vec::new();
        for group in rows.chunks(stores.group_rows as usize) {
            let terms = self.row_terms(b, version, row_address, group);
            for (number, &column) in columns.iter().enumerate() {
                let mut finished = Vec::new();
                for first in (0..group.len()).step_by(stores.width as usize) {
                    let within = first..first + stores.width as usize;
                    let own: Vec<Reg> =
                        group[within.clone()].iter().map(|&row| sums.at(row, column)).collect();
                    let vector = Vector {
                        sums: &own,
                        column_factor: column_factors.as_ref().map(|factors| factors[number]),
                        factor: terms
                            .factors
                            .as_ref()
                            .map_or(All(version.alpha.into()), |it| Each(&it[within.clone()])),
                        addend: terms.addends.as_ref().map(|it| Each(&it[within.clone()])),
                        c: c.as_mut().and_then(|c| c.in_flight.pop_front()),
                    };
                    let outgoing = Outgoing {
                        data: self.finish(b, version, vector),
                        row: group[first],
                        column,
                    };
                    if let Some(c) = &mut c {
                        c.release(&own);
                        c.top_up(b, self);
                    }
                    match remapping {
                        Some(_) => finished.push(outgoing),
                        None => outgoing.store(b, &mut d, stored_bytes),
                    }
                }
                if let Some(remapping) = &remapping {
                    let remapped = remapping.pass(b, &finished, self.vector_bytes());
                    for outgoing in std::mem::replace(&mut waiting, remapped) {
                        outgoing.store(b, &mut d, stored_bytes);
                    }
                }
            }
        }
        waiting.iter().for_each(|outgoing| outgoing.store(b, &mut d, stored_bytes));
    }

    /// The scale of B, if that is a vector.
    fn column_factors(
        &self,
        b: &mut Builder,
        columns: &[u32],
        indices: &mut Indices,
    ) -> Option<Vec<Reg>> {
        let (vector, _) = EpilogueVector::all(&self.plan.problem)
            .into_iter()
            .find(|(_, side)| *side == VectorAxis::N)?;
        let address = vectors::lane_address(b, self.plan, Axis::N, indices);
        Some(vectors::read(b, self.plan, vector, address, columns))
    }

    fn row_terms(
        &self,
        b: &mut Builder,
        version: &Version,
        address: Option<Reg>,
        rows: &[u32],
    ) -> RowTerms {
        let mut terms = RowTerms { factors: None, addends: None };
        let Some(address) = address else { return terms };
        let mut multipliers = Vec::new();
        for (vector, side) in EpilogueVector::all(&self.plan.problem) {
            match (vector, side) {
                (_, VectorAxis::N) => {}
                (EpilogueVector::Bias, _) => {
                    terms.addends = Some(vectors::read(b, self.plan, vector, address, rows))
                }
                _ => multipliers.push(vectors::read(b, self.plan, vector, address, rows)),
            }
        }
        for values in multipliers {
            let so_far =
                terms.factors.as_ref().map_or(All(version.alpha.into()), |factors| Each(factors));
            compute(b, self.plan.problem.compute, Mul, &values, &[so_far, Each(&values)]);
            terms.factors = Some(values);
        }
        terms
    }

    /// The vector as D holds it. The accumulators stay as they are.
    fn finish(&self, b: &mut Builder, version: &Version, vector: Vector<'_>) -> Reg {
        let (problem, count) = (&self.plan.problem, vector.sums.len());
        let (element, dest) = (problem.compute, problem.dest);
        let results = fresh_for(b, element, dest, count);
        let mut values = vector.sums.to_vec();
        for (value, &result) in values.iter_mut().zip(&results) {
            if value.file == File::Accumulator {
                b.copy(result, *value);
                *value = result;
            }
            if problem.accumulator() != element {
                b.emit(VCvtF32I32, (result, *value));
                *value = result;
            }
        }
        if let Some(factor) = vector.column_factor {
            compute(b, element, Mul, &results, &[All(factor.into()), Each(&values)]);
            values.clone_from(&results);
        }

        // One instruction can do the last FMA, take C as f16, and round to f16.
        let is_fused = dest == Element::F16 && version.scale_d.is_none() && b.has(VFmaMixloF16);
        if is_fused && vector.c.is_none() {
            return fma_to_f16(b, count, |index| {
                (
                    [vector.factor.at(index), values[index].into()],
                    vector.addend.map(|it| it.at(index)),
                    None,
                )
            });
        }
        match vector.addend {
            Some(addend) => {
                compute(b, element, MulAdd, &results, &[vector.factor, Each(&values), addend])
            }
            None => compute(b, element, Mul, &results, &[vector.factor, Each(&values)]),
        }
        if let (Some(c), Some(beta)) = (vector.c, version.beta) {
            if is_fused {
                return fma_to_f16(b, count, |index| {
                    (
                        [beta.into(), c.dword(index as u32 / 2).into()],
                        Some(results[index].into()),
                        Some(index % 2),
                    )
                });
            }
            let c = widen(b, dest, element, c, 0, count as u32);
            compute(b, element, MulAdd, &results, &[All(beta.into()), Each(&c), Each(&results)]);
        }
        if let Some(scale) = version.scale_d {
            compute(b, element, Mul, &results, &[All(scale.into()), Each(&results)]);
        }
        let Some(checksum) = &version.checksum else { return narrow(b, element, dest, &results) };
        for pair in results.chunks(2) {
            compute(b, element, Add, checksum, &[Each(checksum), Each(pair)]);
        }
        round_numbers_to_bf16(b, &results)
    }
}

/// One vector of a lane, and all that goes into it.
struct Vector<'a> {
    sums: &'a [Reg],
    column_factor: Option<Reg>,
    factor: Values<'a>,
    addend: Option<Values<'a>>,
    c: Option<Reg>,
}

struct LoadsOfC {
    /// `None` if all of C was loaded before the last iteration.
    lanes: Option<LaneOffsets>,
    in_flight: VecDeque<Reg>,
    to_come: VecDeque<[u32; 2]>,
    /// For each accumulator tuple in VGPRs: its size, and how many of its dwords are still needed.
    unread: FxHashMap<Option<VirtualId>, [u32; 2]>,
    freed_vgprs: u32,
}

impl LoadsOfC {
    /// These sums have been used, so their tuples may take further loads when they are all free.
    fn release(&mut self, sums: &[Reg]) {
        for sum in sums {
            if let Some([size, needed]) = self.unread.get_mut(&sum.tuple) {
                *needed -= u32::from(sum.dwords);
                self.freed_vgprs += if *needed == 0 { *size } else { 0 };
            }
        }
    }

    fn top_up(&mut self, b: &mut Builder, direct: &Direct<'_>) {
        let Some(lanes) = &mut self.lanes else { return };
        // A load may need a register for its offset too.
        let further = self.freed_vgprs / (2 * direct.vector_bytes().div_ceil(4));
        let most = (direct.plan.epilogue.loads_in_flight + further).min(MOST_LOADS_IN_FLIGHT);
        while self.in_flight.len() < most as usize
            && let Some([row, column]) = self.to_come.pop_front()
        {
            self.in_flight.push_back(lanes.at(b, row, column).load(b, direct.vector_bytes()));
        }
    }
}

/// Registers for a vector's values. If they are stored as they are, that is one tuple.
fn fresh_for(b: &mut Builder, element: Element, dest: Element, count: usize) -> Vec<Reg> {
    if element != dest {
        return fresh(b, element, count);
    }
    crate::builder::values::split(b.vgprs(count as u32 * element.dwords()), element)
}

/// Packs `count` results of `v_fma_mix`. `sources` gives an element's two factors, its addend if it
/// has one, and which half of the second factor to take if that is f16.
fn fma_to_f16(
    b: &mut Builder,
    count: usize,
    sources: impl Fn(usize) -> ([Operand; 2], Option<Operand>, Option<usize>),
) -> Reg {
    let packed = b.vgprs(count.div_ceil(2) as u32);
    // A high half must wait for the low one of its register, so all the low ones go first.
    for (half, opcode) in [VFmaMixloF16, VFmaMixhiF16].into_iter().enumerate() {
        for index in (half..count).step_by(2) {
            let ([first, second], addend, second_half) = sources(index);
            let inst = b.emit(
                opcode,
                (packed.dword(index as u32 / 2), first, second, addend.unwrap_or(0.into())),
            );
            // Adding -0 keeps the sign of a zero.
            inst.modifiers.neg = if addend.is_none() { 0b100 } else { 0 };
            inst.modifiers.op_sel_hi = second_half.map(|_| 0b010);
            inst.modifiers.op_sel = if second_half == Some(1) { 0b010 } else { 0 };
        }
    }
    packed
}
