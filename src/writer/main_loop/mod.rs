//! Multiplies one piece of work: the prefetch, the steady state, the drain and the tail.
//!
//! The loop holds no test but its own end. What happens only once, the stagger's wrap and the end of the loads,
//! happens between runs of it: the loop exits, the descriptors change, and it is entered again.

mod global;
mod local;
mod schedule;
mod shuffle;
mod stagger;
mod step;
mod tail;

use global::Source;
use local::Shared;
use step::Step;

use super::arguments::{Arguments, placing};
use super::code::{Builder, Indices, Test};
use super::sums::Sums;
use super::token;
use super::work::{Depth, Distribution, Piece, Share};
use crate::abi::{Field, Matrix};
use crate::input::Axis;
use crate::ir::{Pipeline, Region};
use crate::isa::Opcode::SSubU32;
use crate::solution::Plan;

/// What the stages of the pipeline work on.
struct Stages<'a> {
    plan: &'a Plan,
    sources: [Source<'a>; 2],
    shared: Shared<'a>,
    sums: Sums<'a>,
}

pub fn multiply<'a>(
    b: &mut Builder,
    plan: &'a Plan,
    arguments: &Arguments,
    piece: &Piece,
    distribution: &dyn Distribution,
) -> Sums<'a> {
    let scales = Axis::BOTH.into_iter().filter(|&axis| plan.problem.narrowing_uses_scale(axis));
    let fields = [Matrix::A, Matrix::B].into_iter().flat_map(placing);
    let loaded = arguments.load(b, fields.chain(scales.map(|axis| Field::Scale(Matrix::operand(axis)))));
    let mut indices = Indices::new(b);
    let shared = Shared::new(b, plan, &mut indices);
    let sources = Axis::BOTH.map(|axis| Source::new(b, plan, axis, &loaded, piece, &mut indices));
    let stages = Stages { plan, sources, shared, sums: Sums::new(b, plan) };

    let guarded = stages.sources.iter().filter_map(|source| source.guarded_depth(b)).collect::<Vec<_>>();
    let guarded = guarded.into_iter().fold(0.into(), |most, depth| b.max(most, depth));
    let unguarded = b.excess(piece.k, guarded);
    let depth = Depth { k: piece.k, full_steps: b.divide_by(unguarded, plan.depth_u) };
    let share = distribution.share(b, &depth);
    stages.full_steps(b, piece, &share);
    stages.tail(b, &share);
    stages.sums
}

impl Stages<'_> {
    fn full_steps(&self, b: &mut Builder, piece: &Piece, share: &Share) {
        let (plan, pipeline) = (self.plan, &self.plan.main_loop);
        let ahead = pipeline.global_prefetch.max(1);
        let stagger = stagger::first_step(b, piece, share, ahead);
        let first_k = b.mul(share.first, plan.depth_u);
        let stride = b.mul(share.stride, plan.depth_u);
        let start_k = b.mul_add(stagger, stride, first_k);
        let strides = self.sources.each_ref().map(|source| source.depth_bytes(b, stride));
        let seek = |b: &mut Builder, k| self.sources.iter().for_each(|source| source.seek(b, k));
        let load_if = |b: &mut Builder, test| Source::limit_steps(b, &self.sources, test);
        let load = |b: &mut Builder| {
            for (source, stride) in self.sources.iter().zip(strides) {
                source.load(b, 0..source.blocks());
                source.advance(b, stride);
            }
        };

        b.enter(Some(Region::LoopWithPrefetch));
        b.start("prefetch");
        b.hoisting(|b| {
            seek(b, start_k);
            load_if(b, Test::less(0, share.count));
            load(b);
            self.sums.clear(b);
            let [drain, done] = ["noLoadLoopBody", "stepsDone"].map(|name| b.label(name));
            b.branch_if(Test::equal(share.count, 0), done);
            let left = b.def(SSubU32, (share.count, 1));
            self.fill(b, token::LDS);
            self.shared.start_writing_ahead(b);
            if ahead == 2 {
                load_if(b, Test::less(0, left));
                load(b);
            }
            b.barrier(token::LDS);
            let step = Step::new(b, self);
            step.read_early(b);

            let next_run = b.start("nextRun");
            b.branch_if(Test::equal(left, 0), drain);
            load_if(b, Test::less(ahead - 1, left));
            b.note("a run ends where the stagger wraps, or where the loads end");
            let later = b.add(stagger, ahead);
            let run = b.excess(left, later);
            let counter = b.variable(run);
            let after = b.sub(left, run);
            b.emit(SSubU32, (left, after, 1));
            let header = b.start("loopWithPrefetch");
            step.steady(b, strides);
            b.count_down(counter, header);
            b.copy(stagger, 0);
            seek(b, first_k);
            b.jump(next_run);

            b.enter(Some(Region::NoLoadLoopBody));
            b.place(drain);
            step.drain(b);
            self.shared.return_to_first_buffer(b);
            b.enter(None);
            b.place(done);
            b.kernel.main_loop = Some(header);
            let (asked, built) = (pipeline.asked_global_prefetch, pipeline.global_prefetch);
            b.kernel.pipelines.push(Pipeline { header, asked, built, shortfall: pipeline.shortfall.clone() });
        });
    }

    /// Writes all that is staged to LDS.
    fn fill(&self, b: &mut Builder, tokens: crate::ir::Tokens) {
        for source in &self.sources {
            (0..source.blocks()).for_each(|block| self.shared.write_block(b, source, block, tokens));
        }
    }
}
