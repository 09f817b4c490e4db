//! Reads and validates the inputs of a batch of shards, which are in memory together.

use rayon::iter::Either;
use rayon::prelude::*;

use super::census::Census;
use super::planning::{Part, ShardPlan};
use super::sources::Source;
use super::targets::Targets;
use super::validate::Validator;
use super::validated::Validated;
use crate::build::shards::shard::ShardInputs;
use crate::build::{Error, Event};
use crate::clock::Stage;
use crate::tensile::{InputError, Logic, LogicHeader};

/// A batch's shards, and the faults of the files that could not be read.
pub struct Batch<'a> {
    pub shards: Vec<ShardInputs<'a>>,
    pub faults: Vec<InputError>,
}

pub struct Reader<'a> {
    pub validator: Validator<'a>,
    pub targets: &'a Targets,
    pub census: Census<'a>,
    pub tell: &'a (dyn Fn(Event<'_>) + Sync),
}

impl Reader<'_> {
    pub fn batch<'a>(&self, plans: Vec<ShardPlan<'a>>) -> Result<Batch<'a>, Error> {
        let read = plans.into_par_iter().with_max_len(1).map(|plan| self.shard(plan));
        let (shards, faults): (_, Vec<_>) = read.collect::<Result<_, _>>()?;
        Ok(Batch { shards, faults: faults.concat() })
    }

    fn shard<'a>(&self, plan: ShardPlan<'a>) -> Result<(ShardInputs<'a>, Vec<InputError>), Error> {
        let ShardPlan { key, target, parts, yielding } = plan;
        let architectures =
            self.targets.variants[target.name].iter().map(ToString::to_string).collect();
        let validate = |(part, yielding)| {
            let validated = match part {
                Part::Config(validated) => validated,
                Part::Logic(source, header) => match self.logic(source, header) {
                    Ok(logic) => {
                        self.census.admit(target, &logic)?;
                        self.validator.logic(source, logic, target)
                    }
                    Err(faults) => return Ok(Either::Right(faults)),
                },
            };
            Ok(Either::Left(Validated { yielding, ..validated }))
        };
        let (parts, faults) =
            parts.into_par_iter().zip(yielding).map(validate).collect::<Result<_, Error>>()?;
        Ok((ShardInputs { key, target, architectures, parts }, faults))
    }

    fn logic(&self, source: &Source, header: &LogicHeader) -> Result<Logic, InputError> {
        let Validator { build, jobs, clock, .. } = self.validator;
        let read = || Logic::read_as(&source.path, header, &build.ignored_parameters);
        let (logic, warnings) = jobs.run(|| clock.time(Stage::Parse, read))?;
        for warning in &warnings {
            (self.tell)(Event::Warning(&warning.in_file(&source.path)));
        }
        Ok(logic)
    }
}
