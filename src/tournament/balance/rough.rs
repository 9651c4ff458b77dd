//! A float that knows whether it is exactly 0.
//!
//! In a degenerate table many sums cancel, and rounding leaves noise that looks like a small entry.
//! So the same arithmetic is also done modulo a prime, where nothing is rounded.

use std::ops::{Mul, Neg};

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::centre::ratio;
use super::precise::Precise;

const PRIME: u64 = (1 << 31) - 1;

#[derive(Clone, Copy, Default)]
pub(super) struct Rough {
    value: Precise,
    residue: u64,
}

impl Rough {
    pub fn whole(number: i64) -> Self {
        Self { value: Precise::new(number as f64), residue: number.rem_euclid(PRIME as i64) as u64 }
    }

    /// The residue leaves out the denominator: scaling a whole table moves none of its zeros.
    pub fn entry(numerator: &BigInt, denominator: &BigInt) -> Self {
        let residue = Self::whole((numerator % PRIME).to_i64().unwrap_or_default()).residue;
        Self { value: Precise::new(ratio(numerator, denominator, 0)), residue }
    }

    #[inline(always)]
    pub fn value(self) -> f64 {
        self.value.rounded
    }

    /// By Fermat's little theorem.
    pub fn reciprocal(self) -> Self {
        let residue = (0..31).rev().fold(1, |power, bit| {
            let square = reduced(power * power);
            if (PRIME - 2) >> bit & 1 == 1 { reduced(square * self.residue) } else { square }
        });
        Self { value: self.value.reciprocal(), residue }
    }

    /// `self + a × b + c × d`.
    #[inline(always)]
    pub fn plus_products(self, [a, b]: [Self; 2], [c, d]: [Self; 2]) -> Self {
        let residue = reduced(self.residue + a.residue * b.residue + c.residue * d.residue);
        let value = self.value + a.value * b.value + c.value * d.value;
        Self { value: if residue == 0 { Precise::default() } else { value }, residue }
    }
}

/// Modulo the prime, which is one less than a power of two. Division is slow in wasm.
#[inline(always)]
fn reduced(number: u64) -> u64 {
    let folded = |number: u64| (number & PRIME) + (number >> 31);
    let small = folded(folded(number));
    if small >= PRIME { small - PRIME } else { small }
}

impl Mul for Rough {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self { value: self.value * other.value, residue: reduced(self.residue * other.residue) }
    }
}

impl Neg for Rough {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { value: -self.value, residue: PRIME - self.residue }
    }
}
