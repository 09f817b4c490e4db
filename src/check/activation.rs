//! The activations, in f64.

use super::interval::Interval;
use crate::runtime::library::Call;
use crate::tensile::{Activation, ProblemType};

/// What an activation that needs exp or a reciprocal may be off by, in epsilons of max(1, |x|)
/// times its scale.
const TRANSCENDENTAL_EPSILONS: f64 = 16.0;
/// The same for any activation whose compute type is narrower than the epilogue's, in that type's
/// epsilons.
const NARROW_EPSILONS: f64 = 4.0;

fn gelu(x: f64) -> f64 {
    0.5 * x * (1.0 + (0.797_884_560_8 * x * (1.0 + 0.044_715 * x * x)).tanh())
}

fn value(activation: Activation, x: f64, [p, q]: [f64; 2]) -> f64 {
    match activation {
        Activation::None => x,
        Activation::Abs => x.abs(),
        Activation::Relu => x.max(0.0),
        Activation::Clippedrelu if x > p => x.min(q),
        Activation::Clippedrelu => q.min(0.0),
        Activation::Leakyrelu if x > 0.0 => x,
        Activation::Leakyrelu => p * x,
        Activation::Clamp => x.min(q).max(p),
        Activation::Gelu => gelu(x),
        Activation::Geluscaling => p * gelu(x),
        Activation::Sigmoid => 1.0 / (1.0 + (-x).exp()),
        Activation::Silu => x / (1.0 + (-x).exp()),
        Activation::Tanh => q * (p * x).tanh(),
        Activation::Dgelu => {
            let inner = 0.035_677_4 * x.powi(3) + 0.797_885 * x;
            0.5 * inner.tanh()
                + (0.053_516_1 * x.powi(3) + 0.398_942 * x) / inner.cosh().powi(2)
                + 0.5
        }
    }
}

/// Where an activation stops falling and starts to rise.
fn lowest_at(activation: Activation) -> Option<f64> {
    match activation {
        Activation::Abs => Some(0.0),
        Activation::Gelu | Activation::Geluscaling => Some(-0.752_461_422),
        Activation::Silu => Some(-1.278_464_543),
        _ => None,
    }
}

/// The range of the call's activation over `x`, with the error that a kernel may add.
pub(super) fn activate(problem: &ProblemType, call: &Call, x: Interval) -> Interval {
    use Activation::*;
    let (activation, arguments) = (call.activation, call.activation_arguments);
    let epsilon = problem.activation_compute.epsilon();
    let narrow = problem.activation_compute != problem.compute;
    let x = if narrow { x.widened(epsilon * x.magnitude()) } else { x };
    // The extremes lie at the interval's ends, or at the activation's minimum if that is inside.
    let lowest = lowest_at(activation).map_or(x.low, |lowest| lowest.max(x.low).min(x.high));
    let [low, middle, high] = [x.low, lowest, x.high].map(|x| value(activation, x, arguments));
    let range = Interval { low: low.min(middle).min(high), high: low.max(middle).max(high) };
    let epsilons = match activation {
        _ if narrow => NARROW_EPSILONS,
        Gelu | Geluscaling | Sigmoid | Silu | Tanh | Dgelu => TRANSCENDENTAL_EPSILONS,
        _ => return range,
    };
    let scale = arguments[0].abs().max(arguments[1].abs()).max(1.0);
    range.widened(epsilons * epsilon * x.magnitude().max(1.0) * scale)
}
