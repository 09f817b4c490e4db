//! What holds for a whole build, from its options and its configs' global parameters.

use super::inputs::sources::Source;
use super::{Build, Error};
use crate::passes;
use crate::runtime::library::Format;
use crate::tensile::Globals;

/// The default of `MinKForGSU`.
pub(super) const LEAST_K: u32 = 32;

pub(super) struct Settings {
    pub passes: passes::Options,
    pub verify: bool,
    pub listings: bool,
    pub code_object_version: u32,
    pub format: Format,
    pub least_k: u32,
    pub print_rejections: bool,
}

impl Settings {
    pub fn new(build: &Build, sources: &[Source]) -> Result<Self, Error> {
        let overridden = |globals: &Globals| globals.clone().overridden(&build.global_parameters);
        let configs: Vec<_> = sources
            .iter()
            .filter_map(|it| Some((&it.path, overridden(&it.config()?.globals))))
            .collect();
        let globals = configs
            .first()
            .map_or_else(|| overridden(&Globals::default()), |(_, globals)| globals.clone());
        let shared = |it: &Globals| {
            (it.passes.clone(), it.code_object_version, it.yaml_library, it.min_k_for_gsu)
        };
        if let Some((other, _)) =
            configs.iter().find(|(_, other)| shared(other) != shared(&globals))
        {
            return Err(Error::Usage(format!(
                "{} and {} differ in global parameters that one library shares (StinkyTofu*, \
                 MaxMemoryClusterDWords, CodeObjectVersion, LibraryFormat, MinKForGSU); settle \
                 them with --global-parameters",
                configs[0].0.display(),
                other.display()
            )));
        }
        let code_object_version =
            build.code_object_version.or(globals.code_object_version).unwrap_or(4);
        if !(4..=5).contains(&code_object_version) {
            return Err(Error::Usage(format!(
                "the code object version is 4 or 5, not {code_object_version}"
            )));
        }
        // One input that doesn't turn verification off is enough to keep it on.
        let validates = configs.iter().any(|(_, globals)| globals.validate != Some(false))
            || configs.len() < sources.len()
                && overridden(&Globals::default()).validate != Some(false);
        let format =
            if globals.yaml_library == Some(true) { Format::Yaml } else { Format::Msgpack };
        Ok(Self {
            verify: build.verify.unwrap_or(validates),
            listings: build.keep_assembly || globals.keep_build_tmp || !configs.is_empty(),
            code_object_version,
            format: build.library_format.unwrap_or(format),
            least_k: globals.min_k_for_gsu.unwrap_or(LEAST_K),
            print_rejections: globals.print_rejections,
            passes: globals.passes,
        })
    }
}
