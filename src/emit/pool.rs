//! Gives the assembler each distinct instruction of a file once.
//!
//! Reading instructions is most of a build's time, and two in three are repeats. So the distinct ones go in a section
//! of their own, which the linker drops, and the kernels have holes, into which the assembler's bytes are then copied.
//! The code object is the one that the plain text gives, byte for byte.
//!
//! The holes are cut by the sizes that `Syntax::size` expects. Each size is checked against the object first.

use object::{Object, ObjectSection, ObjectSymbol};
use rustc_hash::FxHashMap;

use super::{
    Assembling, Listing,
    listing::{Line, Listed},
};

const SECTION: &str = ".tofu.pool";
/// It follows each instruction of the pool.
const MARK: u32 = 0xfa11_b0a7;

pub(super) struct Pool<'a> {
    listing: &'a Listing,
    numbers: FxHashMap<&'a str, usize>,
    /// The expected bytes of each distinct instruction.
    sizes: Vec<usize>,
    kernels: Vec<Holed>,
}

/// A kernel without its movable instructions.
#[derive(Default)]
struct Holed {
    body: String,
    bytes: usize,
    /// An offset in the kernel, and the number of the instruction that goes there.
    holes: Vec<(usize, usize)>,
}

impl<'a> Pool<'a> {
    pub fn new(listing: &'a Listing) -> Self {
        let mut pool = Self { listing, numbers: FxHashMap::default(), sizes: Vec::new(), kernels: Vec::new() };
        listing.0.iter().for_each(|kernel| pool.add(kernel));
        pool
    }

    /// The instructions that a kernel is the first to use stand in its own text, so that an error can be traced to it.
    fn add(&mut self, kernel: &'a Listed) {
        let (mut holed, mut fresh, mut written) = (Holed::default(), String::new(), 0);
        let mark = format!("\n.long {MARK:#x}\n");
        let skip = |bytes: usize| if bytes > 0 { format!(".skip {bytes}\n") } else { String::new() };
        for (text, line) in kernel.body.lines().zip(&kernel.lines) {
            match *line {
                Line::Placed(bytes) => {
                    holed.body.extend([&skip(holed.bytes - written), text, "\n"]);
                    holed.bytes += bytes as usize;
                    written = holed.bytes;
                }
                Line::Movable(bytes) => {
                    let number = *self.numbers.entry(text).or_insert_with(|| {
                        fresh.extend([text, &mark]);
                        self.sizes.push(bytes as usize);
                        self.sizes.len() - 1
                    });
                    holed.holes.push((holed.bytes, number));
                    holed.bytes += self.sizes[number];
                }
            }
        }
        holed.body += &format!("{}.pushsection {SECTION},\"e\"\n{fresh}.popsection\n", skip(holed.bytes - written));
        self.kernels.push(holed);
    }

    pub fn text(&self, how: Assembling<'_>) -> String {
        self.listing.text_with(self.kernels.iter().map(|kernel| kernel.body.as_str()), how.architecture, how.version)
    }

    /// The object of `text` with its holes filled, unless the assembler chose a size that was not expected.
    pub fn filled(&self, object: &[u8]) -> Option<Vec<u8>> {
        let file = object::File::parse(object).ok()?;
        let pool = file.section_by_name(SECTION).map_or(Ok(&[][..]), |section| section.data()).ok()?;
        let encodings = self.encodings(pool)?;
        let (code, _) = file.section_by_name(".text")?.file_range()?;
        let symbols: FxHashMap<_, _> =
            file.symbols().filter_map(|symbol| Some((symbol.name().ok()?, symbol))).collect();
        let mut filled = object.to_vec();
        for (kernel, holed) in self.listing.0.iter().zip(&self.kernels) {
            let symbol = symbols.get(&*kernel.name).filter(|symbol| symbol.size() == holed.bytes as u64)?;
            let bytes = filled.get_mut((code + symbol.address()) as usize..)?.get_mut(..holed.bytes)?;
            for &(offset, number) in &holed.holes {
                let hole = &mut bytes[offset..][..self.sizes[number]];
                hole.iter().all(|&byte| byte == 0).then(|| hole.copy_from_slice(encodings[number]))?;
            }
        }
        Some(filled)
    }

    fn encodings<'p>(&self, pool: &'p [u8]) -> Option<Vec<&'p [u8]>> {
        let runs = pool.as_chunks::<4>().0.split(|dword| *dword == MARK.to_le_bytes());
        let encodings: Vec<&[u8]> = runs.map(<[_]>::as_flattened).collect();
        encodings.iter().map(|bytes| bytes.len()).eq(self.sizes.iter().copied().chain([0])).then_some(encodings)
    }
}
