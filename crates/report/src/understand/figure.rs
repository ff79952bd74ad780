//! A count of responses, with how far it can be trusted.

use waggle_core::{Phrase, coding::Estimate, phrase};

use crate::voice::{Voice, ratio};

#[derive(Clone, Copy)]
pub struct Figure {
    pub count: i64,
    pub base: i64,
    /// The ends of its 95% interval. Without them it is unchecked.
    ends: Option<(i64, i64)>,
}

impl Figure {
    /// Where checks have corrected what was `coded`, the correction is the figure.
    pub fn new(coded: i64, base: i64, estimate: Option<Estimate>) -> Self {
        let Some(Estimate { share, low, high }) = estimate else {
            return Self { count: coded, base, ends: None };
        };
        let of = |share: f64| share.clamp(0.0, 1.0) * base as f64;
        let count = of(share).round() as i64;
        // Rounding outwards keeps an interval from looking exact.
        let ends = if low < high {
            ((of(low) + 1e-6).floor() as i64, (of(high) - 1e-6).ceil() as i64)
        } else {
            (count, count)
        };
        Self { count, base, ends: Some(ends) }
    }

    pub fn exact(count: i64, base: i64) -> Self {
        Self { count, base, ends: Some((count, count)) }
    }

    pub fn is_checked(self) -> bool {
        self.ends.is_some()
    }

    /// As shares, unless it is unchecked or exact.
    pub fn interval(self) -> Option<(f64, f64)> {
        self.ends
            .filter(|(low, high)| low < high)
            .map(|(low, high)| (ratio(low, self.base), ratio(high, self.base)))
    }

    /// "25% (21% to 29%)", for where the base has been named.
    pub fn short(self, voice: Voice) -> String {
        let percent = |part| voice.0.percent(part, self.base);
        let (count, share) = (self.count, percent(self.count));
        voice.say(match self.ends {
            None => phrase!("report-share-unchecked", percent = share, count = count),
            Some((low, high)) if low == high => phrase!("report-share-exact", percent = share, count = count),
            Some((low, high)) => {
                phrase!("report-share-estimated", percent = share, low = percent(low), high = percent(high))
            }
        })
    }

    pub fn sentences(self, voice: Voice) -> [Phrase; 2] {
        let (count, total, percent) = (self.count, self.base, voice.0.percent(self.count, self.base));
        let raised = phrase!("report-raised", count = count, total = total, percent = percent);
        match self.ends {
            None => [raised, phrase!("report-unchecked")],
            Some((low, high)) if low == high => [raised, phrase!("report-all-checked")],
            Some((low, high)) if count == 0 => [
                phrase!("report-raised-rarely", total = total),
                phrase!("report-interval", low = low, high = high),
            ],
            Some((low, high)) => [
                phrase!("report-raised-about", count = count, total = total, percent = percent),
                phrase!("report-interval", low = low, high = high),
            ],
        }
    }
}
