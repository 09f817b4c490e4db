//! ClusterDim: whether a solution is launched in clusters, and the parameters that give way to it.

use std::borrow::Cow;

use super::Invalid;
use crate::isa::Target;
use crate::tensile::{Parameters, ProblemType};

pub(super) const NO_CLUSTER: [u32; 2] = [1, 1];

/// The parameters as they are built: with no cluster where there can be none, and otherwise with
/// nothing that would put its workgroups out of step.
pub(super) fn settle<'a>(
    problem: &ProblemType,
    parameters: &'a Parameters,
    target: &Target,
    remarks: &mut Vec<String>,
) -> Result<Cow<'a, Parameters>, Invalid> {
    if parameters.cluster_dim == NO_CLUSTER {
        return Ok(Cow::Borrowed(parameters));
    }
    let splits_tiles = parameters.stream_k > 0 && !parameters.stream_k_force_dp_only;
    let obstacles = [
        (target.largest_cluster == 1, "the target has no clusters"),
        (problem.grouped, "a grouped launch has a flat grid"),
        (splits_tiles, "StreamK has a grid of tiles only with StreamKForceDPOnly"),
    ];
    if let Some((_, why)) = obstacles.into_iter().find(|(is_there, _)| *is_there) {
        remarks.push(format!("ClusterDim was dropped: {why}"));
        return Ok(Cow::Owned(Parameters { cluster_dim: NO_CLUSTER, ..parameters.clone() }));
    }
    let workgroups = parameters.cluster_dim.iter().product();
    if workgroups > target.largest_cluster {
        return Err(Invalid::ClusterTooLarge { workgroups, most: target.largest_cluster });
    }
    Ok(Cow::Owned(Parameters {
        workgroup_mapping: 1,
        workgroup_mapping_xcc: 1,
        stream_k_xcc_mapping: 0,
        stagger_u: 0,
        global_split_u_round_robin: true,
        prefetch_across_persistent: false,
        ..parameters.clone()
    }))
}
