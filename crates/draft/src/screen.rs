//! Reads a stranger's bytes before the CRDT library does.
//!
//! The library takes any shared type, nests values without bound, and trusts lengths and UTF-8. This lets through
//! only the part of the Yjs v1 encoding that edits one plain text.

use crate::ROOT;

const COLLECTED: u8 = 0;
const DELETED: u8 = 1;
const STRING: u8 = 4;
const HAS_LEFT: u8 = 0x80;
const HAS_RIGHT: u8 = 0x40;

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn number(&mut self, bits: u32) -> Option<u64> {
        let mut value = 0;
        for shift in (0..bits).step_by(7) {
            let byte = self.byte()?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return (value >> bits == 0).then_some(value);
            }
        }
        None
    }

    fn count(&mut self) -> Option<u64> {
        self.number(24)
    }

    fn length(&mut self) -> Option<u64> {
        self.count().filter(|&length| length > 0)
    }

    fn author(&mut self) -> Option<u64> {
        self.number(53)
    }

    fn id(&mut self) -> Option<u64> {
        self.author().and_then(|_| self.count())
    }

    fn string(&mut self) -> Option<&str> {
        let length = usize::try_from(self.length()?).ok()?;
        str::from_utf8(self.0.split_off(..length)?).ok().filter(|text| !text.contains('\0'))
    }

    fn each<T>(&mut self, read: impl Fn(&mut Self) -> Option<T>) -> Option<()> {
        (0..self.count()?).try_for_each(|_| read(self).map(drop))
    }

    fn block(&mut self) -> Option<()> {
        let info = self.byte()?;
        if info == COLLECTED {
            return self.length().map(drop);
        }
        for side in [HAS_LEFT, HAS_RIGHT] {
            if info & side != 0 {
                self.id()?;
            }
        }
        if info & (HAS_LEFT | HAS_RIGHT) == 0 && (self.byte()? != 1 || self.string()? != ROOT) {
            return None;
        }
        match info & !(HAS_LEFT | HAS_RIGHT) {
            DELETED => self.length().map(drop),
            STRING => self.string().map(drop),
            _ => None,
        }
    }
}

pub fn update(bytes: &[u8]) -> Option<()> {
    let mut reader = Reader(bytes);
    reader.each(|reader| {
        let blocks = reader.length()?;
        reader.id()?;
        (0..blocks).try_for_each(|_| reader.block())
    })?;
    reader.each(|reader| {
        reader.author().and_then(|_| reader.each(|range| range.count().and_then(|_| range.length())))
    })?;
    reader.0.is_empty().then_some(())
}

pub fn vector(bytes: &[u8]) -> Option<()> {
    Reader(bytes).each(Reader::id)
}
