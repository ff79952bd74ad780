//! Amounts of money, held as whole hundredths.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Refusal, phrase};

/// An exact amount in units of its currency, with two decimals at most. It may also be sent as text: `"1250.50"`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(value_type = f64, example = 12500))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::Type), sqlx(transparent))]
pub struct Money(pub i64);

impl Money {
    /// Hundredths in one unit.
    pub const UNIT: i64 = 100;
    /// Every amount up to this has 15 digits at most, so any JSON reader gets it exactly.
    pub const MOST: Self = Self(1_000_000_000_000 * Self::UNIT);

    pub fn checked(self, field: &str) -> Result<Self, Refusal> {
        if self <= Self::MOST { Ok(self) } else { Err(Refusal::invalid(field, phrase!("money-too-much"))) }
    }

    /// As people write it: `12500`, `12,500`, `12 500,50` or `12.500,5`. Three digits after a mark are thousands.
    pub fn typed(text: &str) -> Option<Self> {
        let is_mark = |c: char| matches!(c, '.' | ',' | '\'' | '’' | '_') || c.is_whitespace();
        let (whole, cents) = match text.trim().rsplit_once(['.', ',']) {
            Some((whole, cents)) if cents.len() < 3 => (whole, cents),
            _ => (text.trim(), ""),
        };
        let (mut amount, grouped) = (0i64, whole.contains(is_mark));
        for (place, group) in whole.split(is_mark).enumerate() {
            if grouped && (group.len() > 3 || (place > 0 && group.len() < 2) || (place == 0 && group == "0"))
            {
                return None;
            }
            amount = digits(amount, group).filter(|_| !group.is_empty())?;
        }
        let whole_thousands = !grouped || whole.rsplit(is_mark).next().is_some_and(|last| last.len() == 3);
        let amount = digits(digits(amount, cents)?, &"00"[cents.len()..])?;
        Some(Self(amount)).filter(|&amount| whole_thousands && amount <= Self::MOST)
    }

    pub const fn has_cents(self) -> bool {
        self.0 % Self::UNIT != 0
    }

    /// For showing. It is the nearest float, whose shortest form is the amount itself.
    pub fn units(self) -> f64 {
        self.0 as f64 / Self::UNIT as f64
    }
}

fn digits(before: i64, text: &str) -> Option<i64> {
    text.chars().try_fold(before, |sum, c| sum.checked_mul(10)?.checked_add(c.to_digit(10)?.into()))
}

impl std::iter::Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        Self(amounts.fold(0, |sum, amount| sum.saturating_add(amount.0)))
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (whole, cents) = (self.0 / Self::UNIT, self.0 % Self::UNIT);
        if cents == 0 { whole.fmt(f) } else { write!(f, "{whole}.{cents:02}") }
    }
}

impl Serialize for Money {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.has_cents() {
            true => serializer.serialize_f64(self.units()),
            false => serializer.serialize_i64(self.0 / Self::UNIT),
        }
    }
}

impl<'de> Deserialize<'de> for Money {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let exact = |units: f64| {
            let amount = Self((units * Self::UNIT as f64).round() as i64);
            (amount.0 >= 0 && amount.units() == units).then_some(amount)
        };
        let amount = match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(text) => serde_json::from_str(&text).ok().and_then(exact),
            other => other.as_f64().and_then(exact),
        };
        amount.ok_or_else(|| de::Error::custom("expected an amount from 0, with two decimals at most"))
    }
}

/// Three letters, as in ISO 4217.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(value_type = String, example = "EUR"))]
#[serde(try_from = "String", into = "String")]
pub struct Currency([u8; 3]);

impl Currency {
    /// For a file that names none.
    pub const UNKNOWN: Self = Self(*b"XXX");

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl FromStr for Currency {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters = <[u8; 3]>::try_from(text.trim().as_bytes()).ok();
        let letters = letters.filter(|letters| letters.iter().all(u8::is_ascii_alphabetic));
        let upper = letters.map(|letters| Self(letters.map(|letter| letter.to_ascii_uppercase())));
        upper.ok_or("expected a code of three letters, such as EUR")
    }
}

impl TryFrom<String> for Currency {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Currency> for String {
    fn from(currency: Currency) -> Self {
        currency.as_str().into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Funds {
    pub amount: Money,
    pub currency: Currency,
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn amounts_are_read_as_people_write_them_or_not_at_all() {
        for text in ["12500.5", "12,500.50", " 12 500,5", "12.500,50", "12'500.50", "12\u{202f}500,50"] {
            assert_eq!(Money::typed(text), Some(Money(1_250_050)), "{text}");
        }
        assert_eq!(Money::typed("12,500"), Some(Money(1_250_000)));
        for text in
            ["", "-5", "1e3", "12.3456", "0.125", "1,2,3", "1 20", "12k", "1.é", "99999999999999999999"]
        {
            assert_eq!(Money::typed(text), None, "{text}");
        }
    }

    #[test]
    fn a_fraction_of_a_cent_and_a_debt_are_refused() {
        for json in ["0.001", "-1", "\"1,5\"", "null", "1e300"] {
            assert!(serde_json::from_str::<Money>(json).is_err(), "{json}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn every_amount_survives_json_and_text(cents in 0..=Money::MOST.0) {
            let amount = Money(cents);
            for json in [serde_json::to_string(&amount).unwrap(), format!("\"{amount}\"")] {
                prop_assert_eq!(serde_json::from_str::<Money>(&json).unwrap(), amount);
            }
            prop_assert_eq!(Money::typed(&amount.to_string()), Some(amount));
        }
    }
}
