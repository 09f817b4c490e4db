//! Element types, the algebra of shapes and strides, and index expressions.

mod axis;
mod element;
mod expr;
mod number;
mod shape;

pub use axis::{Arithmetic, AxisInfo};
pub use element::Element;
pub use expr::{Expr, Index, Term, Variable};
pub use shape::{Layout, Mode};
