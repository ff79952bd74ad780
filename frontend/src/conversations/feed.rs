//! A conversation's responses as a live list, with the search and filters that narrow it.

use leptos::prelude::*;
use serde::Deserialize;
use waggle_core::analysis::ThemeId;
use waggle_core::conversations::{ConversationEvent, OwnEvent};
use waggle_core::ids::ResponseId;
use waggle_core::live::Scope;
use waggle_core::money::Money;
use waggle_core::proposals::{Order, ProposalSearch};
use waggle_core::responses::{Response, ResponseStatus, Tag};
use waggle_core::{Page, limits};

use super::{ConversationContext, proposal};
use crate::api::{self, Load, Task, session};
use crate::logic::typed;
use crate::ui::{Arrivals, Empty, Icon, SearchBox, Select, toast};
use crate::{browser, live, route};

/// A list of this length needs no search.
const SHORT: usize = 8;
/// How many proposals a ballot reads and draws at a time.
const BALLOT_PAGE: &str = "30";

/// A response with a signal of its own, so that a change to one touches no other row.
#[derive(Clone, Deserialize)]
#[serde(from = "Response")]
pub(super) struct Row {
    pub id: ResponseId,
    /// Differs from read to read, because each read makes new signals.
    pub key: String,
    pub response: ArcRwSignal<Response>,
}

impl From<Response> for Row {
    fn from(response: Response) -> Self {
        Self { id: response.id, key: browser::element_id(), response: ArcRwSignal::new(response) }
    }
}

/// All that the filter needs of an analysis.
#[derive(Deserialize)]
struct Themes {
    themes: Vec<ThemeName>,
}

#[derive(Deserialize)]
struct ThemeName {
    id: ThemeId,
    name: String,
}

/// What a voter asks of the ballot, beyond the filters that every feed has.
#[derive(Clone, PartialEq)]
pub(super) struct Arranged {
    pub first: Vec<ResponseId>,
    pub max_cost: Option<Money>,
}

#[derive(Clone, Copy)]
pub(super) struct Feed {
    pub rows: Load<Page<Row>>,
    pub arrivals: Arrivals,
    context: ConversationContext,
    themes: Load<Themes>,
    typed: RwSignal<String>,
    search: Memo<String>,
    tag: RwSignal<String>,
    theme: RwSignal<String>,
    /// For a ballot. Any other feed has its newest first.
    arranged: Option<Memo<Arranged>>,
}

fn narrowed(
    context: ConversationContext,
    search: Memo<String>,
    tag: RwSignal<String>,
    theme: RwSignal<String>,
) -> api::Request {
    api::get(context.api("/responses"))
        .query("q", &search.get())
        .query("tag", &tag.get())
        .query("theme", &theme.get())
}

impl Feed {
    /// Newest first, unless it is `arranged` as a ballot. The next page is read as the reader scrolls.
    pub fn new(context: ConversationContext, arranged: Option<Memo<Arranged>>) -> Self {
        let ((typed, search), [tag, theme]) = (route::search("q"), ["tag", "theme"].map(route::filter));
        let rows = Load::new(move || {
            let Some(Arranged { first, max_cost }) = arranged.map(|arranged| arranged.get()) else {
                return Some(narrowed(context, search, tag, theme));
            };
            let (q, theme) = (Some(search.get()), Some(theme.get()));
            let search = ProposalSearch { q, theme, max_cost, first, ..ProposalSearch::default() };
            Some(proposal::search(context, &search).query("limit", BALLOT_PAGE))
        });
        let ids = move || rows.with(|page: &Page<Row>| page.items.iter().map(|row| row.id.0).collect());
        let arrivals = Arrivals::while_in_use(move || (rows.asked(), ids().unwrap_or_default()));
        let feed = Self {
            rows,
            arrivals,
            context,
            themes: Load::get(context.api("/analysis/changes?of=names")).by_changes(),
            typed,
            search,
            tag,
            theme,
            arranged,
        };
        rows.follow(context.scope(), move |_, event| feed.apply(event));
        feed
    }

    /// Without the arrivals that wait.
    pub fn shown(self) -> Vec<Row> {
        self.rows.items().into_iter().filter(|row| self.arrivals.shows(row.id)).collect()
    }

    /// Reads the counts again after a gap. A reload would rebuild every row, and close its menu.
    pub fn keep_counts(self) {
        let task = Task::new();
        live::after_gaps(move || {
            let shown = self.rows.items().len().clamp(1, limits::PAGE_MAX as usize);
            let request =
                narrowed(self.context, self.search, self.tag, self.theme).query("limit", &shown.to_string());
            task.attempt(request, move |read: Result<Page<Response>, _>| {
                for read in read.into_iter().flat_map(|page| page.items) {
                    self.find(read.id).inspect(|row| {
                        row.update(|shown| (shown.like_count, shown.counts) = (read.like_count, read.counts))
                    });
                }
            });
        });
    }

    /// Only its author hears that a waiting text was declined, so they listen while they have one.
    pub fn hear_of_declined(self) {
        let is_pending = |row: &Row| row.response.read().status == ResponseStatus::Pending;
        let any = Memo::new(move |_| self.rows.with(|page| page.items.iter().any(is_pending)) == Some(true));
        let hear = move |event| {
            if let OwnEvent::ResponseDeclined { response_id } = event
                && self.find(response_id).is_some()
            {
                self.remove(response_id);
                toast::fail(t!(
                    "conversation-facilitator-did-not-approve",
                    kind = super::noun(self.context.kind)
                ));
            }
        };
        Effect::new(move || {
            if let Some(author) = untrack(session::user).filter(|_| any.get()) {
                live::listen(Scope::User(author.id), hear, || ());
                live::after_gaps(move || self.rows.reload());
            }
        });
    }

    /// Shows what the viewer has just sent, whatever the filters were.
    pub fn take_own(self, response: Response) {
        self.widen();
        self.arrivals.admit(response.id);
        match self.find(response.id) {
            // Its event came first, and later ones may have followed.
            Some(row) => row.update(|shown| shown.mine = response.mine),
            None => self.take(response),
        }
        if self.rows.busy() {
            self.rows.reload();
        }
    }

    fn apply(self, event: ConversationEvent) {
        match event {
            ConversationEvent::ResponseCreated { response } => self.take_public(*response, true),
            ConversationEvent::ResponseUpdated { response } => self.take_public(*response, false),
            ConversationEvent::ResponseRemoved { response_id } => {
                self.remove(response_id);
                // The page that is on its way may still have it.
                if self.rows.busy() {
                    self.rows.reload();
                }
            }
            ConversationEvent::ResponsesChanged => self.rows.reload(),
            ConversationEvent::AnalysisUpdated => self.themes.reload(),
            ConversationEvent::Counts { items } => {
                for item in items {
                    if let Some(row) = self.find(item.response_id) {
                        row.update(|shown| (shown.like_count, shown.counts) = (item.like_count, item.counts));
                    }
                }
            }
            _ => {}
        }
    }

    fn find(self, id: ResponseId) -> Option<ArcRwSignal<Response>> {
        self.rows.with(|page| Some(page.items.iter().find(|row| row.id == id)?.response.clone()))?
    }

    /// Events do not say what is the viewer's own, so a row keeps what it knew.
    fn take_public(self, response: Response, new: bool) {
        match self.find(response.id) {
            Some(row) => row.update(|shown| {
                *shown = Response {
                    mine: shown.mine,
                    liked: shown.liked,
                    my_feedback: shown.my_feedback,
                    ..response
                };
            }),
            None if new => self.take(response),
            None => {}
        }
    }

    /// Shows a response as the server gave it to this viewer, in its place.
    pub fn take(self, response: Response) {
        if let Some(row) = self.find(response.id) {
            return row.set(response);
        }
        let wanted = response
            .translations
            .values()
            .chain([&response.text])
            .any(|text| typed::matches(text, &self.search.read()))
            && self.tag.with(|tag| tag.is_empty() || response.tag.map(Tag::as_str) == Some(tag))
            && self.theme.with(String::is_empty);
        match self.arranged {
            _ if !wanted => {}
            Some(arranged) => self.put_on_ballot(response, arranged.get_untracked()),
            None => self.rows.update(|page| {
                let place =
                    page.items.partition_point(|row| row.response.read_untracked().number > response.number);
                // Beyond the last row it belongs to a page that is not read yet.
                if place < page.items.len() || page.next_cursor.is_none() {
                    page.items.insert(place, response.into());
                }
            }),
        }
    }

    fn put_on_ballot(self, proposal: Response, Arranged { first, max_cost }: Arranged) {
        let Some(voter) = untrack(session::user) else { return };
        let order = Order::new(self.context.rules.get_untracked().method, voter.id, &first);
        let key = |one: &Response| order.key(one.id, one.number);
        let is_read = |page: &Page<Row>| {
            let end = page.next_cursor.as_ref().and_then(|cursor| cursor.parse().ok());
            end.is_none_or(|end: i64| key(&proposal) <= end)
        };
        if self.rows.with(is_read) == Some(false) {
            // The page that is on its way may be older than it.
            if self.rows.busy() {
                self.rows.reload();
            }
        } else if max_cost.is_none_or(|most| proposal.cost <= Some(most)) {
            self.rows.update(|page| {
                let place =
                    page.items.partition_point(|row| key(&row.response.read_untracked()) < key(&proposal));
                page.items.insert(place, proposal.into());
            });
        }
    }

    pub fn remove(self, id: ResponseId) {
        self.rows.update(|page| page.items.retain(|row| row.id != id));
    }

    pub fn is_narrowed(self) -> bool {
        [self.typed, self.tag, self.theme].iter().any(|filter| !filter.read().is_empty())
            || self.arranged.is_some_and(|arranged| arranged.read().max_cost.is_some())
    }

    pub fn widen(self) {
        [self.typed, self.tag, self.theme].iter().for_each(|filter| filter.set(String::new()));
        if self.arranged.is_some() {
            route::keep("cost", "");
        }
    }

    /// The search box and the filters, and then `more`. A phone has none while few rows are `shown`.
    pub fn filters(self, shown: Signal<usize>, more: AnyView) -> AnyView {
        let all = |text: &str| std::iter::once((String::new(), text.to_owned()));
        let tags = Tag::ALL.iter().map(|tag| (tag.to_string(), super::tag_name(*tag)));
        let tags: Vec<_> = all(t!("common-all-tags")).chain(tags).collect();
        let themes = Memo::new(move |_| {
            let pair = |theme: &ThemeName| (theme.id.to_string(), theme.name.clone());
            let named: Vec<_> =
                self.themes.with(|read| read.themes.iter().map(pair).collect()).unwrap_or_default();
            let other = (!named.is_empty()).then(|| ("other".to_owned(), t!("common-other").to_owned()));
            all(t!("common-all-themes")).chain(named).chain(other).collect::<Vec<_>>()
        });
        // On a phone, the filters would push a short list off the screen.
        let short = Memo::new(move |before| before != Some(&false) && shown.get() <= SHORT);
        let has_themes = Memo::new(move |_| themes.read().len() > 1);
        let label = if self.context.is_decide() {
            t!("common-search-proposals")
        } else {
            t!("common-search-responses")
        };
        view! {
            <div class="filters" class:wide-only=move || short.get() role="search" hidden=move || self.rows.is_empty() && !self.rows.busy() && !self.is_narrowed()>
                <SearchBox label value=self.typed />
                {(!self.context.is_decide()).then(|| view! { <Select label=t!("conversation-filter-by-tag") value=self.tag options=tags /> })}
                {move || has_themes.get().then(|| view! { <Select label=t!("conversation-filter-by-theme") value=self.theme options=themes /> })}
                {more}
            </div>
        }
        .into_any()
    }

    /// Shows while the list is empty: that nothing matches, or else `nothing_yet`.
    pub fn when_empty(self, nothing_yet: fn(ConversationContext) -> AnyView) -> AnyView {
        let empty = Memo::new(move |_| self.rows.is_empty().then(|| self.is_narrowed()));
        let no_match = move || {
            view! {
                <Empty icon=Icon::Search title=t!("common-nothing-matches") text=t!("conversation-try-fewer-words-or")>
                    <button class="button" on:click=move |_| self.widen()>{t!("common-clear-filters")}</button>
                </Empty>
            }
            .into_any()
        };
        (move || empty.get().map(|narrowed| if narrowed { no_match() } else { nothing_yet(self.context) }))
            .into_any()
    }
}
