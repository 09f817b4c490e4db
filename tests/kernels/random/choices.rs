//! A stream of small numbers that decides everything in a draw. 0 is always the plainest choice, so
//! shrinking the numbers shrinks what is drawn.

use proptest::prelude::*;

/// More than any draw takes.
pub const LENGTH: usize = 312;

pub fn numbers() -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(any::<u8>(), LENGTH)
}

pub struct Choices<'a>(std::slice::Iter<'a, u8>);

impl<'a> Choices<'a> {
    pub fn new(numbers: &'a [u8]) -> Self {
        Self(numbers.iter())
    }

    /// The next `count` numbers, however many of them are used, so that shrinking one part leaves
    /// the others alone.
    pub fn part(&mut self, count: usize) -> Self {
        let (part, rest) = self.0.as_slice().split_at(count);
        self.0 = rest.iter();
        Self::new(part)
    }

    fn next(&mut self) -> u64 {
        (*self.0.next().expect("there are enough choices")).into()
    }

    pub fn below(&mut self, count: u32) -> u32 {
        let fraction = self.next() << 8 | if count > 32 { self.next() } else { 0 };
        ((fraction * u64::from(count)) >> 16) as u32
    }

    pub fn of<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize].clone()
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == count - 1
    }
}
