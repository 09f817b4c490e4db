//! `--check`: reads and validates the inputs as a build would, and writes nothing.

use std::collections::BTreeSet;

use super::inputs::batch::Batch;
use super::inputs::validated::Refused;
use super::output::report::Outcome;
use super::{Build, Error, Summary};

pub(super) fn check<'a>(
    build: &Build,
    mut summary: Summary,
    batches: impl Iterator<Item = Result<Batch<'a>, Error>>,
) -> Result<Summary, Error> {
    let (mut faults, mut fatal, mut architectures) = (Vec::new(), Vec::new(), BTreeSet::new());
    for batch in batches {
        let batch = batch?;
        faults.extend(batch.faults);
        for shard in &batch.shards {
            architectures.extend(shard.architectures.iter().cloned());
            summary.solutions += shard.accepted().count();
            for Refused { refusal, .. } in shard.parts.iter().flat_map(|part| &part.refused) {
                *summary.refused.entry((refusal.status, refusal.kind.clone())).or_default() += 1;
            }
            if !build.skip_unsupported {
                fatal.extend(shard.fatal_refusals().iter().map(Outcome::failure));
            }
        }
    }
    if !faults.is_empty() {
        Err(Error::of_inputs(faults))
    } else if !fatal.is_empty() {
        Err(Error::Solutions { failures: fatal, advice: summary.refusals().join("\n") })
    } else if summary.solutions == 0 {
        Err(Error::Empty("the inputs have no solution that can be built".into()))
    } else {
        let architectures = architectures.into_iter().collect();
        Ok(Summary { architectures, only_checked: true, ..summary })
    }
}
