//! The members of a set of memory tokens.

use super::Tokens;

impl Tokens {
    /// Tokens are numbered below this.
    pub const COUNT: u32 = Self::ORDERED.0.trailing_zeros();

    pub fn numbers(self) -> impl Iterator<Item = u32> {
        let some = |bits: u32| (bits != 0).then_some(bits);
        std::iter::successors(some(self.0 & !Self::ORDERED.0), move |bits| some(bits & (bits - 1)))
            .map(u32::trailing_zeros)
    }

    pub const fn is_ordered(self) -> bool {
        self.0 & Self::ORDERED.0 != 0
    }
}
