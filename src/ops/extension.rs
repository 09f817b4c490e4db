//! hipBLASLt's extension operations, which callers reach through `hipblaslt-ext-op.h`: each
//! kernel's name and arguments.

use crate::builder::Builder;
use crate::ir::{EntryAbi, File, KernargField, Reg};
use crate::layout::Element::{self, F16, F32};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Extension {
    /// Of each row of an f32 matrix, for rows of at most so many columns.
    Softmax { columns: u32 },
    /// Of each row of an f32 matrix. A thread takes so many vectors of four at a time.
    LayerNorm { vectors: u32 },
    /// The largest magnitude of an array.
    Amax { input: Element, output: Element },
}

impl Extension {
    pub const THREADS: u32 = 256;

    pub const ALL: [Self; 11] = [
        Self::Softmax { columns: 16 },
        Self::Softmax { columns: 32 },
        Self::Softmax { columns: 64 },
        Self::Softmax { columns: 128 },
        Self::Softmax { columns: 256 },
        Self::LayerNorm { vectors: 1 },
        Self::LayerNorm { vectors: 4 },
        Self::Amax { input: F32, output: F32 },
        Self::Amax { input: F32, output: F16 },
        Self::Amax { input: F16, output: F32 },
        Self::Amax { input: F16, output: F16 },
    ];

    /// hipBLASLt's name for the operation.
    pub fn operation(self) -> &'static str {
        match self {
            Self::Softmax { .. } => "Softmax",
            Self::LayerNorm { .. } => "LayerNorm",
            Self::Amax { .. } => "AMax",
        }
    }

    pub fn input(self) -> Element {
        if let Self::Amax { input, .. } = self { input } else { F32 }
    }

    pub fn name(self) -> String {
        let variant = match self {
            Self::Softmax { columns } => format!("N{columns}"),
            Self::LayerNorm { vectors } => format!("V{vectors}"),
            Self::Amax { output, .. } => output.letters().into(),
        };
        format!("tofu{}_{}_{variant}", self.operation(), self.input().letters())
    }

    /// The pointers, and then the arguments of four bytes.
    pub fn kernargs(self) -> Vec<KernargField> {
        let (pointers, words): (&[&str], &[&str]) = match self {
            Self::Softmax { .. } => (&["input", "output"], &["m", "n"]),
            Self::LayerNorm { .. } => {
                (&["output", "mean", "invvar", "input", "gamma", "beta"], &["m", "n", "eps"])
            }
            Self::Amax { .. } => (&["output", "input"], &["length"]),
        };
        let sized = pointers.iter().map(|name| (name, 8)).chain(words.iter().map(|name| (name, 4)));
        let field = |next: &mut u32, (name, bytes): (&&str, u32)| {
            let offset = std::mem::replace(next, *next + bytes);
            Some(KernargField { name: (*name).into(), offset, bytes, is_pointer: bytes == 8 })
        };
        sized.scan(0, field).collect()
    }

    /// Loads the kernargs, in their order.
    pub(super) fn load_kernargs<const N: usize>(self, b: &mut Builder) -> [Reg; N] {
        let (pointer, fields) =
            (b.arriving(File::Scalar, EntryAbi::KERNARG_POINTER, 2), self.kernargs());
        std::array::from_fn(|number| {
            let value = b.sgprs(fields[number].bytes / 4);
            b.scalar_load(value, pointer, fields[number].offset);
            value
        })
    }
}
