//! From bytes to text. A byte that cannot be read stops the import; it never becomes a replacement mark.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use waggle_core::{Refusal, phrase, text};

use crate::refusals::unreadable;

/// How much the detector reads, from the first byte that is not UTF-8.
const SAMPLE: usize = 64 << 10;

/// The text, the name of its encoding, and whether that is a guess. A byte-order mark overrules `label`.
pub fn decode<'a>(
    bytes: &'a [u8],
    label: Option<&str>,
) -> Result<(Cow<'a, str>, &'static str, bool), Refusal> {
    let (known, mark) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (Some(encoding), mark),
        None => (label.map(labelled).transpose()?, 0),
    };
    let encoding = known.map_or_else(|| detect(bytes), Ok)?;
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    refuse_binary(&text)?;
    if damaged {
        return Err(damaged_after(text.split('\u{fffd}').next().unwrap_or_default(), encoding));
    }
    Ok((text, encoding.name(), known.is_none() && encoding != UTF_8))
}

fn labelled(label: &str) -> Result<&'static Encoding, Refusal> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        Refusal::invalid("encoding", phrase!("file-no-such-encoding", name = text::shortened(label, 40)))
    })
}

fn detect(bytes: &[u8]) -> Result<&'static Encoding, Refusal> {
    let Err(error) = std::str::from_utf8(bytes) else { return Ok(UTF_8) };
    let (valid, mut detector) = (error.valid_up_to(), EncodingDetector::new(Iso2022JpDetection::Deny));
    let sample = &bytes[..bytes.len().min(valid + SAMPLE)];
    refuse_damaged_utf8(sample, valid)?;
    detector.feed(sample, sample.len() == bytes.len());
    Ok(detector.guess(None, Utf8Detection::Deny))
}

/// No encoding reads UTF-8 with a broken character rightly: any other would garble all the sound ones.
fn refuse_damaged_utf8(sample: &[u8], valid: usize) -> Result<(), Refusal> {
    let sound = sample.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii());
    if sound.count() < sample.utf8_chunks().count() {
        return Ok(());
    }
    Err(damaged_after(&String::from_utf8_lossy(&sample[..valid]), UTF_8))
}

fn damaged_after(sound: &str, encoding: &'static Encoding) -> Refusal {
    let line = 1 + super::records::line_breaks(sound);
    unreadable(phrase!("file-text-damaged", name = encoding.name(), line = line))
}

/// Text has next to no control characters. NUL pads fixed-width exports, so it counts only where it stands alone.
fn refuse_binary(text: &str) -> Result<(), Refusal> {
    let start = &text.as_bytes()[..text.len().min(4_096)];
    let is_control =
        |bytes: &&[u8]| matches!(bytes, [_, 1..=8 | 14..=25 | 28..=31, _] | [1..=255, 0, 1..=255]);
    let signed = [&b"%PDF-"[..], b"GIF8", b"{\\rtf"].iter().any(|signature| start.starts_with(signature));
    if signed || start.windows(3).filter(is_control).count() > 2 + start.len() / 50 {
        return Err(unreadable(phrase!("file-unknown-format")));
    }
    Ok(())
}
