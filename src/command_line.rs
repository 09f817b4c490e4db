//! The options that all of tofu's programs have.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::{fs, process};

use clap::error::ErrorKind;
use clap::{Args, Command, Parser};

#[derive(Parser)]
#[command(about = None, long_about = None, next_help_heading = "For packagers")]
struct Documents {
    /// Print a completion script for a shell, and exit
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<clap_complete::Shell>,
    /// Write this program's man pages into a folder, and exit
    #[arg(long, value_name = "DIR", exclusive = true)]
    man_pages: Option<PathBuf>,
}

impl Documents {
    /// `None` if none was asked for.
    fn write(&self, mut command: Command) -> Option<io::Result<()>> {
        if let Some(folder) = &self.man_pages {
            let write = |()| clap_mangen::generate_to(command, folder);
            return Some(fs::create_dir_all(folder).and_then(write));
        }
        let (name, mut script) = (command.get_name().to_owned(), Vec::new());
        clap_complete::generate(self.completions?, &mut command, name, &mut script);
        // A reader may go away early, as `head` does.
        let _ = io::stdout().write_all(&script);
        Some(Ok(()))
    }
}

/// A program's options. It exits if they are wrong, or ask only for a document.
pub fn parse<T: Parser>(words: impl IntoIterator<Item = OsString>) -> T {
    let (words, own) = (Vec::from_iter(words), T::command());
    let about = own.get_about().cloned().unwrap_or_default();
    // Two builds of one version differ in this digest, and so do their cache keys.
    let version = concat!(env!("CARGO_PKG_VERSION"), "\nsources ", env!("TOFU_SOURCES"));
    let mut command = Documents::augment_args(own).about(about).long_version(version);
    // These are read apart, since the program would miss its required arguments.
    let documents = Documents::try_parse_from(&words).ok();
    match documents.and_then(|documents| documents.write(command.clone())) {
        Some(Ok(())) => process::exit(0),
        Some(Err(error)) => {
            command.error(ErrorKind::Io, format!("can't write the man pages: {error}")).exit()
        }
        None => T::from_arg_matches_mut(&mut command.clone().get_matches_from(words))
            .unwrap_or_else(|error| error.format(&mut command).exit()),
    }
}
