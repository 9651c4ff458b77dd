use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

/// One of a tournament's gestures.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Gesture(u8);

impl Gesture {
    /// Its row in the matrix, counted from 1.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    #[doc(hidden)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[doc(hidden)]
    pub fn at(index: usize) -> Self {
        debug_assert!(index < crate::limits::GESTURES);
        Self(index as u8)
    }
}

/// A bit for each gesture. It iterates from the lowest.
///
/// Two words, since in wasm every shift of a `u128` is a library call.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct GestureSet {
    high: u64,
    low: u64,
}

impl GestureSet {
    pub const EMPTY: Self = Self { high: 0, low: 0 };

    /// The first `count` gestures, of which there is at least one.
    #[inline(always)]
    pub fn first_n(count: usize) -> Self {
        match count {
            ..=64 => Self { high: 0, low: u64::MAX >> (64 - count) },
            _ => Self { high: u64::MAX >> (128 - count), low: u64::MAX },
        }
    }

    #[inline(always)]
    fn only(gesture: Gesture) -> Self {
        // Without a branch, which wasm would often mispredict.
        let (is_high, place) = (u64::from(gesture.0 / 64), gesture.0 % 64);
        Self { high: is_high << place, low: (is_high ^ 1) << place }
    }

    #[inline(always)]
    pub fn contains(self, gesture: Gesture) -> bool {
        let word = if gesture.0 < 64 { self.low } else { self.high };
        word >> (gesture.0 % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn with(self, gesture: Gesture) -> Self {
        self | Self::only(gesture)
    }

    #[inline(always)]
    pub fn without(self, gesture: Gesture) -> Self {
        self - Self::only(gesture)
    }

    pub fn len(self) -> usize {
        (self.high.count_ones() + self.low.count_ones()) as usize
    }

    #[inline(always)]
    pub fn first(mut self) -> Option<Gesture> {
        self.pop_first()
    }

    #[inline(always)]
    fn pop_first(&mut self) -> Option<Gesture> {
        let Self { high, low } = *self;
        if low != 0 {
            self.low &= low - 1;
            Some(Gesture(low.trailing_zeros() as u8))
        } else if high != 0 {
            self.high &= high - 1;
            Some(Gesture(64 + high.trailing_zeros() as u8))
        } else {
            None
        }
    }

    pub fn iter(mut self) -> impl Iterator<Item = Gesture> {
        std::iter::from_fn(move || self.pop_first())
    }
}

impl BitAnd for GestureSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { high: self.high & other.high, low: self.low & other.low }
    }
}

impl BitOr for GestureSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { high: self.high | other.high, low: self.low | other.low }
    }
}

impl Sub for GestureSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { high: self.high & !other.high, low: self.low & !other.low }
    }
}

impl FromIterator<Gesture> for GestureSet {
    fn from_iter<I: IntoIterator<Item = Gesture>>(gestures: I) -> Self {
        gestures.into_iter().fold(Self::EMPTY, Self::with)
    }
}
