//! Layouts: functions from an index to an offset, given by shapes and strides.
//!
//! An index is read as mixed-radix digits, the first mode fastest, and each digit is multiplied by its stride.
//! A stride of 0 ignores its digit, which is how lanes share an element.

use super::Index;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mode {
    pub size: u32,
    pub stride: u32,
}

/// Kept in normal form (no mode of size 1, neighbours merged), so equal functions compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    modes: Vec<Mode>,
}

impl Layout {
    /// From (size, stride) pairs, fastest first.
    pub fn new(pairs: impl IntoIterator<Item = (u32, u32)>) -> Self {
        let mut modes: Vec<Mode> = Vec::new();
        for (size, stride) in pairs.into_iter().filter(|&(size, _)| size != 1) {
            match modes.last_mut() {
                Some(last) if last.size * last.stride == stride => last.size *= size,
                _ => modes.push(Mode { size, stride }),
            }
        }
        Self { modes }
    }

    pub fn modes(&self) -> &[Mode] {
        &self.modes
    }

    fn pairs(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        self.modes.iter().map(|mode| (mode.size, mode.stride))
    }

    pub fn size(&self) -> u32 {
        self.modes.iter().map(|mode| mode.size).product()
    }

    /// The greatest offset.
    pub fn last(&self) -> u32 {
        self.modes.iter().map(|mode| (mode.size - 1) * mode.stride).sum()
    }

    /// An index past the size wraps round.
    pub fn at<I: Index>(&self, mut index: I) -> I {
        let mut offset = I::from(0);
        for mode in &self.modes {
            offset = offset + index.clone() % mode.size * mode.stride;
            index = index / mode.size;
        }
        offset
    }

    pub fn offsets(&self) -> impl Iterator<Item = u32> + '_ {
        (0..self.size()).map(|index| self.at(index))
    }

    /// This layout's modes, then those of `slower`.
    pub fn then(&self, slower: &Self) -> Self {
        Self::new(self.pairs().chain(slower.pairs()))
    }

    pub fn scaled(&self, factor: u32) -> Self {
        Self::new(self.pairs().map(|(size, stride)| (size, stride * factor)))
    }

    /// How many indices in a row have consecutive offsets.
    pub fn run(&self) -> u32 {
        self.modes.first().filter(|mode| mode.stride == 1).map_or(1, |mode| mode.size)
    }

    /// The layouts of `index % count` and `index / count`, if their sum is this layout.
    pub fn split(&self, mut count: u32) -> Option<(Self, Self)> {
        let (mut inner, mut outer) = (Vec::new(), Vec::new());
        for (size, stride) in self.pairs() {
            let taken = size.min(count);
            if size % taken != 0 || !count.is_multiple_of(taken) {
                return None;
            }
            inner.push((taken, stride));
            outer.push((size / taken, stride * taken));
            count /= taken;
        }
        (count == 1).then(|| (Self::new(inner), Self::new(outer)))
    }
}
