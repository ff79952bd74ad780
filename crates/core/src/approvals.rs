//! Approval policies: who may answer a role's questions, and how many must agree.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `GET /api/hives/{id}/approval-policies` | → [`ApprovalPolicy`]s |
//! | `PUT`, `DELETE /api/hives/{id}/approval-policies/{role}` | [`PolicyRules`] → [`ApprovalPolicy`]; 204 |

use std::{cmp::Reverse, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{Refusal, Timestamp, decisions::Answer, ids::UserId, limits, phrase, text};

/// The role under which a hive's default is kept. It holds for each role that has no policy of its own.
pub const EVERY_ROLE: &str = "*";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PolicyRules {
    /// People of the hive: at most 50.
    pub approvers: Vec<UserId>,
    /// How many of them must give the same answer. One, unless given.
    pub required: Option<u32>,
    /// They are told, and count as approvers, once a question has been open for `standbyAfterSeconds`.
    pub standby: Option<Vec<UserId>>,
    pub standby_after_seconds: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ApprovalPolicy {
    /// A role's name, or `*` for the hive's default.
    #[cfg_attr(feature = "schema", schema(example = "deployer"))]
    pub role: String,
    /// Whoever leaves the hive is taken off. With fewer left than `required`, nothing can be approved.
    pub approvers: Vec<UserId>,
    pub required: u32,
    pub standby: Vec<UserId>,
    pub standby_after_seconds: Option<u32>,
}

impl PolicyRules {
    pub fn checked(&self, role: &str) -> Result<ApprovalPolicy, Refusal> {
        let approvers = distinct("approvers", &self.approvers)?;
        let mut standby = match self.standby.as_deref() {
            None | Some([]) => Vec::new(),
            Some(named) => distinct("standby", named)?,
        };
        if standby.is_empty() != self.standby_after_seconds.is_none() {
            return Err(Refusal::invalid("standbyAfterSeconds", phrase!("policy-standby-needs-both")));
        }
        standby.retain(|person| !approvers.contains(person));
        let required = self.required.unwrap_or(1);
        if !(1..=approvers.len()).contains(&(required as usize)) {
            return Err(Refusal::invalid("required", phrase!("policy-required", most = approvers.len())));
        }
        let standby_after_seconds = self.standby_after_seconds.filter(|_| !standby.is_empty());
        let role = text::required("role", role, limits::NAME)?;
        Ok(ApprovalPolicy { role, approvers, required, standby, standby_after_seconds })
    }
}

fn distinct(field: &str, people: &[UserId]) -> Result<Vec<UserId>, Refusal> {
    text::counted(field, people.len(), limits::APPROVERS)?;
    Ok(once_each(people.iter().copied()))
}

fn once_each(people: impl Iterator<Item = UserId>) -> Vec<UserId> {
    people.fold(Vec::new(), |mut seen, person| {
        if !seen.contains(&person) {
            seen.push(person);
        }
        seen
    })
}

impl ApprovalPolicy {
    pub fn standby_after(&self) -> Option<Duration> {
        self.standby_after_seconds.map(|seconds| Duration::from_secs(seconds.into()))
    }

    /// Each that holds for any of these roles.
    pub fn governing<'p>(all: &'p [Self], roles: &[String]) -> Vec<&'p Self> {
        let has_own = |role: &String| all.iter().any(|policy| policy.role == *role);
        let is_defaulted = !roles.iter().all(has_own);
        all.iter()
            .filter(|policy| roles.contains(&policy.role) || (is_defaulted && policy.role == EVERY_ROLE))
            .collect()
    }
}

/// What a decision itself asks for, on top of any policy.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub approvers: Option<Vec<UserId>>,
    pub required: Option<u32>,
}

impl Terms {
    pub fn checked(approvers: Option<&[UserId]>, required: Option<u32>) -> Result<Self, Refusal> {
        if required.is_some_and(|count| !(1..=limits::APPROVERS).contains(&(count as usize))) {
            return Err(Refusal::invalid(
                "minApprovals",
                phrase!("policy-required", most = limits::APPROVERS),
            ));
        }
        Ok(Self { approvers: approvers.map(|named| distinct("approvers", named)).transpose()?, required })
    }
}

#[derive(Debug, Clone, PartialEq)]
struct Gate {
    /// `None` is every person in the hive.
    approvers: Option<Vec<UserId>>,
    /// The policy's people whom the decision's own terms leave out.
    passed_over: Vec<UserId>,
    required: usize,
}

impl Gate {
    fn admits(&self, person: UserId) -> bool {
        self.approvers.as_ref().is_none_or(|approvers| approvers.contains(&person))
    }

    fn needed(&self, agreeing: &[UserId]) -> usize {
        self.required.saturating_sub(agreeing.iter().filter(|&&person| self.admits(person)).count())
    }
}

/// All that an answer must pass. Each policy is met by its own approvers, so adding one never makes it easier.
#[derive(Debug, Clone, PartialEq)]
pub struct Gates(Vec<Gate>);

impl Gates {
    /// For a question that has been open for `waited`.
    pub fn new(policies: &[&ApprovalPolicy], terms: &Terms, waited: Duration) -> Self {
        let at_least = |required: u32| required.max(terms.required.unwrap_or(1)) as usize;
        if policies.is_empty() && *terms != Terms::default() {
            return Self(vec![Gate {
                approvers: terms.approvers.clone(),
                passed_over: vec![],
                required: at_least(1),
            }]);
        }
        let gate = |policy: &&ApprovalPolicy| {
            let standby =
                policy.standby.iter().filter(|_| policy.standby_after().is_some_and(|after| after <= waited));
            let named = |person: &UserId| terms.approvers.as_ref().is_none_or(|only| only.contains(person));
            let (approvers, passed_over) = policy.approvers.iter().chain(standby).copied().partition(named);
            Gate { approvers: Some(approvers), passed_over, required: at_least(policy.required) }
        };
        Self(policies.iter().map(gate).collect())
    }

    /// With none, the first answer of any person settles the question.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn admits(&self, person: UserId) -> bool {
        self.is_empty() || self.0.iter().any(|gate| gate.admits(person))
    }

    /// They can still refuse, or an agent could silence whoever would.
    pub fn passed_over(&self) -> Vec<UserId> {
        once_each(self.0.iter().flat_map(|gate| gate.passed_over.iter().copied()))
    }

    /// `None` if any person may answer.
    pub fn approvers(&self) -> Option<Vec<UserId>> {
        let lists: Option<Vec<_>> = self.0.iter().map(|gate| gate.approvers.as_ref()).collect();
        Some(once_each(lists?.into_iter().flatten().copied()))
    }

    /// How many more must join those who agree, at the least.
    pub fn needed(&self, agreeing: &[UserId]) -> usize {
        self.0.iter().map(|gate| gate.needed(agreeing)).max().unwrap_or(0)
    }

    /// What the commonest of these answers lacks. Nobody is outvoted: all who have answered must give it too.
    pub fn shortfall(&self, given: &[Approval]) -> Shortfall {
        let answered: Vec<UserId> = given.iter().map(|one| one.user_id).collect();
        let camps = given.iter().filter_map(|one| Some(agreeing(given, one.answer.as_ref()?)));
        let largest = camps.min_by_key(|camp| Reverse(camp.len())).unwrap_or_default();
        let differing: Vec<UserId> = answered.iter().copied().filter(|one| !largest.contains(one)).collect();
        Shortfall {
            needed: differing.len() + self.needed(&answered),
            missing: [differing, self.missing(&answered)].concat(),
        }
    }

    /// Those whose agreement would still count.
    fn missing(&self, agreeing: &[UserId]) -> Vec<UserId> {
        let unmet = self.0.iter().filter(|gate| gate.needed(agreeing) > 0);
        let named = unmet.flat_map(|gate| gate.approvers.iter().flatten().copied());
        once_each(named.filter(|person| !agreeing.contains(person)))
    }

    /// In a hive of so many people.
    pub fn can_be_met(&self, people: usize) -> bool {
        self.0.iter().all(|gate| gate.approvers.as_ref().map_or(people, Vec::len) >= gate.required)
    }
}

/// What keeps an answer from passing.
#[derive(Debug, Clone, PartialEq)]
pub struct Shortfall {
    /// How many more must give it, at the least.
    pub needed: usize,
    /// Those who answered otherwise, and then those whose answer is still wanted.
    pub missing: Vec<UserId>,
}

/// How a guarded decision stands. Once it has ended, only `given` is filled, with those whose answer it got.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ApprovalState {
    /// Who may answer now. Null if any person in the hive may.
    pub approvers: Option<Vec<UserId>>,
    /// The policy's people whom the question's own `approvers` leaves out. They can still say No, or dismiss it.
    pub passed_over: Vec<UserId>,
    /// Oldest first.
    pub given: Vec<Approval>,
    /// How many more must give the commonest answer, at the least. Whoever answered otherwise is one of them.
    pub needed: u32,
    /// Those who have yet to give it.
    pub missing: Vec<Approver>,
    /// When a standby list is next called in.
    pub standby_at: Option<Timestamp>,
}

impl ApprovalState {
    /// Whether too few approvers are left for it ever to pass, so that an admin must change the policy.
    pub fn is_stuck(&self) -> bool {
        self.approvers.is_some() && self.missing.len() < self.needed as usize && self.standby_at.is_none()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Approver {
    pub id: UserId,
    pub name: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Approval {
    pub user_id: UserId,
    /// Their name when they answered.
    pub name: String,
    pub at: Timestamp,
    /// An agent sees it from `releasedAt` on.
    pub answer: Option<Answer>,
}

/// Those who gave the same answer as `answer`.
pub fn agreeing(given: &[Approval], answer: &Answer) -> Vec<UserId> {
    let same =
        given.iter().filter(|one| one.answer.as_ref().is_some_and(|theirs| theirs.agrees_with(answer)));
    same.map(|one| one.user_id).collect()
}

#[cfg(test)]
mod tests {
    use proptest::{collection::btree_set, option, prelude::*};

    use super::*;

    fn people(most: usize) -> impl Strategy<Value = Vec<UserId>> {
        btree_set(0..6u128, 0..=most)
            .prop_map(|ids| ids.into_iter().map(|id| uuid::Uuid::from_u128(id).into()).collect())
    }

    fn policy() -> impl Strategy<Value = ApprovalPolicy> {
        (people(5), 1..4u32, people(2)).prop_map(|(approvers, required, standby)| ApprovalPolicy {
            role: "deployer".into(),
            approvers,
            required,
            standby,
            standby_after_seconds: Some(60),
        })
    }

    fn person(number: u128) -> UserId {
        uuid::Uuid::from_u128(number).into()
    }

    /// Person 0 gives the first answer, person 1 the next, and so on.
    fn answers(words: &[&str]) -> Vec<Approval> {
        let one = |(number, words): (u128, &&str)| Approval {
            user_id: person(number),
            name: "An approver".into(),
            at: Timestamp::from_millis(0),
            answer: Some(Answer { text: Some(words.to_string()), ..Answer::default() }),
        };
        (0..).zip(words).map(one).collect()
    }

    #[test]
    fn an_answer_passes_only_when_enough_give_it_and_nobody_gives_another() {
        let terms = Terms { approvers: Some((0..3).map(person).collect()), required: Some(2) };
        let gates = Gates::new(&[], &terms, Duration::ZERO);
        let lacks = |needed: usize, missing: &[u128]| Shortfall {
            needed,
            missing: missing.iter().copied().map(person).collect(),
        };
        assert_eq!(gates.shortfall(&[]), lacks(2, &[0, 1, 2]));
        assert_eq!(gates.shortfall(&answers(&["Go"])), lacks(1, &[1, 2]));
        assert_eq!(gates.shortfall(&answers(&["Go", "Go"])), lacks(0, &[]));
        assert_eq!(gates.shortfall(&answers(&["Hold", "Go"])), lacks(1, &[1]));
        assert_eq!(gates.shortfall(&answers(&["Hold", "Go", "Go"])), lacks(1, &[0]));
        assert_eq!(gates.shortfall(&answers(&["Hold", "Go", "Ask"])), lacks(2, &[1, 2]));
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn neither_a_decisions_terms_nor_a_second_policy_lets_through_what_a_policy_stops(
            first in policy(),
            second in option::of(policy()),
            approvers in option::of(people(6)),
            required in option::of(1..4u32),
            agreeing in people(6),
            waited in 0..120u64,
        ) {
            let all: Vec<_> = [&first].into_iter().chain(&second).collect();
            let gates = Gates::new(&all, &Terms { approvers, required }, Duration::from_secs(waited));
            let counts = |person: &&UserId| first.approvers.contains(person) || (waited >= 60 && first.standby.contains(person));
            if gates.needed(&agreeing) == 0 {
                prop_assert!(agreeing.iter().filter(counts).count() >= first.required as usize);
            }
            prop_assert!(first.approvers.iter().all(|person| gates.admits(*person) || gates.passed_over().contains(person)));
            prop_assert!(gates.missing(&agreeing).iter().all(|&person| gates.admits(person)));
        }
    }

    #[test]
    fn the_default_holds_for_each_role_without_a_policy_of_its_own() {
        let rules = PolicyRules { approvers: vec![uuid::Uuid::nil().into()], ..PolicyRules::default() };
        let all = [EVERY_ROLE, "deployer", "writer"].map(|role| rules.checked(role).unwrap());
        let governing = |roles: &[&str]| -> Vec<_> {
            let roles: Vec<_> = roles.iter().map(|role| role.to_string()).collect();
            ApprovalPolicy::governing(&all, &roles).into_iter().map(|policy| policy.role.as_str()).collect()
        };
        assert_eq!(governing(&["deployer"]), ["deployer"]);
        assert_eq!(governing(&["tester"]), ["*"]);
        assert_eq!(governing(&["writer", "tester"]), ["*", "writer"]);
    }
}
