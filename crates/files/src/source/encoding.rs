//! From bytes to text. A byte that cannot be read stops the import; it never becomes a replacement mark.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use waggle_core::{Phrase, Refusal, phrase};

use crate::refusals::unreadable;

/// How much of a file a guess looks at.
const SAMPLE: usize = 64 << 10;

/// The text, and a note if its encoding had to be guessed.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<Phrase>), Refusal> {
    let marked = Encoding::for_bom(bytes).or_else(|| unmarked_utf16(bytes).map(|encoding| (encoding, 0)));
    let (known, bytes) = marked.map_or((None, bytes), |(encoding, mark)| (Some(encoding), &bytes[mark..]));
    if known.is_none_or(|encoding| encoding == UTF_8) {
        refuse_binary(bytes)?;
    }
    let encoding = known.unwrap_or_else(|| guess(bytes));
    let (text, damaged) = encoding.decode_without_bom_handling(bytes);
    let name = encoding.name();
    if damaged {
        let line = 1 + super::records::line_breaks(text.split('\u{fffd}').next().unwrap_or_default());
        return Err(unreadable(phrase!("file-text-damaged", name = name, line = line)));
    }
    let note =
        (known.is_none() && encoding != UTF_8).then(|| phrase!("import-encoding-guessed", name = name));
    Ok((text, note))
}

/// Separators, digits and line ends leave a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(4_096)].as_chunks::<2>();
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count();
    let leads = |side| zeros(side) * 8 > pairs.len() && zeros(side) > zeros(1 - side) * 8;
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(side, _)| leads(side)).map(|(_, encoding)| encoding)
}

fn refuse_binary(bytes: &[u8]) -> Result<(), Refusal> {
    let start = &bytes[..bytes.len().min(4_096)];
    let controls = start.iter().filter(|byte| matches!(byte, 1..=8 | 14..=25 | 28..=31)).count();
    let signed = [&b"%PDF-"[..], b"\x89PNG", b"\xFF\xD8\xFF", b"\x1F\x8B", b"GIF8", b"{\\rtf"];
    if signed.iter().any(|signature| start.starts_with(signature)) || controls > 2 + start.len() / 50 {
        return Err(unreadable(phrase!("file-unknown-format")));
    }
    Ok(())
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let Err(error) = std::str::from_utf8(bytes) else { return UTF_8 };
    let from = error.valid_up_to().saturating_sub(SAMPLE / 2);
    let sample = &bytes[from..bytes.len().min(from + SAMPLE)];
    let (mut valid, mut invalid) = (0, 0);
    for chunk in sample.utf8_chunks() {
        valid += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    if valid >= invalid {
        return UTF_8;
    }
    let high = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let latin = !sample.windows(4).any(|run| run.iter().all(|byte| !byte.is_ascii()));
    // Accented letters and the apostrophe on a Mac; in Windows-1252 none of these follows a small letter.
    let mac = |pair: &&[u8]| {
        pair[0].is_ascii_lowercase() && matches!(pair[1], 0x87..=0x8A | 0x8D..=0x90 | 0x9F | 0xD5)
    };
    if latin && sample.windows(2).filter(mac).count() * 3 > high {
        return MACINTOSH;
    }
    // A handful of accents is too little for statistics.
    if latin && high < 16 {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The sample may start inside a character, but a line never does.
    let start = bytes[..from].iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    detector.feed(&bytes[start..from + sample.len()], from + sample.len() == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}
