//! A launch as text.

use std::fmt::Write;

use anyhow::Result;
use tofu::internal::runtime::launch::schedule::Piece;
use tofu::internal::runtime::launch::{
    Decision, Path, Sequence, StreamKDecision, Variables, decide, words,
};
use tofu::internal::runtime::library::{Entry, Shape};

use tofu::internal::tune::model::{Kernel, Model};

use crate::choose::Job;
use crate::complain;
use crate::options::Options;

/// A schedule is cut off here: a launch may have millions of pieces.
const MOST_TAKERS: usize = 4096;
const MOST_PIECES: usize = 256;

/// The launches, for stdout. What `TENSILE_DB` asks for about StreamK goes to stderr.
pub fn describe(job: &Job, options: &Options) -> Result<String> {
    let (entry, case, host) = (job.case.launched(&job.entry), &job.case, &job.case.host);
    let decision = decide(&entry, &case.calls, host)?;
    if let Some(fault) = decision.host_fault {
        complain(&format!("warning: hipBLASLt launches this call wrongly: {fault}\n"));
    }
    let with_words = options.dry_run;
    let wants = |bit: u64| host.variables.debug & bit != 0;
    if let Some(stream_k) = &decision.stream_k {
        if wants(Variables::TRACE_PATH) {
            complain(&stream_k.trace(&entry, host));
        }
        if wants(Variables::PRINT_SUMMARY) {
            complain(&stream_k.summary(&entry, host));
        }
    }
    let mut text = format!("solution {} ({}): {}\n", entry.index, case.purpose, entry.name);
    writeln!(text, "  problem: {}\n  workspace: {} bytes", case.calls[0], decision.workspace)?;
    let sequence = Sequence::with_placeholders(&entry, &decision, &case.calls);
    if let Some((address, bytes)) = sequence.upload.filter(|_| with_words) {
        writeln!(text, "  upload:{}\n    words:{}", words(&address.to_le_bytes()), words(&bytes))?;
    }
    for launch in sequence.launches {
        let cluster =
            launch.cluster.map(|it| format!(" in clusters of {it:?}")).unwrap_or_default();
        writeln!(
            text,
            "  launch: grid {:?}{cluster}, block {}, kernel {}",
            launch.grid, launch.threads, launch.kernel
        )?;
        if with_words {
            writeln!(text, "    words:{}", words(&launch.arguments))?;
        }
        for slot in launch.block.slots().iter().filter(|_| wants(Variables::PRINT_ARGUMENTS)) {
            let value = words(&launch.arguments[slot.offset as usize..][..slot.bytes as usize]);
            writeln!(text, "    {:3}  {:24}{value}", slot.offset, slot.field.name())?;
        }
    }
    if options.dry_run {
        let time = Model::of(host.device).launch(&Kernel::of(&entry), &case.calls, &decision);
        let (microseconds, teraflops) = (time.microseconds, time.gflops() / 1e3);
        writeln!(
            text,
            "  modelled: {microseconds:.1} us, {teraflops:.2} TFLOP/s, bound by {}",
            time.bound
        )?;
    }
    if options.schedule && !entry.problem.grouped {
        text += &schedule(&entry, &decision, &case.calls[0].shape);
    }
    Ok(text)
}

fn schedule(entry: &Entry, decision: &Decision, shape: &Shape) -> String {
    let place = |tile| format!("tile {:?}", decision.place(entry, shape, tile));
    let steps = |piece: Piece| format!(" {} steps {:?}", place(piece.tile), piece.iterations);
    let lines: Box<dyn Iterator<Item = String>> = match decision.stream_k {
        _ if shape.elements() == 0 => return String::new(),
        _ if entry.cluster.is_some() => Box::new((0..decision.grid.iter().product()).map(|rank| {
            match decision.place_in_clusters(entry, shape, rank) {
                Some((tile, part)) => format!("  rank {rank}: tile {tile:?} part {part}"),
                None => format!("  rank {rank}: fills its cluster"),
            }
        })),
        Some(stream_k @ StreamKDecision { path: Path::Dynamic { items, .. }, .. }) => {
            Box::new((0..items).map(move |item| {
                format!(
                    "  item {item}:{}",
                    listed(stream_k.pieces(item).map(steps), ";", MOST_PIECES)
                )
            }))
        }
        Some(stream_k) => Box::new((0..stream_k.grid).map(move |rank| {
            let pieces = stream_k.pieces(decision.workgroup(entry, rank));
            format!("  rank {rank}:{}", listed(pieces.map(steps), ";", MOST_PIECES))
        })),
        None => Box::new((0..decision.grid.iter().product()).map(|rank| {
            let (tile, part) =
                decision.tile_and_part(entry, shape, decision.workgroup(entry, rank));
            format!("  rank {rank}: {} part {part}", place(tile))
        })),
    };
    listed(lines, "\n", MOST_TAKERS) + "\n"
}

/// The first `most` items, and a mark if there are more.
fn listed(mut items: impl Iterator<Item = String>, separator: &str, most: usize) -> String {
    let mut shown: Vec<String> = items.by_ref().take(most).collect();
    shown.extend(items.next().map(|_| " and more".into()));
    shown.join(separator)
}
