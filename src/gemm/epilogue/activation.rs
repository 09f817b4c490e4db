//! The activations, applied in place. The smooth ones all come from one logistic function, 1 / (1 +
//! 2^t).

use std::f32::consts::LOG2_E;

use crate::builder::Builder;
use crate::builder::values::{Operation, Operation::*, Values, Values::*, by_type, compute, fresh};
use crate::ir::{Operand, Reg};
use crate::isa::Opcode::*;
use crate::layout::Element;
use crate::tensile::Activation;

/// gelu(x) = x · logistic(2u), where u = `GELU_LINEAR` · (x + `GELU_CUBIC` · x³).
const GELU_LINEAR: f32 = 0.797_884_6;
const GELU_CUBIC: f32 = 0.044_715;
/// Values that go through a formula together: enough to cover latencies, with few temporaries.
const GROUP: usize = 4;

struct Formula<'a> {
    b: &'a mut Builder,
    element: Element,
    count: usize,
}

fn constant(value: f32) -> Values<'static> {
    All(value.into())
}

impl Formula<'_> {
    fn set(&mut self, results: &[Reg], operation: Operation, sources: &[Values<'_>]) {
        compute(self.b, self.element, operation, results, sources);
    }

    fn make(&mut self, operation: Operation, sources: &[Values<'_>]) -> Vec<Reg> {
        let results = fresh(self.b, self.element, self.count);
        self.set(&results, operation, sources);
        results
    }

    /// 1 / (1 + e^(-slope · x)).
    fn logistic(&mut self, slope: f32, x: &[Reg]) -> Vec<Reg> {
        let t = self.make(Mul, &[constant(-slope * LOG2_E), Each(x)]);
        t.iter().for_each(|&t| _ = self.b.emit(VExpF32, (t, t)));
        self.set(&t, Add, &[constant(1.0), Each(&t)]);
        t.iter().for_each(|&t| _ = self.b.emit(VRcpF32, (t, t)));
        t
    }

    /// x³ + `linear` · x.
    fn cubic(&mut self, linear: f32, x: &[Reg]) -> Vec<Reg> {
        let t = self.make(MulAdd, &[Each(x), Each(x), constant(linear)]);
        self.set(&t, Mul, &[Each(&t), Each(x)]);
        t
    }

    /// What gelu multiplies x by.
    fn gelu_gate(&mut self, x: &[Reg]) -> Vec<Reg> {
        let cubic = self.cubic(1.0 / GELU_CUBIC, x);
        self.logistic(2.0 * GELU_LINEAR * GELU_CUBIC, &cubic)
    }

    /// Where x is above the threshold it becomes `above`, and elsewhere `otherwise`.
    fn choose(&mut self, x: &[Reg], threshold: Operand, above: &[Reg], otherwise: Option<&[Reg]>) {
        for (index, &value) in x.iter().enumerate() {
            let mask = self.b.compare(
                by_type(self.element, [VCmpLtF32, VCmpLtF64, VCmpLtI32]),
                threshold,
                value,
            );
            for dword in 0..self.element.dwords() {
                let otherwise =
                    otherwise.map_or(Operand::Int(0), |values| values[index].dword(dword).into());
                self.b.emit(
                    VCndmaskB32,
                    (value.dword(dword), otherwise, above[index].dword(dword), mask),
                );
            }
        }
    }

    fn apply(&mut self, activation: Activation, x: &[Reg], [p, q]: [Operand; 2]) {
        let zero = Operand::Int(0);
        let gate = match activation {
            Activation::None | Activation::Dgelu => return,
            Activation::Abs => {
                return x.iter().for_each(|&value| {
                    if self.element.is_integer() {
                        let negated = self.b.def(VSubU32, (0, value));
                        self.b.emit(VMaxI32, (value, value, negated));
                    } else {
                        let top = value.dword(self.element.dwords() - 1);
                        self.b.emit(VAndB32, (top, i32::MAX, top));
                    }
                });
            }
            Activation::Relu => return self.set(x, Max, &[All(zero), Each(x)]),
            Activation::Clamp => {
                self.set(x, Min, &[All(q), Each(x)]);
                return self.set(x, Max, &[All(p), Each(x)]);
            }
            Activation::Clippedrelu => {
                // The zero is clipped too, as hipSPARSELt 7.2.4 expects of a negative bound.
                self.choose(x, p, x, None);
                return self.set(x, Min, &[All(q), Each(x)]);
            }
            Activation::Leakyrelu => {
                let leaked = self.make(Mul, &[All(p), Each(x)]);
                return self.choose(x, zero, x, Some(&leaked));
            }
            Activation::Sigmoid => {
                let logistic = self.logistic(1.0, x);
                return x.iter().zip(logistic).for_each(|(&x, value)| self.b.copy(x, value));
            }
            Activation::Tanh => {
                self.set(x, Mul, &[All(p), Each(x)]);
                let logistic = self.logistic(2.0, x);
                self.set(x, MulAdd, &[Each(&logistic), constant(2.0), constant(-1.0)]);
                return self.set(x, Mul, &[All(q), Each(x)]);
            }
            Activation::Silu => self.logistic(1.0, x),
            Activation::Gelu | Activation::Geluscaling => self.gelu_gate(x),
        };
        self.set(x, Mul, &[Each(&gate), Each(x)]);
        if activation == Activation::Geluscaling {
            self.set(x, Mul, &[All(p), Each(x)]);
        }
    }
}

pub fn activate(
    b: &mut Builder,
    element: Element,
    activation: Activation,
    values: &[Reg],
    arguments: [Operand; 2],
) {
    for x in values.chunks(GROUP) {
        Formula { b, element, count: x.len() }.apply(activation, x, arguments);
    }
}

/// Multiplies each value by gelu's derivative at its place in `at`: s + 2 u' · at · s · (1 - s),
/// where s is the gate.
pub fn scale_by_gelu_slope(b: &mut Builder, values: &[Reg], at: &[Reg]) {
    for (x, at) in values.chunks(GROUP).zip(at.chunks(GROUP)) {
        let mut formula = Formula { b, element: Element::F32, count: x.len() };
        let gate = formula.gelu_gate(at);
        let slope = formula.cubic(1.0 / (3.0 * GELU_CUBIC), at);
        formula.set(&slope, Mul, &[constant(6.0 * GELU_LINEAR * GELU_CUBIC), Each(&slope)]);
        formula.set(at, MulAdd, &[Each(&gate), constant(-1.0), constant(1.0)]);
        formula.set(&slope, MulAdd, &[Each(&slope), Each(at), constant(1.0)]);
        formula.set(&slope, Mul, &[Each(&slope), Each(&gate)]);
        formula.set(x, Mul, &[Each(&slope), Each(x)]);
    }
}
