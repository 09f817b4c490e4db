//! Puts a kernel together, on virtual registers and with no waits or nops. The passes make it legal
//! and fast.
//!
//! ```text
//! for each piece of work:
//!     find the piece; issue its first loads
//!     while they are in flight: LDS addresses, the epilogue's set-up, clearing the accumulators
//!     main loop; tail
//!     add the sums that others hold; store
//! ```

use super::abi::KernargLayout;
use super::epilogue::Epilogue;
use super::kernargs::{EXTENTS, Kernargs, Loaded};
use super::mainloop::{FirstLoads, Iterations, MainLoop, operand_fields};
use super::mma::Accumulators;
use super::plan::Plan;
use super::stream::Landing;
use super::work::{self, Distribution, Piece};
use crate::builder::{Builder, Indices, Test, token};
use crate::ir::{Kernel, Label, Operand};

pub fn write(plan: &Plan, name: String) -> Kernel {
    let mut b = Builder::new(name, plan.target, plan.threads());
    // A load straight to LDS is not ordered with the wave's other accesses, and the barrier is what
    // waits for it.
    b.lds_needs_barriers =
        plan.waves() > 1 || plan.streams.iter().any(|it| it.landing() == Landing::Lds);
    b.kernel.lds_bytes = plan.lds_bytes;
    b.kernel.vector_budget = plan.vector_budget;
    b.kernel.scheduling = plan.shape.scheduling;
    b.kernel.cluster_dwords = plan.shape.cluster_dwords;

    let kernargs =
        Kernargs::preloading(&mut b, KernargLayout::gemm(&plan.problem, plan.work, plan.runtime));
    let (kernargs, distribution) =
        work::begin(&mut b, plan, kernargs, |it| operand_fields(plan, it));
    let mut writer = Writer {
        plan,
        kernargs: &kernargs,
        distribution,
        main_loop: MainLoop::new(&mut b, plan),
        sums: Accumulators::new(&mut b, plan),
        end: b.label("end"),
    };
    let epilogue = if plan.shape.prefetch_across_persistent {
        writer.pieces_overlapping(&mut b)
    } else {
        writer.pieces_in_turn(&mut b)
    };
    b.place(writer.end);
    b.end_program();
    epilogue.write_routine(&mut b);
    b.finish()
}

struct Writer<'a> {
    plan: &'a Plan,
    kernargs: &'a Kernargs,
    distribution: Box<dyn Distribution + 'a>,
    main_loop: MainLoop<'a>,
    sums: Accumulators<'a>,
    end: Label,
}

/// A piece whose first loads have been issued.
#[derive(Clone)]
struct Opened {
    piece: Piece,
    iterations: Iterations,
}

impl Opened {
    /// What differs from piece to piece.
    fn values(&mut self) -> Vec<&mut Operand> {
        let mut values = Vec::from(self.piece.tile.values());
        values.push(&mut self.piece.k);
        values.extend(self.iterations.values());
        values
    }
}

impl<'a> Writer<'a> {
    fn pieces_in_turn(&mut self, b: &mut Builder) -> Epilogue<'a> {
        let next_piece = b.start("nextPiece");
        let mut indices = Indices::new(b);
        let opened = self.open_next(b, &mut indices, FirstLoads::All, self.end);
        let loaded = self.distribution.loaded().clone();
        let mut epilogue = self.multiply(b, &loaded, &opened, indices);
        self.store(b, &mut epilogue);
        if self.plan.persistent_work().is_some() {
            self.distribution.reload(b, self.kernargs);
            end_piece(b);
            b.jump(next_piece);
        }
        epilogue
    }

    /// PrefetchAcrossPersistent. The streams' SRDs would not fit beside the epilogue's scalars, so
    /// only the next piece's numbers are kept through the epilogue, and its streams are opened
    /// twice.
    fn pieces_overlapping(&mut self, b: &mut Builder) -> Epilogue<'a> {
        let mut carried = self.open_next(b, &mut Indices::new(b), FirstLoads::Early, self.end);
        in_variables(b, carried.values());

        let resume = b.start("resumePiece");
        let mut indices = Indices::new(b);
        let loaded = self.kernargs.load(b, operand_fields(self.plan, self.kernargs));
        let mut current = carried.clone();
        in_variables(b, current.piece.tile.values().into());
        current.piece.extents = EXTENTS.map(|field| loaded[field]);
        self.main_loop.find_lanes(b, &mut indices);
        self.main_loop.open(b, &loaded, &current.piece, &current.iterations, FirstLoads::Remaining);
        let mut epilogue = self.multiply(b, &loaded, &current, indices);

        let (has_next, store) = (b.variable(0), b.label("storePiece"));
        self.distribution.reload(b, self.kernargs);
        if self
            .plan
            .streams
            .iter()
            .any(|it| it.landing() == Landing::Lds && self.plan.prefetches_across_persistent(it))
        {
            end_piece(b);
        }
        b.fence(token::INPUTS);
        let mut next = self.open_next(b, &mut Indices::new(b), FirstLoads::Early, store);
        for (variable, value) in carried.values().into_iter().zip(next.values()) {
            variable.reg().into_iter().for_each(|variable| b.copy(variable, *value));
        }
        b.copy(has_next, 1);
        b.place(store);
        self.store(b, &mut epilogue);
        b.branch_if(Test::equal(has_next, 0), self.end);
        end_piece(b);
        b.jump(resume);
        epilogue
    }

    fn open_next(
        &mut self,
        b: &mut Builder,
        indices: &mut Indices,
        first: FirstLoads,
        none_left: Label,
    ) -> Opened {
        self.main_loop.find_lanes(b, indices);
        let piece = self.distribution.find_piece(b, none_left);
        let iterations = Iterations::of(b, self.plan, &piece, self.distribution.as_ref());
        self.main_loop.open(b, self.distribution.loaded(), &piece, &iterations, first);
        Opened { piece, iterations }
    }

    /// From after the first loads to the end of the tail.
    fn multiply(
        &mut self,
        b: &mut Builder,
        loaded: &Loaded,
        opened: &Opened,
        mut indices: Indices,
    ) -> Epilogue<'a> {
        let Opened { piece, iterations } = opened;
        self.main_loop.prefetch(b, loaded, iterations, &mut indices);
        let routing = self.distribution.route(b, self.kernargs);
        let mut epilogue = Epilogue::new(self.plan, self.kernargs, piece.tile.clone(), routing);
        epilogue.with_first_loads(b);
        self.sums.clear(b);
        self.main_loop.commit_first(b);
        epilogue.after_first_loads(b);
        self.main_loop.multiply(b, iterations, &self.sums, |b| epilogue.before_drain(b));
        self.main_loop.tail(b, iterations, &self.sums);
        epilogue
    }

    fn store(&mut self, b: &mut Builder, epilogue: &mut Epilogue<'a>) {
        let stored = b.label("stored");
        epilogue.within_workgroup(b, &self.sums);
        self.distribution.reduce(b, self.kernargs, &self.sums, stored);
        epilogue.store(b, &self.sums);
        b.place(stored);
    }
}

fn end_piece(b: &mut Builder) {
    b.note("this piece's LDS reads end before the next one's writes");
    b.barrier(token::LDS);
}

/// Replaces each value that is not a constant by a copy that may be written.
fn in_variables(b: &mut Builder, values: Vec<&mut Operand>) {
    for value in values.into_iter().filter(|value| value.reg().is_some()) {
        *value = b.variable(*value).into();
    }
}
