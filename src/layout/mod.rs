//! Element types, the algebra of shapes and strides, and index expressions.

mod element;
mod number;
mod shape;

pub use element::Element;
pub use shape::{Layout, Mode};
