//! What a clause says about a thread's options.

use waggle_core::research::threads::Move;

use super::{Followed, remark::Remark};
use crate::offers::wording::is_about_research;

pub(super) struct Stance {
    pub kind: Move,
    pub target: Target,
}

pub(super) enum Target {
    Known(usize),
    New(String),
    Nothing,
}

impl Stance {
    /// A declaration that names no option is about the one in the air, or else the one with most support.
    pub fn settling(remark: &Remark, followed: &Followed, named: Option<usize>) -> Self {
        let options = &followed.thread.options;
        let leading = (0..options.len()).rev().max_by_key(|&at| options[at].support.len());
        let implied = followed.last_option.or(leading.filter(|&at| !options[at].support.is_empty()));
        let fresh = remark.chosen().filter(|_| options.len() != 1).map(Target::New);
        let target = named.map(Target::Known).or(fresh).or(implied.map(Target::Known));
        Self { kind: Move::Resolution, target: target.unwrap_or(Target::Nothing) }
    }

    /// `leads` is whether the message has said nothing so far. After that, a clause must name what it means.
    pub fn of(clause: &Remark, followed: &Followed, named: Option<usize>, leads: bool) -> Option<Self> {
        if clause.has("unsure") || (named.is_none() && is_about_research(clause.text)) {
            return None;
        }
        let (kind, target) = match named {
            Some(option) => (on_named(clause)?, Target::Known(option)),
            None => {
                new_option(clause, followed, leads).or_else(|| reply(clause, followed).filter(|_| leads))?
            }
        };
        Some(Self { kind, target })
    }
}

fn on_named(clause: &Remark) -> Option<Move> {
    let favours = ["praise", "back", "urge", "agree", "yes"].iter().any(|class| clause.has(class));
    match () {
        () if clause.asks() => clause.is_bare().then_some(Move::Option),
        () if clause.objects() && !clause.opens("back") => Some(Move::Objection),
        () if favours || clause.is_bare() => Some(Move::Support),
        () => None,
    }
}

fn new_option(clause: &Remark, followed: &Followed, leads: bool) -> Option<(Move, Target)> {
    let thread = &followed.thread;
    // Only where the question listed no options is a bare "Lille" or "Lille is nice" taken for one.
    let is_open = || thread.resolution.is_none() && Remark::new(&thread.question).alternatives().is_empty();
    let backs = (clause.has("back") || clause.has("urge")) && !clause.asks();
    let (kind, wording) = match () {
        () if clause.has("float") => (Move::Option, clause.proposed()?),
        () if clause.objects() => return None,
        () if backs && (leads || is_open()) => (Move::Support, clause.proposed()?),
        () if !leads => return None,
        () if clause.opens_with("or") => (Move::Option, clause.led()?),
        () if !is_open() || clause.opens("agree") || clause.opens("yes") => return None,
        () if clause.opens("lead") => (Move::Option, clause.led()?),
        () if clause.asks() => (Move::Option, clause.bare()?),
        () if clause.has("praise") => (Move::Support, clause.subject()?),
        () => match clause.subject() {
            Some(name) if name.contains(char::is_uppercase) => (Move::Option, name),
            _ => (Move::Support, clause.bare()?),
        },
    };
    Some((kind, Target::New(wording)))
}

/// A yes or a no, which is about the option in the air, or about the only one.
fn reply(clause: &Remark, followed: &Followed) -> Option<(Move, Target)> {
    let options = &followed.thread.options;
    let only = (options.len() == 1).then_some(0);
    let (kind, option) = match () {
        () if clause.asks() => return None,
        () if clause.objects() && clause.stems.len() <= 3 => (Move::Objection, followed.last_option.or(only)),
        () if clause.objects() => return None,
        () if clause.opens("yes") => (Move::Support, followed.last_option.or(only)),
        () if clause.opens("agree") => {
            (Move::Support, followed.last_option.or(only.filter(|_| options[0].objections.is_empty())))
        }
        () => return None,
    };
    Some((kind, Target::Known(option?)))
}
