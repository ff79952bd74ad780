//! Hands the ids of the previous result on to the clusters that took over their members.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::ThemeId;

/// A text, with its cluster now and the id that it was under before.
pub(super) struct Member {
    pub cluster: usize,
    pub earlier: Option<ThemeId>,
}

pub(super) struct Heir {
    pub id: ThemeId,
    /// Whether most of its older texts were under this id, so that the old name still fits.
    pub alike: bool,
}

/// The largest overlaps decide first. Other clusters get ids after `last_id`.
pub(super) fn inherit(
    count: usize,
    members: impl Iterator<Item = Member>,
    last_id: &mut ThemeId,
) -> Vec<Heir> {
    let mut sizes = vec![0; count];
    let mut overlaps = BTreeMap::<(usize, ThemeId), usize>::new();
    for member in members {
        if let Some(id) = member.earlier {
            sizes[member.cluster] += 1;
            *overlaps.entry((member.cluster, id)).or_default() += 1;
        }
    }
    let mut overlaps: Vec<_> = overlaps.into_iter().collect();
    overlaps.sort_by_key(|&(_, overlap)| Reverse(overlap));
    let mut heirs: Vec<Option<Heir>> = (0..count).map(|_| None).collect();
    let mut taken = BTreeSet::new();
    for ((cluster, id), shared) in overlaps {
        if heirs[cluster].is_none() && taken.insert(id) {
            heirs[cluster] = Some(Heir { id, alike: shared * 2 >= sizes[cluster] });
        }
    }
    let mut fresh = || {
        *last_id += 1;
        Heir { id: *last_id, alike: false }
    };
    heirs.into_iter().map(|heir| heir.unwrap_or_else(&mut fresh)).collect()
}
