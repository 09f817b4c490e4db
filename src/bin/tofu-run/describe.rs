//! A launch as text.

use std::fmt::Write;

use anyhow::Result;
use tofu::launch::schedule::Piece;
use tofu::launch::{Decision, Path, Sequence, Variables, decide, words};
use tofu::library::{Entry, Shape};

use crate::choose::Job;
use crate::options::Options;

/// A schedule is cut off here: a launch may have millions of pieces.
const MOST_TAKERS: u32 = 4096;

/// The launches, for stdout. What `TENSILE_DB` asks for about StreamK goes to stderr.
pub fn describe(Job { entry, case, .. }: &Job, options: &Options) -> Result<String> {
    let (entry, host) = (Entry { launch: case.launch, ..entry.clone() }, &case.host);
    let decision = decide(&entry, &case.calls, host)?;
    let with_words = options.dry_run;
    let wants = |bit: u64| host.variables.debug & bit != 0;
    if let Some(stream_k) = &decision.stream_k {
        if wants(Variables::TRACE_PATH) {
            eprint!("{}", stream_k.trace(&entry, host));
        }
        if wants(Variables::PRINT_SUMMARY) {
            eprint!("{}", stream_k.summary(&entry, host));
        }
    }
    let mut text = format!("solution {} ({}): {}\n", entry.index, case.purpose, entry.name);
    writeln!(text, "  problem: {}\n  workspace: {} bytes", case.calls[0], decision.workspace)?;
    let sequence = Sequence::with_placeholders(&entry, &decision, &case.calls);
    if let Some((address, bytes)) = sequence.upload.filter(|_| with_words) {
        writeln!(text, "  upload:{}\n    words:{}", words(&address.to_le_bytes()), words(&bytes))?;
    }
    for launch in sequence.launches {
        writeln!(text, "  launch: grid {:?}, block {}, kernel {}", launch.grid, launch.threads, launch.kernel)?;
        if with_words {
            writeln!(text, "    words:{}", words(&launch.arguments))?;
        }
        for slot in launch.block.slots().iter().filter(|_| wants(Variables::PRINT_ARGUMENTS)) {
            let value = words(&launch.arguments[slot.offset as usize..][..slot.bytes as usize]);
            writeln!(text, "    {:3}  {:24}{value}", slot.offset, slot.field.name())?;
        }
    }
    if options.schedule && !entry.problem.grouped {
        text += &schedule(&entry, &decision, &case.calls[0].shape);
    }
    Ok(text)
}

fn schedule(entry: &Entry, decision: &Decision, shape: &Shape) -> String {
    let place = |tile| format!("tile {:?}", decision.place(entry, shape, tile));
    let piece = |piece: Piece| format!(" {} steps {:?};", place(piece.tile), piece.iterations);
    let (what, count) = match decision.stream_k {
        _ if shape.elements() == 0 => ("", 0),
        Some(stream_k) => match stream_k.path {
            Path::Dynamic { items, .. } => ("item", items),
            _ => ("rank", stream_k.grid),
        },
        None => ("rank", shape.tiles(entry.macro_tile) as u32 * decision.split.max(1)),
    };
    let line = |number| {
        let taker = if what == "item" { number } else { decision.workgroup(entry, number) };
        let work = match decision.stream_k {
            Some(stream_k) => stream_k.pieces(taker).into_iter().map(piece).collect(),
            None => {
                let (tile, part) = decision.tile_and_part(entry, shape, taker);
                format!(" {} part {part}", place(tile))
            }
        };
        format!("  {what} {number}:{}\n", work.trim_end_matches(';'))
    };
    (0..count.min(MOST_TAKERS)).map(line).collect()
}
