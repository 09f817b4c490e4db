//! From the keys of a logged GEMM to its problem type and its calls.

use crate::gemm::abi::Matrix;
use crate::isa::{Opcode, Target};
use crate::layout::Element::{self, *};
use crate::runtime::library::{Call, Shape};
use crate::tensile::{
    Activation, ActivationSet, Axis, Bias, BiasSource, BlockScales, ProblemType, ScaleAb,
    ScaleLayout, VectorAxis,
};
use crate::tune::sheet::{real_number, shown, whole_number};

/// The values of `--scaleA` that are block scales (`hipblaslt_scaling_format`), with the k that
/// share a scale, and its type.
const BLOCK_SCALES: [(&str, u32, Element); 7] = [
    ("3", 32, E8),
    ("4", 16, E8),
    ("5", 32, F8),
    ("6", 16, F8),
    ("7", 32, E5m3),
    ("8", 16, E5m3),
    (PRESWIZZLED, 32, E8),
];
const PRESWIZZLED: &str = "1001";

/// A matrix instruction takes any two of these as they are.
fn is_narrow_float(element: Element) -> bool {
    element.is_float8() || element.is_sub_byte()
}

/// The problem type with the epilogue that AMD's own tables have: a bias, an activation and a
/// vector of alphas, each of which a call may leave out.
pub fn with_usual_epilogue(problem: ProblemType) -> ProblemType {
    let mut types = match problem.compute {
        F32 => vec![F32, problem.dest, problem.multiplied[0]],
        other => vec![other],
    };
    // Where the matrices have no 16-bit type to go by, a bias may have either.
    if is_narrow_float(problem.multiplied[0]) && ![F16, Bf16].contains(&problem.dest) {
        types.extend([F16, Bf16]);
    }
    types.retain(|element| !is_narrow_float(*element) && *element != I8);
    types.sort_unstable();
    types.dedup();
    ProblemType {
        bias: Some(Bias { axis: VectorAxis::M, types, source: BiasSource::D }),
        scale_alpha_vec: Some(VectorAxis::M),
        activation: Some(ActivationSet::Hipblaslt),
        ..problem
    }
}

/// A GEMM's keys and values, in order. A group repeats the keys of its sizes.
#[derive(Default)]
pub(in crate::tune) struct Fields<'a>(Vec<(&'a str, &'a str)>);

/// The element that hipBLASLt's name stands for. Its logs say `f8_r` for either encoding.
fn element_named(name: &str, target: &Target) -> Option<Element> {
    let [e4m3, e5m2] = target.float8.unwrap_or([F8, Bf8]);
    let name = name.to_lowercase();
    Some(match name.strip_suffix("_r").unwrap_or(&name) {
        "f32" => F32,
        "f64" => F64,
        "f16" => F16,
        "bf16" => Bf16,
        "i8" => I8,
        "i32" => I32,
        "f8" => e4m3,
        "bf8" => e5m2,
        "f8_fnuz" => F8Fnuz,
        "bf8_fnuz" => Bf8Fnuz,
        "f6" => F6,
        "bf6" => Bf6,
        "f4" => F4,
        "f32_c" => C32,
        "f64_c" => C64,
        _ => return None,
    })
}

impl<'a> Fields<'a> {
    pub fn push(&mut self, key: &'a str, value: &'a str) {
        let key = match key {
            "sizem" => "m",
            "sizen" => "n",
            "sizek" => "k",
            "r" => "precision",
            other => other,
        };
        self.0.push((key, value));
    }

    fn all(&self, key: &str) -> Vec<&'a str> {
        let matching = self.0.iter().filter(|(own, _)| own.eq_ignore_ascii_case(key));
        matching.map(|(_, value)| *value).collect()
    }

    pub fn get(&self, key: &str) -> Result<Option<&'a str>, String> {
        let values = self.all(key);
        match values.iter().find(|value| **value != values[0]) {
            Some(other) => Err(format!(
                "{key} is given twice, as {} and as {}",
                shown(values[0]),
                shown(other)
            )),
            None => Ok(values.first().copied()),
        }
    }

    pub fn required(&self, key: &str) -> Result<&'a str, String> {
        self.get(key)?.ok_or(format!("this GEMM has no {key}; is the line cut short?"))
    }

    /// The value of a key that has a few, or the first of them if it is absent.
    fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<T, String> {
        let Some(text) = self.get(key)? else { return Ok(choices[0].1) };
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        found.map(|(_, value)| *value).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
            format!("{key} is {}; tofu knows {}", shown(text), names.join(", "))
        })
    }

    fn flag(&self, key: &str) -> Result<bool, String> {
        self.choice(key, &[("false", false), ("true", true), ("0", false), ("1", true)])
    }

    fn element(&self, key: &str, target: &Target) -> Result<Option<Element>, String> {
        let read = |name| {
            element_named(name, target).ok_or(format!(
                "{key} is the unknown type {}; tofu knows f16_r, bf16_r, f32_r, f64_r, i8_r, \
                 i32_r, f8_r, bf8_r, f8_fnuz_r, bf8_fnuz_r, f6_r, bf6_r, f4_r, f32_c and f64_c",
                shown(name)
            ))
        };
        self.get(key)?.map(read).transpose()
    }

    /// A typed command may give all the matrices one `--precision`.
    fn matrix_element(&self, key: &str, target: &Target) -> Result<Element, String> {
        let element = self.element(key, target)?.or(self.element("precision", target)?);
        element.ok_or_else(|| self.required(key).err().unwrap_or_default())
    }

    pub(super) fn call_count(&self) -> Result<u64, String> {
        let Some(text) = self.get("call_count")? else { return Ok(1) };
        text.parse().or_else(|_| whole_number("call_count", text).map(u64::from))
    }

    /// The types and the transposes, with no epilogue.
    pub fn plain_problem(&self, target: &Target) -> Result<ProblemType, String> {
        let stored =
            [self.matrix_element("a_type", target)?, self.matrix_element("b_type", target)?];
        let dest = self.matrix_element("d_type", target)?;
        if self.element("c_type", target)?.is_some_and(|c| c != dest) {
            return Err(
                "c_type differs from d_type, and tofu's kernels have one type for both".into()
            );
        }
        let mut problem = ProblemType { stored, ..ProblemType::plain(stored[0], dest, [false; 2]) };
        for (axis, key) in Axis::BOTH.into_iter().zip(["transA", "transB"]) {
            // For real types a conjugate transpose is a transpose.
            let conjugates = stored[axis].is_complex();
            let operations =
                [("N", (false, false)), ("T", (true, false)), ("C", (true, conjugates))];
            (problem.transposed[axis], problem.formats.conjugated[axis]) =
                self.choice(key, &operations)?;
        }
        problem.formats.swizzled = [self.flag("swizzleA")?, self.flag("swizzleB")?];
        problem.formats.scales = self.block_scales(target)?;

        // Of two inputs of different widths, hipBLASLt converts the wider unless it is told.
        let narrower = if stored[1].bits() < stored[0].bits() { stored[1] } else { stored[0] };
        let both_narrow = stored.into_iter().all(is_narrow_float);
        problem.multiplied = if both_narrow { stored } else { [narrower; 2] };
        let is_typed = self.get("precision")?.is_some() && self.get("compute_type")?.is_none();
        if is_typed || dest.is_complex() {
            problem.compute = problem.accumulator();
        } else {
            set_compute_type(&mut problem, self.required("compute_type")?, target)?;
        }
        problem.activation_compute = problem.compute;
        problem.high_precision_accumulate = problem.multiplied[0].bits() < problem.compute.bits();
        Ok(problem)
    }

    /// The problem type to build. hipBLASLt asks plainer types first, so a call with no epilogue
    /// gets a type with none. All the forward epilogues share one type, and so their kernels.
    pub(super) fn problem(&self, target: &Target) -> Result<ProblemType, String> {
        let mut problem = self.plain_problem(target)?;
        let (has_bias, has_aux) = (self.flag("bias_vector")?, self.flag("use_e")?);
        let is_activated = self.activation()? != Activation::None;
        if has_bias || has_aux || is_activated || self.flag("scaleAlpha_vector")? {
            problem = with_usual_epilogue(problem);
        }
        if let Some(bias) = &mut problem.bias {
            bias.types.extend(self.bias_element(problem.dest, target)?);
            bias.types.sort_unstable();
            bias.types.dedup();
        }
        problem.gradient = self.flag("gradient")? && (has_bias || has_aux);
        if has_aux {
            problem.aux = Some(self.element("aux_type", target)?.unwrap_or(problem.dest));
        } else if let (true, Some(bias)) = (problem.gradient, &mut problem.bias) {
            let sources = [("d", BiasSource::D), ("a", BiasSource::A), ("b", BiasSource::B)];
            bias.source = self.choice("bias_source", &sources)?;
            problem.activation = None;
        }
        if problem.formats.scales.is_none() {
            problem.scale_ab = self.scale("scaleA")?.max(self.scale("scaleB")?);
        }
        problem.scale_cd = self.flag("scaleC")? || self.flag("scaleD")?;
        problem.amax = self.flag("amaxD")?.then_some(F32);
        problem.grouped = self.is_grouped()?;
        problem.user_args = !problem.grouped || problem.formats.scales.is_none();
        Ok(problem)
    }

    /// The YAML of `hipblaslt-bench` gives the number of problems here.
    pub fn is_grouped(&self) -> Result<bool, String> {
        Ok(self
            .get("grouped_gemm")?
            .is_some_and(|text| !["0", "false"].contains(&&*text.to_lowercase())))
    }

    fn block_scales(&self, target: &Target) -> Result<Option<BlockScales>, String> {
        let modes = [self.get("scaleA")?, self.get("scaleB")?];
        let rows = modes.map(|mode| BLOCK_SCALES.into_iter().find(|row| Some(row.0) == mode));
        let shape = |(mode, block, _)| (mode == PRESWIZZLED, block);
        let (a, b) = match rows {
            [None, None] => return Ok(None),
            [Some(a), Some(b)] if shape(a) == shape(b) => (a, b),
            _ => return Err("scaleA and scaleB must have blocks of one size and layout".into()),
        };
        // hipBLASLt's client lays the scales out for the tensor loads of a target that has them.
        let layout = match shape(a) {
            (true, _) => ScaleLayout::HostPreSwizzle,
            _ if Opcode::TensorLoadToLds.info().name(target.family).is_some() => {
                ScaleLayout::InMemorySwizzle
            }
            _ => ScaleLayout::NoSwizzle,
        };
        Ok(Some(BlockScales { block: a.1, types: [a.2, b.2], layout }))
    }

    fn scale(&self, key: &str) -> Result<Option<ScaleAb>, String> {
        let (scalar, vector) = (Some(ScaleAb::Scalar), Some(ScaleAb::Vector));
        let by_number = [("0", None), ("1", scalar), ("2", vector)];
        let by_name = [("false", None), ("true", scalar), ("Scalar", scalar), ("Vector", vector)];
        self.choice(key, &[&by_number[..], &by_name].concat())
    }

    fn bias_element(&self, dest: Element, target: &Target) -> Result<Option<Element>, String> {
        if !self.flag("bias_vector")? {
            return Ok(None);
        }
        let usual = if dest.is_float8() { F16 } else { dest };
        if self.get("bias_type")?.is_some_and(|name| name.eq_ignore_ascii_case("default")) {
            return Ok(Some(usual));
        }
        Ok(Some(self.element("bias_type", target)?.unwrap_or(usual)))
    }

    fn activation(&self) -> Result<Activation, String> {
        use Activation::*;
        let names = [
            ("none", None),
            ("relu", Relu),
            ("gelu", Gelu),
            ("dgelu", Dgelu),
            ("swish", Silu),
            ("silu", Silu),
            ("clamp", Clamp),
            ("sigmoid", Sigmoid),
        ];
        self.choice("activation_type", &names)
    }

    /// One call, or those of a group. They have only what decides a solution's limits and its time.
    pub fn calls(&self, problem: &ProblemType) -> Result<Vec<Call>, String> {
        let problems = if problem.grouped { self.all("m").len().max(1) } else { 1 };
        let number = |key: &str, index: usize| -> Result<Option<u32>, String> {
            let values = self.all(key);
            let value = if problems > 1 && values.len() == problems {
                Some(values[index])
            } else {
                self.get(key)?
            };
            value.map(|text| whole_number(key, text)).transpose()
        };
        let mut calls = Vec::new();
        for index in 0..problems {
            let size = |key| {
                number(key, index)?.ok_or_else(|| self.required(key).err().unwrap_or_default())
            };
            let batches = number("batch_count", index)?.unwrap_or(1);
            let mut shape = Shape::new(problem, [size("m")?, size("n")?, batches, size("k")?], 0);
            let matrices =
                [("lda", Matrix::A), ("ldb", Matrix::B), ("ldc", Matrix::C), ("ldd", Matrix::D)];
            for (key, matrix) in matrices {
                // The bench takes a leading dimension that is too small to mean packed.
                let packed = shape.extent(problem, matrix)[Axis::M];
                if let Some(leading) = number(key, index)?.filter(|&leading| leading > packed) {
                    shape.set_leading(problem, matrix, leading);
                }
            }
            let beta = self.get("beta")?.map_or(Ok(0.0), |text| real_number("beta", text))?;
            calls.push(Call { beta: if beta == 0.0 { 0.0 } else { 1.0 }, ..Call::plain(shape) });
        }
        Ok(calls)
    }
}

/// Reads `compute_type`. Commands say `f32_f16_r` where items say `c_f32_fast_f16_r`.
fn set_compute_type(problem: &mut ProblemType, name: &str, target: &Target) -> Result<(), String> {
    let lower = name.to_lowercase();
    let bare = lower.trim_start_matches("c_").trim_end_matches("_r").replace("_fast", "");
    let narrowed = bare.strip_prefix("f32_").and_then(|inputs| {
        let encoding = if inputs.ends_with("_fnuz") { "_fnuz" } else { "" };
        let names = match inputs.trim_end_matches("_fnuz") {
            "f8bf8" => ["f8", "bf8"],
            "bf8f8" => ["bf8", "f8"],
            both => [both; 2],
        };
        let [a, b] = names.map(|name| element_named(&format!("{name}{encoding}"), target));
        Some([a?, b?])
    });
    match (bare.as_str(), narrowed) {
        (_, Some(multiplied)) => problem.multiplied = multiplied,
        // hipBLASLt computes these in f32 too.
        ("f32" | "f16", _) => {}
        ("xf32", _) => problem.xf32 = problem.multiplied == [F32; 2],
        ("f64", _) => problem.compute = F64,
        ("i32", _) => problem.compute = I32,
        _ => {
            return Err(format!(
                "compute_type is the unknown type {}; tofu knows f32_r, xf32_r, f64_r, i32_r, and \
                 f32 with narrowed inputs as in f32_f16_r",
                shown(name)
            ));
        }
    }
    Ok(())
}
