//! Why a solution has no kernel. A refusal carries its numbers, and has a fixed kind to count by.

use crate::layout::Element;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    /// No kernel can have these parameters.
    #[error(transparent)]
    Invalid(#[from] Invalid),
    /// They are valid, and tofu can't write the kernel.
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    /// A parameter that tofu supports only at its default, or doesn't know.
    #[error("{0} is not supported")]
    Parameter(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
pub enum Invalid {
    #[error("{target} has no {}x{}x{} matrix instruction with {blocks} block(s) for \
        {input:?}", shape[0], shape[1], shape[2])]
    #[strum(serialize = "no such matrix instruction")]
    NoInstruction { target: &'static str, input: Element, shape: [u32; 3], blocks: u32 },
    #[error("{target} has no instructions for 8-bit floats")]
    #[strum(serialize = "no 8-bit floats on the target")]
    NoFloat8 { target: &'static str },
    #[error("{target} can't multiply by block scales of the types {types:?}")]
    #[strum(serialize = "no such block scales on the target")]
    NoScales { target: &'static str, types: [Element; 2] },
    #[error("{input:?} inputs and {dest:?} outputs can't be computed in {compute:?}")]
    #[strum(serialize = "types that don't go together")]
    Types { input: Element, dest: Element, compute: Element },
    #[error("WavefrontSize is {asked}, and {target} has waves of {has}")]
    #[strum(serialize = "wrong wave size")]
    WaveSize { target: &'static str, asked: u32, has: u32 },
    #[error(
        "a workgroup of {threads} threads is not whole waves of {wave_size}, or has more than 1024"
    )]
    #[strum(serialize = "wrong number of threads")]
    Threads { threads: u64, wave_size: u32 },
    #[error(
        "DepthU {depth_u} is not a multiple of LocalSplitU {local_split} times the instruction's \
         k of {k}"
    )]
    #[strum(serialize = "DepthU does not fit the instruction")]
    DepthU { depth_u: u32, local_split: u32, k: u32 },
    #[error("the tiles need {needs} bytes of LDS, and a workgroup has {has}")]
    #[strum(serialize = "too much LDS")]
    LdsTooLarge { needs: u64, has: u32 },
    #[error("the kernel needs {needs} vector registers, and a wave of this workgroup has {has}")]
    #[strum(serialize = "too many registers")]
    TooManyRegisters { needs: u64, has: u32 },
    #[error("ClusterDim has {workgroups} workgroups, and a cluster has at most {most}")]
    #[strum(serialize = "too large a cluster")]
    ClusterTooLarge { workgroups: u32, most: u32 },
    #[error("{0} can't be used with {1}")]
    #[strum(serialize = "parameters that exclude each other")]
    Conflict(&'static str, &'static str),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not supported")]
pub struct Unsupported(pub &'static str);

impl Rejection {
    pub fn kind(&self) -> &str {
        match self {
            Self::Invalid(invalid) => invalid.into(),
            Self::Unsupported(Unsupported(feature)) => feature,
            Self::Parameter(name) => name,
        }
    }
}

/// Refuses the first pair that is found together.
pub fn refuse_conflicts(conflicts: &[(bool, &'static str, &'static str)]) -> Result<(), Invalid> {
    conflicts
        .iter()
        .find(|(found, ..)| *found)
        .map_or(Ok(()), |&(_, first, second)| Err(Invalid::Conflict(first, second)))
}

/// Refuses the first feature that is found.
pub fn refuse_lacking(features: &[(bool, &'static str)]) -> Result<(), Unsupported> {
    features
        .iter()
        .find(|(found, _)| *found)
        .map_or(Ok(()), |&(_, feature)| Err(Unsupported(feature)))
}
