//! The logic of one of AMD's shipped solutions, rebuilt from its manifest and its name.
//!
//! A solution's name spells each parameter as its capitals and its value, with `n` for a minus
//! sign: `…_MT64x16x32_MI16x16x1_SN_LDSB0_…_MIWT1_1_…_WG64_4_1_WGM8`.

use anyhow::{Context, Result, bail};
use tofu::internal::runtime::library::Entry;
use tofu::internal::tensile::{LogicForm, LogicText, Selection};

/// The parameters whose value is one number.
const NUMBERS: &[(&str, &str)] = &[
    ("AFC", "ActivationFuncCall"),
    ("ASEM", "AssertSummationElementMultiple"),
    ("CADS", "ConvertAfterDS"),
    ("CLR", "ClusterLocalRead"),
    ("DTVA", "DirectToVgprA"),
    ("DTVB", "DirectToVgprB"),
    ("EPS", "ExpandPointerSwap"),
    ("FDSI", "ForceDisableShadowInit"),
    ("GLS", "GroupLoadStore"),
    ("GRPM", "GlobalReadPerMfma"),
    ("GRVWA", "GlobalReadVectorWidthA"),
    ("GRVWB", "GlobalReadVectorWidthB"),
    ("GSU", "GlobalSplitU"),
    ("GSUC", "GlobalSplitUCoalesced"),
    ("GSUWGMRR", "GlobalSplitUWorkGroupMappingRoundRobin"),
    ("IU", "InnerUnroll"),
    ("LBSPPA", "LdsBlockSizePerPadA"),
    ("LBSPPB", "LdsBlockSizePerPadB"),
    ("LDSB", "1LDSBuffer"),
    ("LDSTI", "LDSTrInst"),
    ("LPA", "LdsPadA"),
    ("LPB", "LdsPadB"),
    ("LRVW", "LocalReadVectorWidth"),
    ("LWPM", "LocalWritePerMfma"),
    ("MIAV", "MIArchVgpr"),
    ("MO", "MaxOccupancy"),
    ("NEPBS", "NumElementsPerBatchStore"),
    ("NLCA", "NumLoadsCoalescedA"),
    ("NLCB", "NumLoadsCoalescedB"),
    ("NTA", "NonTemporalA"),
    ("NTB", "NonTemporalB"),
    ("NTC", "NonTemporalC"),
    ("NTD", "NonTemporalD"),
    ("ONLL", "OptNoLoadLoop"),
    ("PGR", "PrefetchGlobalRead"),
    ("PKA", "PreloadKernArgs"),
    ("PLR", "PrefetchLocalRead"),
    ("SIA", "ScheduleIterAlg"),
    ("SK", "StreamK"),
    ("SKFTR", "StreamKFixupTreeReduction"),
    ("SKXCCM", "StreamKXCCMapping"),
    ("SPO", "StorePriorityOpt"),
    ("SRVW", "StoreRemapVectorWidth"),
    ("SS", "SourceSwap"),
    ("SSO", "StoreSyncOpt"),
    ("SU", "StaggerU"),
    ("SUM", "StaggerUMapping"),
    ("SUS", "StaggerUStride"),
    ("SVW", "StoreVectorWidth"),
    ("TLDS", "TransposeLDS"),
    ("UIOFGRO", "UseInstOffsetForGRO"),
    ("ULSGRO", "UnrollLoopSwapGlobalReadOrder"),
    ("USFGRO", "UseSgprForGRO"),
    ("USL", "Use64bShadowLimit"),
    ("VS", "VectorStore"),
    ("VWA", "VectorWidthA"),
    ("VWB", "VectorWidthB"),
    ("WGM", "WorkGroupMapping"),
    ("WGMXCC", "WorkGroupMappingXCC"),
    ("WGMXCCG", "WorkGroupMappingXCCGroup"),
    ("WS", "WavefrontSize"),
    ("WSGRA", "WaveSeparateGlobalReadA"),
    ("WSGRB", "WaveSeparateGlobalReadB"),
];

/// These say nothing that the manifest or another word doesn't, or are of sparse metadata.
const PASSED_OVER: &[&str] =
    &["MT", "MI", "SN", "ISA", "K", "NT", "NTM", "LBSPPM", "LPM", "DTVSM", "WSGRM"];

/// A parameter's capitals, and its numbers.
struct Word<'a> {
    capitals: &'a str,
    numbers: Vec<i32>,
}

fn words(name: &str) -> Result<Vec<Word<'_>>> {
    let start = name.find("_MT").context("its name has no macro tile")?;
    let mut words: Vec<Word<'_>> = Vec::new();
    for part in name[start + 1..].split('_') {
        let end = part.find(|letter: char| !letter.is_ascii_uppercase()).unwrap_or(part.len());
        let (capitals, value) = part.split_at(end);
        let number = value.replace('n', "-").parse::<i32>().ok();
        match words.last_mut() {
            Some(word) if capitals.is_empty() => word.numbers.extend(number),
            _ => words.push(Word { capitals, numbers: number.into_iter().collect() }),
        }
    }
    Ok(words)
}

/// The nine numbers of `MatrixInstruction`. Tensile made `WorkGroup` of them.
fn matrix_instruction(entry: &Entry, words: &[Word<'_>]) -> Option<[i32; 9]> {
    let numbers = |capitals| Some(&words.iter().find(|it| it.capitals == capitals)?.numbers[..]);
    let [m, n, k, blocks] = entry.matrix_instruction?.map(u32::cast_signed);
    let (&[tiles_m, tiles_n], &[threads_m, threads_n, _], &[wave_size]) =
        (numbers("MIWT")?, numbers("WG")?, numbers("WS")?)
    else {
        return None;
    };
    let blocks_m = blocks.min(threads_m / m);
    let waves_m = (threads_m / m).checked_div(blocks_m)?;
    let waves_n = threads_m * threads_n / wave_size / waves_m;
    Some([m, n, k, blocks, blocks_m, tiles_m, tiles_n, waves_m, waves_n])
}

/// The solution as a YAML map.
fn solution(entry: &Entry) -> Result<String> {
    let words = words(&entry.name)?;
    let mut settings = vec![format!("DepthU: {}", entry.depth_u)];
    let numbers = matrix_instruction(entry, &words);
    settings.extend(numbers.map(|numbers| format!("MatrixInstruction: {numbers:?}")));
    // Both of `AssertFree0ElementMultiple` and `AssertFree1ElementMultiple` are AFEM.
    let mut free_index = 0..;
    let mut direct_to_lds = [false; 2];
    for Word { capitals, numbers } in &words {
        let name = NUMBERS.iter().find(|(known, _)| known == capitals).map(|(_, name)| name);
        match (*capitals, &numbers[..], name) {
            (_, [value], Some(name)) => settings.push(format!("{name}: {value}")),
            ("AFEM", [value], _) => {
                let index = free_index.next().unwrap_or(0);
                settings.push(format!("AssertFree{index}ElementMultiple: {value}"))
            }
            ("DTLA", [value], _) => direct_to_lds[0] = *value != 0,
            ("DTLB", [value], _) => direct_to_lds[1] = *value != 0,
            ("WG", ..) => settings.push(format!("WorkGroup: {numbers:?}")),
            ("TT", ..) => settings.push(format!("ThreadTile: {numbers:?}")),
            ("GSUAMB" | "MIWT", ..) => {}
            ("GSUAMBSK", ..) => {
                settings.push("GlobalSplitUAlgorithm: MultipleBufferSingleKernel".into())
            }
            _ if PASSED_OVER.contains(capitals) => {}
            _ => bail!("its name has the unknown parameter {capitals}"),
        }
    }
    let direct_to_lds = match direct_to_lds {
        [false, false] => 0,
        [true, true] => 1,
        [true, false] => 2,
        [false, true] => 3,
    };
    Ok(format!("{{{}, DirectToLds: {direct_to_lds}}}", settings.join(", ")))
}

/// A logic file with only this solution. Files that are built together need different `number`s.
pub fn logic_file(entry: &Entry, number: usize) -> Result<String> {
    let without_solutions = LogicText {
        target: entry.target,
        hardware: &Default::default(),
        problem: &entry.problem,
        selection: Selection::Equality,
        solutions: &[],
        table: &[],
    };
    let text = without_solutions.text(LogicForm::Compact);
    let problem = text.lines().find(|line| line.contains("DataType"));
    Ok(format!(
        "ArchitectureName: {}\nLibraryType: Equality\nProblemType: {}\nSolutions:\n  - {}\n\
        ExactLogic: [[[{}, 1024, 1, 1024], [0, 0]]]\n",
        entry.target.name,
        problem.context("logic has a problem type")?.trim_start_matches("- "),
        solution(entry)?,
        1024 * (number + 1),
    ))
}
