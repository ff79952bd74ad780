//! Instants: RFC 3339 in UTC on the wire, epoch milliseconds in storage.

use std::{fmt, ops, str::FromStr, time::Duration};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schema(value_type = String, format = DateTime, example = "2026-03-14T18:30:00.000Z"))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::Type), sqlx(transparent))]
pub struct Timestamp(#[cfg_attr(feature = "schema", schemars(with = "String"))] i64);

impl Timestamp {
    pub const fn from_millis(millis: i64) -> Self {
        Self(millis)
    }

    pub const fn millis(self) -> i64 {
        self.0
    }

    /// How long after `earlier` this is; zero if it is not after it.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

fn millis(span: Duration) -> i64 {
    span.as_millis().try_into().unwrap_or(i64::MAX)
}

impl ops::Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(millis(span)))
    }
}

impl ops::Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0.saturating_sub(millis(span)))
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        rfc_3339::write(self.0, f)
    }
}

impl FromStr for Timestamp {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        rfc_3339::read(text).map(Self).ok_or("expected an RFC 3339 time such as 2026-03-14T18:30:00Z")
    }
}

impl Serialize for Timestamp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Timestamp {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod rfc_3339 {
    use std::fmt;

    pub fn write(millis: i64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let nearest = if millis < 0 { jiff::Timestamp::MIN } else { jiff::Timestamp::MAX };
        write!(f, "{:.3}", jiff::Timestamp::from_millisecond(millis).unwrap_or(nearest))
    }

    pub fn read(text: &str) -> Option<i64> {
        Some(text.parse::<jiff::Timestamp>().ok()?.as_millisecond())
    }
}

/// The web app reads only times that the server wrote, and the browser's `Date` adds nothing to its download.
#[cfg(target_arch = "wasm32")]
mod rfc_3339 {
    use std::fmt;

    use js_sys::Date;

    /// The last instant of the year 9999. `Date` throws on far later ones.
    const LAST: i64 = 253_402_300_799_999;

    pub fn write(millis: i64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = Date::new(&(millis.clamp(-LAST, LAST) as f64).into());
        f.write_str(&String::from(date.to_iso_string()))
    }

    pub fn read(text: &str) -> Option<i64> {
        Some(Date::parse(text)).filter(|millis| !millis.is_nan()).map(|millis| millis as i64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_with_an_offset_is_written_back_in_utc() {
        let time: Timestamp = "2026-03-14T20:30:00+02:00".parse().unwrap();
        assert_eq!(time.to_string(), "2026-03-14T18:30:00.000Z");
    }

    #[test]
    fn a_time_without_a_zone_is_refused() {
        assert!("2026-03-14T20:30:00".parse::<Timestamp>().is_err());
    }
}
