//! How full a bar is drawn.

/// `part` of `whole` in hundredths, rounded. A share of nothing is 0.
pub fn hundredths(part: usize, whole: usize) -> u64 {
    (200 * part as u64 + whole as u64).checked_div(2 * whole as u64).unwrap_or(0)
}

/// A CSS width. Something is never drawn as nothing, nor less than all as all.
pub fn width(part: usize, whole: usize) -> String {
    let (least, most) = (u64::from(part > 0 && whole > 0), 100 - u64::from(part < whole));
    format!("{}%", hundredths(part, whole).clamp(least, most))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_width_is_rounded_and_a_share_of_nothing_is_zero() {
        assert_eq!([width(2, 3), width(0, 0), width(3, 3)], ["67%", "0%", "100%"]);
        assert_eq!([width(1, 999), width(998, 999)], ["1%", "99%"]);
    }
}
