//! Kinds of wrong number and stray access that GEMM generators have shipped.
//!
//! Every run has NaN in all padding and in an unused C, poison in D, and no slack after any tensor.

use tofu::internal::check::Trial;
use tofu::internal::gemm::abi::{Field, Matrix};
use tofu::internal::layout::Element;
use tofu::internal::runtime::library::{Call, Device, Entry, Predicate, Query, Shape};
use tofu::internal::tensile::{
    Activation, ActivationSet, Bias, BiasSource, ProblemType, VectorAxis,
};

use crate::Subject;
use crate::TN;
use crate::TRANSPOSES;
use crate::derive;
use crate::half;
use crate::tiled;

const WAYS_TO_SHARE: [&str; 7] = [
    "GlobalSplitU: 0",
    "GlobalSplitU: 3",
    "GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBufferSingleKernel",
    "StreamK: 3",
    "StreamK: 3, StreamKFixupTreeReduction: 1",
    "StreamK: 4",
    "StreamK: 5",
];

#[test]
fn beta_zero_never_reads_c_and_an_empty_sum_still_scales_it() {
    for sharing in WAYS_TO_SHARE {
        let subject = Subject::new(
            "gfx942",
            &half(TN),
            &format!("{}, DepthU: 32, {sharing}", tiled([2, 1], [2, 2])),
        );
        subject.assert_right(&subject.case([65, 33, 16], |_| {}));
        subject.assert_right(&subject.case([65, 33, 200], |_| {}));
        subject.assert_right(&subject.case([64, 64, 0], |call| call.beta = 2.0));
    }
}

#[test]
fn nan_infinity_and_overflow_reach_d_as_its_type_has_them() {
    use Element::*;
    // The first NaN's payload would carry into the sign, if it were rounded like a number.
    let values = [
        f32::from_bits(u32::MAX >> 1),
        f32::NAN,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::MAX,
        -1e30,
        1e-30,
        3.0,
    ];
    let outputs: [(_, &[Element]); 3] = [
        ("gfx942", &[F16, Bf16, F8Fnuz, Bf8Fnuz]),
        ("gfx950", &[F16, Bf16, F8]),
        ("gfx1201", &[Bf16, F8, Bf8]),
    ];
    for (target, dest) in
        outputs.iter().flat_map(|&(target, types)| types.iter().map(move |&dest| (target, dest)))
    {
        let bias = Some(Bias { axis: VectorAxis::M, types: vec![F32], source: BiasSource::D });
        let parameters = format!("{}, GlobalSplitU: 0", tiled([1, 1], [1, 1]));
        let subject = Subject::new(target, &ProblemType { dest, bias, ..half(TN) }, &parameters);
        let case = subject.case([8, 1, 0], |call| call.bias = Some(F32));
        let mut trial = Trial::new(&subject.entry, &case, 1).unwrap();
        let at = trial.launches[0].block.offset(Field::Bias) as usize;
        let address = u64::from_le_bytes(*trial.launches[0].arguments[at..].first_chunk().unwrap());
        trial.memory.write(address, values.map(f32::to_le_bytes).as_flattened());
        trial.run(&subject.built.loaded()).unwrap();
        for (got, wanted) in trial.d().into_iter().zip(values.map(|value| dest.round(value.into())))
        {
            assert!(
                got == wanted || got.is_nan() && wanted.is_nan(),
                "{dest:?} on {target}: {got}, not {wanted}"
            );
        }
    }
}

#[test]
fn tails_of_every_length_are_right_in_every_layout() {
    for (transposed, target) in
        TRANSPOSES.into_iter().zip(["gfx942", "gfx90a", "gfx1201", "gfx1100"])
    {
        let subject = Subject::new(
            target,
            &half(transposed),
            &format!("{}, DepthU: 32, PrefetchGlobalRead: 2", tiled([1, 1], [2, 2])),
        );
        [1, 31, 32, 33, 255, 256, 257]
            .into_iter()
            .for_each(|k| subject.assert_right(&subject.case([33, 31, k], |_| {})));
    }
}

#[test]
fn nothing_past_a_tensor_is_read_by_any_route() {
    let single = |transposed| ProblemType::plain(Element::F32, Element::F32, transposed);
    for transposed in TRANSPOSES {
        for route in ["DirectToVgprB: 1", "DirectToLds: 1, DirectToVgprA: 1"] {
            let shapes = [
                (half(transposed), tiled([2, 2], [2, 2])),
                (single(transposed), tiled([2, 2], [2, 2]).replace("16, 1,", "4, 1,")),
            ];
            for (problem, tiling) in shapes {
                let subject = Subject::new(
                    "gfx942",
                    &problem,
                    &format!("{tiling}, DepthU: 64, PrefetchGlobalRead: 2, {route}"),
                );
                [[128, 16, 94], [63, 15, 191]]
                    .into_iter()
                    .for_each(|size| subject.assert_right(&subject.case(size, |_| {})));
            }
        }
    }
}

#[test]
fn bytes_that_end_within_a_dword_are_kept_and_no_more_are_read() {
    for transposed in TRANSPOSES {
        let problem = ProblemType {
            compute: Element::I32,
            ..ProblemType::plain(Element::I8, Element::I32, transposed)
        };
        let subject = Subject::new(
            "gfx942",
            &problem,
            "MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], DepthU: 32",
        );
        for size in [[1, 1, 32], [1, 2, 33], [1, 1, 66], [2, 3, 64], [3, 1, 1], [17, 18, 3]] {
            subject.assert_right(&subject.case(size, |_| {}));
        }
    }
}

#[test]
fn padding_may_fall_inside_a_threads_block() {
    let hints =
        "DepthU: 32, TransposeLDS: 2, LdsPadB: 8, LdsBlockSizePerPadB: 384, VectorWidthB: 4";
    let subject = Subject::new(
        "gfx1100",
        &half([true, true]),
        &format!("{}, {hints}", tiled([8, 1], [2, 1])),
    );
    subject.assert_right(&subject.case([256, 16, 64], |_| {}));
}

#[test]
fn a_bias_gradient_follows_an_array_of_pointers() {
    let bias = Some(Bias { axis: VectorAxis::M, types: vec![Element::F32], source: BiasSource::A });
    let problem = ProblemType { gradient: true, strided_batched: false, bias, ..half(TN) };
    for split in [1, 2] {
        let subject = Subject::new(
            "gfx942",
            &problem,
            &format!("{}, GlobalSplitU: {split}", tiled([1, 1], [2, 2])),
        );
        subject.assert_right(&subject.case([48, 9, 100], |call| call.bias = Some(Element::F32)));
    }
}

#[test]
fn whoever_finishes_a_split_tile_minds_its_edge() {
    let subject = Subject::new(
        "gfx942",
        &half(TN),
        &format!("{}, DepthU: 32, StreamK: 3", tiled([4, 6], [2, 2])),
    );
    let mut case =
        subject.case([129, 193, 512], |call| call.shape.set_leading(&half(TN), Matrix::D, 140));
    case.host.variables.fixed_grid = Some(7);
    subject.assert_right(&case);
}

#[test]
fn chained_launches_see_no_stale_slot_or_flag_of_another_xcd() {
    let double =
        ProblemType { compute: Element::F64, ..ProblemType::plain(Element::F64, Element::F64, TN) };
    let single = ProblemType::plain(Element::F32, Element::F32, TN);
    for (target, problem, mode) in
        [("gfx950", double, 3), ("gfx1250", single.clone(), 3), ("gfx1250", single, 4)]
    {
        let parameters = format!(
            "MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 2, 2], DepthU: 16, StreamK: {mode}"
        );
        let subject = Subject::new(target, &problem, &parameters);
        let mut case = subject.case([32, 96, 160], |_| {});
        let variables = &mut case.host.variables;
        (variables.fixed_grid, variables.tiles, variables.split, case.launches) =
            (Some(11), Some(2), Some(3), 3);
        subject.assert_right(&case);
    }
}

#[test]
fn stores_reach_past_two_and_four_gibibytes() {
    let problem = ProblemType::plain(Element::Bf16, Element::Bf16, TN);
    let subject = Subject::new(
        "gfx942",
        &problem,
        &format!("{}, DepthU: 32, SourceSwap: 1", tiled([8, 8], [2, 2])),
    );
    for ldd in [5_326_464, 2 * 5_326_464] {
        subject.assert_right(
            &subject.case([129, 256, 48], |call| call.shape.set_leading(&problem, Matrix::D, ldd)),
        );
    }
}

#[test]
fn e_takes_any_leading_dimension() {
    for (target, gradient) in [("gfx942", false), ("gfx1201", true)] {
        let problem = ProblemType {
            activation: Some(ActivationSet::Hipblaslt),
            aux: Some(Element::F32),
            gradient,
            ..half(TN)
        };
        let subject = Subject::new(target, &problem, &tiled([2, 2], [2, 1]));
        subject.assert_right(&subject.case([67, 30, 20], |call| {
            call.shape.set_leading(&problem, Matrix::E, (1 << 30) + 3);
            call.activation = problem.activations()[1];
        }));
    }
}

#[test]
fn a_clipped_relu_never_passes_a_negative_bound() {
    let problem = ProblemType { activation: Some(ActivationSet::All), ..half(TN) };
    let subject = Subject::new("gfx942", &problem, &tiled([1, 1], [2, 1]));
    let mut case = subject.case([32, 16, 8], |call| call.activation = Activation::Clippedrelu);
    case.calls[0].activation_arguments = [0.5, -1.0];
    subject.assert_right(&case);
    let mut trial = Trial::new(&subject.entry, &case, 1).unwrap();
    trial.run(&subject.built.loaded()).unwrap();
    assert_eq!(trial.d(), [-1.0; 32 * 16]);
}

#[test]
fn sizes_that_32_bit_arithmetic_cannot_hold_are_kept_out() {
    let bias = Some(Bias { axis: VectorAxis::M, types: vec![Element::F32], source: BiasSource::D });
    let gradient = ProblemType { gradient: true, bias, ..half(TN) };
    let accepts = |problem: &ProblemType, split: u32, size: [u32; 4]| {
        let parameters = format!("{}, GlobalSplitU: {split}", tiled([1, 1], [16, 1]));
        let entry = Entry::of(&derive("gfx942", problem, &parameters).unwrap(), 0);
        let (call, device) = (Call::plain(Shape::new(problem, size, 0)), Device::of(entry.target));
        let query = Query::new(problem, &call, &device);
        entry
            .predicates()
            .filter(|limit| matches!(limit, Predicate::SizeLessThan { .. }))
            .all(|it| it.holds(&query))
    };
    // A slab's 16 columns of f32, and the 32 that a gradient's reduction takes at once, must lie
    // within 4 GiB.
    for (problem, split, most_rows) in [(&half(TN), 2, 1 << 26), (&gradient, 0, 1 << 25)] {
        assert!(
            accepts(problem, split, [most_rows - 2, 1, 1, 1])
                && !accepts(problem, split, [most_rows, 1, 1, 1])
        );
    }
    assert!(accepts(&half(TN), 0, [1 << 30, 1 << 30, 1, 1 << 30]));
    assert!(
        !accepts(&half(TN), 0, [1, 1 << 31, 1, 1]) && !accepts(&half(TN), 0, [1, 1, 1, 1 << 31])
    );
}

#[test]
fn loads_reach_past_four_gibibytes() {
    let problem = ProblemType::plain(Element::Bf16, Element::Bf16, [false, true]);
    let subject = Subject::new(
        "gfx942",
        &problem,
        &format!("{}, DepthU: 32, PrefetchGlobalRead: 2", tiled([1, 1], [1, 1])),
    );
    subject.assert_right(
        &subject.case([16, 16, 300], |call| call.shape.set_leading(&problem, Matrix::A, 1 << 23)),
    );
}

#[test]
fn local_split_goes_with_every_kind_of_tail_and_sharing() {
    for (sharing, transposed) in WAYS_TO_SHARE.into_iter().zip(TRANSPOSES.into_iter().cycle()) {
        let parameters =
            format!("{}, DepthU: 64, WorkGroup: [16, 8, 2], {sharing}", tiled([3, 3], [2, 1]));
        let subject = Subject::new("gfx942", &half(transposed), &parameters);
        [67, 64 * 3 + 35]
            .into_iter()
            .for_each(|k| subject.assert_right(&subject.case([97, 47, k], |call| call.beta = 1.0)));
    }
}
