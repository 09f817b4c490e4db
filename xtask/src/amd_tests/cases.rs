//! The cases of `hipblaslt-test` or `hipsparselt-test`: the data file is a header and then one C
//! struct for each case. A YAML file lists the struct's fields.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};

const TYPE_NAMES: [(i64, &str); 13] = [
    (0, "f32"),
    (1, "f64"),
    (2, "f16"),
    (3, "i8"),
    (10, "i32"),
    (14, "bf16"),
    (28, "f8"),
    (29, "bf8"),
    (31, "f6"),
    (32, "bf6"),
    (33, "f4"),
    (1000, "f8_fnuz"),
    (1001, "bf8_fnuz"),
];
/// The `algo_method` that walks the solution indices, and the `compute_type` of xf32.
const BY_INDEX: i64 = 2;
const COMPUTE_XF32: i64 = 6;
/// The `hipblaslt_scaling_format` after scalars and vectors.
const BLOCK_SCALES: i64 = 3;

/// Where each field lies: its bytes, and the size of one element.
pub struct Layout {
    fields: BTreeMap<String, (Range<usize>, usize)>,
    size: usize,
}

impl Layout {
    pub fn read(path: &Path) -> Result<Self> {
        let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
        let lines = text.lines().skip_while(|line| *line != "Arguments:").skip(1);
        let lines = lines.map(|line| line.split('#').next().unwrap_or_default().trim());
        let (mut fields, mut size) = (BTreeMap::new(), 0usize);
        for line in lines.filter(|line| !line.is_empty()).map_while(|line| line.strip_prefix("- "))
        {
            let (name, kind) = line.split_once(": ").context("a field has no type")?;
            let (kind, count) = kind.split_once('*').unwrap_or((kind, "1"));
            let element = match kind {
                "c_char" | "c_bool" | "c_int8" | "c_uint8" => 1,
                "c_uint16" => 2,
                "c_int64" | "c_size_t" => 8,
                // The rest are 32-bit numbers and enums.
                _ => 4,
            };
            let start = size.next_multiple_of(element);
            size = start + element * count.parse::<usize>()?;
            fields.insert(name.into(), (start..size, element));
        }
        Ok(Self { fields, size: size.next_multiple_of(8) })
    }

    /// The header, and the cases that `wanted` picks.
    pub fn cases(
        &self,
        path: &Path,
        signature: &str,
        wanted: impl Fn(&Case<'_>) -> bool,
    ) -> Result<(Vec<u8>, Vec<Case<'_>>)> {
        let file = File::open(path).with_context(|| path.display().to_string())?;
        // The header is one struct between two signatures, each of which ends in a NUL.
        let signatures = 2 * (signature.len() + 1);
        let body = file.metadata()?.len() as usize - signatures;
        ensure!(
            body.is_multiple_of(self.size),
            "{} is not made of cases of {} bytes",
            path.display(),
            self.size
        );
        let (mut file, mut header) = (BufReader::new(file), vec![0; self.size + signatures]);
        file.read_exact(&mut header)?;
        let mut cases = Vec::new();
        for number in 0..body / self.size - 1 {
            let mut case = Case { layout: self, number, bytes: vec![0; self.size] };
            file.read_exact(&mut case.bytes)?;
            if wanted(&case) {
                cases.push(case);
            }
        }
        Ok((header, cases))
    }
}

pub struct Case<'a> {
    layout: &'a Layout,
    /// Its position in the data file.
    pub number: usize,
    bytes: Vec<u8>,
}

impl Case<'_> {
    pub fn text(&self, field: &str) -> &str {
        let bytes = &self.bytes[self.layout.fields[field].0.clone()];
        std::str::from_utf8(bytes.split(|&byte| byte == 0).next().unwrap_or_default())
            .unwrap_or_default()
    }

    /// Of an array, the first element. A field that only the other program has is 0.
    fn integer(&self, field: &str) -> i64 {
        let Some((range, size)) = self.layout.fields.get(field) else { return 0 };
        let mut bytes = [0; 8];
        bytes[..*size].copy_from_slice(&self.bytes[range.start..][..*size]);
        i64::from_le_bytes(bytes)
    }

    pub fn walks_indices(&self) -> bool {
        self.integer("algo_method") == BY_INDEX
    }

    pub fn multiply_adds(&self) -> f64 {
        let problems = self.integer("grouped_gemm").max(1) as f64;
        ["M", "N", "K", "batch_count"]
            .iter()
            .map(|field| self.integer(field) as f64)
            .product::<f64>()
            * problems
    }

    /// Its bytes, renamed so that the test's output says which case it is.
    pub fn numbered(&self) -> Vec<u8> {
        let (mut bytes, name) = (self.bytes.clone(), format!("case{}x", self.number));
        let field = &mut bytes[self.layout.fields["name"].0.clone()];
        field.fill(0);
        field[..name.len()].copy_from_slice(name.as_bytes());
        bytes
    }

    /// The number in a test's name.
    pub fn number_in(test: &str) -> Option<usize> {
        test.split_once("_case")?.1.split_once('x')?.0.parse().ok()
    }

    fn type_name(&self, field: &str) -> &'static str {
        TYPE_NAMES
            .iter()
            .find(|(code, _)| *code == self.integer(field))
            .map_or("?", |(_, name)| name)
    }

    /// What a library needs for it, in words: types, and the features that are on.
    pub fn needs(&self) -> String {
        let [a, b, d] = ["a_type", "b_type", "d_type"].map(|field| self.type_name(field));
        let has = |field: &str| self.integer(field) != 0;
        let features = [
            (has("sparse_b"), "B is sparse"),
            (self.integer("compute_type") == COMPUTE_XF32, "xf32"),
            (has("swizzle_a") || has("swizzle_b"), "swizzled"),
            (self.integer("scaleA").max(self.integer("scaleB")) >= BLOCK_SCALES, "MX scales"),
            (has("grouped_gemm"), "grouped"),
            (has("bias_vector"), "bias"),
            (has("activation_type"), "an activation"),
            (has("gradient"), "gradient"),
            (has("use_e"), "E"),
            (has("scaleA") || has("scaleB"), "scaleAB"),
            (has("scaleC") || has("scaleD"), "scaleCD"),
            (has("scaleAlpha_vector") || has("alpha_vector_scaling"), "scaleAlphaVec"),
            (has("amaxD"), "amaxD"),
        ];
        let features = features.into_iter().filter(|(is_on, _)| *is_on);
        features.fold(format!("{a} x {b} -> {d}"), |text, (_, name)| text + ", " + name)
    }

    pub fn transposes(&self) -> String {
        // A conjugate transpose of real numbers is a transpose.
        ["transA", "transB"].map(|field| self.text(field).replace('C', "T")).concat()
    }
}
