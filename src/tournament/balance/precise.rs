//! A float with about 32 digits, as the sum of two (Dekker, 1971).
//!
//! The libraries for this rest on fused multiply-add, which wasm has only in software.

use std::ops::{Add, Mul, Neg};

#[derive(Clone, Copy, Default)]
pub(super) struct Precise {
    pub rounded: f64,
    rest: f64,
}

impl Precise {
    pub fn new(rounded: f64) -> Self {
        Self { rounded, rest: 0.0 }
    }

    /// One step of Newton's method doubles the digits.
    pub fn reciprocal(self) -> Self {
        let near = Self::new(1.0 / self.rounded);
        near + near * (Self::new(1.0) + -(self * near))
    }

    #[inline(always)]
    fn sum(large: f64, small: f64) -> Self {
        let rounded = large + small;
        Self { rounded, rest: small - (rounded - large) }
    }
}

/// Two numbers of 26 bits, whose products are exact.
#[inline(always)]
fn halves(number: f64) -> (f64, f64) {
    let spread = number * f64::from((1 << 27) + 1);
    let upper = spread - (spread - number);
    (upper, number - upper)
}

impl Add for Precise {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let sum = self.rounded + other.rounded;
        let added = sum - self.rounded;
        let error = (self.rounded - (sum - added)) + (other.rounded - added);
        Self::sum(sum, error + self.rest + other.rest)
    }
}

impl Mul for Precise {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let product = self.rounded * other.rounded;
        let ((a, b), (c, d)) = (halves(self.rounded), halves(other.rounded));
        let error = (a * c - product) + a * d + b * c + b * d;
        Self::sum(product, error + (self.rounded * other.rest + self.rest * other.rounded))
    }
}

impl Neg for Precise {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { rounded: -self.rounded, rest: -self.rest }
    }
}
