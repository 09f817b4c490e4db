//! Damaged assembly, code objects and launch files: each is refused or run, and nothing panics.
//!
//! `TOFU_FUZZ=N` makes N times as many cases.

use std::fs;

use fastrand::Rng;
use tofu::internal::emu::{self, CodeObject, Replay, ReplayError};
use tofu::internal::ir::assembly::{parse_kernels, print_body};
use tofu::internal::isa::{Opcode, Unit};

use crate::kernel::{Trial, disassembly_of, elf, programs, target, tools};
use crate::syntax::{one_of_each_family, plain};

fn cases(usual: usize) -> usize {
    usual * std::env::var("TOFU_FUZZ").map_or(1, |factor| factor.parse().unwrap())
}

fn damaged(random: &mut Rng, text: &str) -> String {
    let words = [
        "",
        " ",
        ",",
        "-",
        "|",
        "[",
        "]",
        ":",
        "(",
        ")",
        "%",
        ".h",
        "0x",
        "9",
        "65535",
        "4294967295",
        "é",
        "\n",
        "/*",
        "//",
        "<",
        "\"",
        "null",
        "off",
        "vcc",
        "exec",
        "m0",
        "ttmp15",
        "s105",
        "v255",
        "_e64",
        "_sdwa",
        " clamp",
        " op_sel:[1,1,1,1]",
        " offset:-1",
        "1.5",
    ];
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..random.usize(1..3) {
        let start = random.usize(..=characters.len());
        let end = characters.len().min(start + random.usize(..4));
        characters.splice(start..end, random.choice(words).unwrap().chars());
    }
    characters.into_iter().collect()
}

fn every_instruction(syntax: tofu::internal::ir::assembly::Syntax) -> Vec<String> {
    let opcodes = Opcode::of_hardware(syntax.target.family);
    let straight = opcodes.filter(|opcode| opcode.info().unit != Unit::Branch);
    straight.map(|opcode| syntax.text(&plain(syntax, opcode), &[])).collect()
}

#[test]
fn damaged_assembly_is_refused_or_prints_what_reads_back() {
    let (mut random, mut accepted) = (Rng::with_seed(1), 0);
    for syntax in one_of_each_family() {
        let source =
            "k:\ns_cbranch_scc0 .La\ns_getpc_b64 s[0:1]\ns_add_i32 s2, .La, 4\n.La:\ns_endpgm";
        let (mut texts, whole) =
            (every_instruction(syntax), [source.to_owned(), disassembly_of(source, syntax.target)]);
        texts.extend(whole.iter().cycle().take(100).cloned());
        for _ in 0..cases(5000) {
            let text = &texts[random.usize(..texts.len())];
            let text = damaged(&mut random, text);
            for kernel in parse_kernels(&text, syntax.target).unwrap_or_default() {
                let mut printed = String::new();
                print_body(&kernel, "L", false, &mut printed);
                let again = parse_kernels(&printed, syntax.target)
                    .unwrap_or_else(|error| panic!("{text}\n{printed}{error}"));
                assert_eq!(again[0].insts().count(), kernel.insts().count(), "{text}");
                accepted += 1;
            }
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn instructions_with_flipped_bits_run_or_fault() {
    let (mut random, mut ran) = (Rng::with_seed(2), 0);
    for syntax in one_of_each_family() {
        let listing = disassembly_of(&every_instruction(syntax).join("\n"), syntax.target);
        let encoding = |line: &str| {
            line.split_once("// ")?
                .1
                .split(' ')
                .skip(1)
                .map(|word| u32::from_str_radix(word, 16).ok())
                .collect()
        };
        let encodings: Vec<Vec<u32>> = listing.lines().filter_map(encoding).collect();
        let body = |_| {
            let mut words = random.choice(&encodings).unwrap().clone();
            for _ in 0..random.usize(1..4) {
                let word = random.usize(..words.len());
                words[word] ^= random.u32(..8).rotate_left(random.u32(..32));
            }
            words.iter().map(|word| format!(".long {word};")).collect::<String>() + "s_nop 0"
        };
        let trial = Trial::new(syntax.target, 1, 2);
        let bodies: Vec<String> = (0..cases(150)).map(body).collect();
        ran += programs(syntax.target, &bodies)
            .iter()
            .filter(|program| trial.run(program, 0).is_ok())
            .count();
    }
    assert!(ran > 100);
}

#[test]
fn damaged_code_objects_are_refused_or_run() {
    let target = target("gfx942");
    let (sound, objdump, trial) = (
        elf(target, &["ds_write_b32 v1, v0"]),
        tools().objdump().unwrap(),
        Trial::new(target, 2, 2),
    );
    let (mut random, mut refused) = (Rng::with_seed(3), 0);
    let descriptor = crate::kernel::descriptor(&sound);
    for case in 0..cases(3000) {
        let (mut bytes, runs) = (sound.clone(), case % 100 == 0);
        for _ in 0..4 {
            bytes[if runs {
                descriptor + random.usize(44..64)
            } else {
                random.usize(..sound.len())
            }] = random.u8(..);
        }
        bytes.truncate(if case % 10 == 1 { random.usize(..sound.len()) } else { sound.len() });
        match CodeObject::load(&bytes, &objdump) {
            Ok(code) if runs => _ = trial.run(&code.kernel("k0").unwrap(), 0),
            Ok(_) => {}
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 100);
}

#[test]
fn a_recording_replays_and_a_damaged_one_is_refused() {
    let (target, folder, objdump) =
        (target("gfx90a"), tempfile::tempdir().unwrap(), tools().objdump().unwrap());
    let [json, code, buffer] =
        ["launch.json", "k.co", "buffer.bin"].map(|name| folder.path().join(name));
    let plain = elf(
        target,
        &[
            "buffer_store_dword v0, v1, s[4:7], 0 offen",
            "s_mov_b32 s6, -1; buffer_store_dword v0, v1, s[4:7], 0 offen offset:4000",
        ],
    );
    fs::write(
        &code,
        tofu::internal::emit::compress(&tofu::internal::emit::bundle(
            plain.clone(),
            &target.into(),
        ))
        .unwrap(),
    )
    .unwrap();
    let trial = Trial::new(target, 1, 1);
    let replay = Replay {
        objdump: &objdump,
        seed: 0,
        compute_units: None,
        work_limit: Some(trial.device.work_limit),
    };
    let replayed = |kernel| {
        emu::record(&json, "k.co".as_ref(), kernel, &trial.dispatch, &trial.device, &trial.memory)
            .unwrap();
        (replay.run(&json), fs::read(&buffer).unwrap())
    };
    let (outcome, bytes) = replayed("k1");
    assert!(matches!(outcome, Err(ReplayError::Fault(_))) && bytes == [0; 4096]);
    let (outcome, bytes) = replayed("k0");
    assert_eq!((outcome.unwrap().instructions, bytes[8]), (6, 2));

    let (sound, mut random) = (fs::read_to_string(&json).unwrap(), Rng::with_seed(4));
    for (old, new, message) in [
        (
            "\"size\": 4096",
            "\"size\": 4097",
            "buffer.bin: it has 4096 bytes, and the launch says 4097",
        ),
        (
            "\"size\": 4096",
            "\"size\": 18446744073709551615",
            "more than 4398046511104 bytes together",
        ),
        ("\"0x", "\"0xffff", "that is no free address in hexadecimal"),
        ("\"buffer.bin\"", "\".\"", "it is not a file"),
        ("\"k0\"", "\"k7\"", "k.co: the code object has no kernel `k7`"),
        ("\"k.co\"", "\"launch.json\"", "not an AMDGPU code object"),
        ("\"grid\"", "\"gird\"", "missing field `grid` at line"),
    ] {
        fs::write(&json, sound.replace(old, new)).unwrap();
        let error = replay.run(&json).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let damage = |_: &usize| {
        fs::write(&json, damaged(&mut random, &sound)).unwrap();
        replay.run(&json).is_err()
    };
    assert!((0..cases(100)).filter(damage).count() > 50);
}

#[test]
fn damaged_metadata_is_refused_or_read() {
    let (problem, parameters) =
        ("{DataType: S}", "{MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], DepthU: 8}");
    let kernel = tofu::kernel::Kernel::compile("gfx942", problem, parameters, &[]).unwrap();
    let (sound, objdump) = (kernel.code_object().unwrap(), tools().objdump().unwrap());
    let place = |key: &[u8]| sound.windows(key.len()).position(|it| it == key).unwrap();
    let note = place(b"amdhsa.kernels")..place(b"amdhsa.version");
    let (mut random, mut refused) = (Rng::with_seed(4), 0);
    for _ in 0..cases(1000) {
        let mut bytes = sound.clone();
        bytes[random.usize(note.clone())] = random.u8(..);
        refused += usize::from(CodeObject::load(&bytes, &objdump).unwrap().metadata().is_err());
    }
    assert!(0 < refused && refused < cases(1000), "{refused} were refused");
}
