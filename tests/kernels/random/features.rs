//! What a trial had, to count how often each thing is drawn.

use tofu::internal::check::{Case, Values};
use tofu::internal::gemm::abi::words::RecordKind;
use tofu::internal::gemm::plan::{Plan, Work};
use tofu::internal::gemm::stream::Spread;
use tofu::internal::runtime::library::Entry;

fn present<const N: usize>(kind: &str, flags: [(bool, &str); N]) -> impl Iterator<Item = String> {
    flags.into_iter().filter(|(has, _)| *has).map(move |(_, name)| format!("{kind}: {name}"))
}

pub fn of_plan(plan: &Plan) -> impl Iterator<Item = String> {
    let problem = &plan.problem;
    let work = match plan.work {
        Work::StreamK(work) => format!("StreamK {:?}, {:?}", work.mode, work.fixup),
        other => format!("{other:?}"),
    };
    let named = [
        format!("target: {}", plan.target.name),
        format!("runtime: {}", plan.runtime),
        format!("input: {:?}", problem.multiplied[0]),
        format!("recipe: {:?}", plan.tiling.mma.recipe),
        format!("output: {:?}", problem.dest),
        format!("transposes: {:?}", problem.transposed),
        format!("A lands in: {:?}", plan.streams[0].landing()),
        format!("unrolled: {}", plan.shape.unroll),
        format!(
            "prefetch: {} with {} LDS buffer(s)",
            plan.shape.prefetch_global_read, plan.shape.lds_buffers
        ),
        format!("work: {work}"),
    ];
    let in_lds = || plan.streams.iter().filter_map(|stream| stream.plan().lds());
    let flags = [
        (problem.stored != problem.multiplied, "mixed inputs"),
        (problem.formats.scales.is_some(), "MX scales"),
        (problem.formats.sparsity.is_some(), "sparse"),
        (problem.formats.swizzled != [false; 2], "swizzled operand"),
        (problem.bias.is_some(), "bias"),
        (problem.activation.is_some(), "activation"),
        (problem.aux.is_some(), "E"),
        (problem.gradient, "gradient"),
        (problem.amax.is_some(), "amax"),
        (problem.scale_ab.is_some(), "scaleAB"),
        (problem.scale_cd, "scaleCD"),
        (problem.scale_alpha_vec.is_some(), "scaleAlphaVec"),
        (problem.grouped, "grouped"),
        (!problem.strided_batched, "arrays of pointers"),
        (plan.tiling.local_split_u > 1, "LocalSplitU"),
        (plan.matrix_instruction().is_none(), "FMA"),
        (in_lds().any(|path| path.transposing.is_some()), "transposing reads"),
        (in_lds().any(|path| matches!(path.tile.spread, Spread::Swizzle(_))), "LDS swizzle"),
        (plan.tdm_inst() != 0, "tensor loads"),
        (plan.cluster.is_some(), "clusters"),
        (plan.multicasts(), "multicast"),
        (plan.shape.ping_pong, "ping-pong"),
        (plan.shape.prefetch_across_persistent, "PrefetchAcrossPersistent"),
        (plan.epilogue.direct.is_some(), "straight-line stores"),
        (plan.epilogue.remap().is_some(), "stores through LDS"),
    ];
    present("feature", flags).chain(named)
}

pub fn of_case(entry: &Entry, case: &Case) -> impl Iterator<Item = String> {
    let (call, shape) = (&case.calls[0], &case.calls[0].shape);
    let flags = [
        (shape.elements() == 0, "empty D"),
        (shape.k == 0, "K = 0"),
        (shape.k > 64 * entry.depth_u, "long K"),
        (shape.tiles(entry.macro_tile) > 30, "very many tiles"),
        (shape.leading.iter().any(|&leading| leading > 1 << 20), "a huge stride"),
        (call.alpha == 0.0, "alpha = 0"),
        (call.beta != 0.0, "C is read"),
        (case.in_place, "C in D"),
        (case.values == Values::Real, "real values"),
        (case.calls.len() > 1, "several problems"),
        (case.host.records == RecordKind::User, "user arguments"),
        (case.host.workspace == 0, "no workspace"),
    ];
    present("call", flags)
}
