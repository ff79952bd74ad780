//! The themes: the map beside the list, with search and filters.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::analysis::ThemeEdit;
use waggle_core::conversations::ConversationEvent;
use waggle_core::ids::ResponseId;
use waggle_core::responses::{Response, Tag};

use super::edits::{self, Edit};
use super::feedback::{Judgments, Reactions};
use super::findings::{Findings, NO_COMMENT, OTHER};
use super::{list, map};
use crate::api::{self, Load};
use crate::conversations::response_text::ResponseText;
use crate::conversations::{ConversationContext, coding, tag_name};
use crate::ui::{Icon, Menu, MenuItem, SearchBox, Select};
use crate::{live, route};

/// What the parts of this view share.
#[derive(Clone, Copy)]
pub struct Explorer {
    pub context: ConversationContext,
    pub findings: Findings,
    judgments: Judgments,
    /// The id of a theme or subtheme, [`OTHER`], [`NO_COMMENT`], or nothing.
    pub theme: RwSignal<String>,
    search: RwSignal<String>,
    words: Memo<String>,
    tag: RwSignal<String>,
    /// Those that pass the filters.
    pub responses: Load<Page<Response>>,
    pub editing: RwSignal<Option<Edit>>,
}

impl Explorer {
    fn new(context: ConversationContext, findings: Findings, judgments: Judgments) -> Self {
        let ([theme, tag], question) = (["theme", "tag"].map(route::filter), findings.question);
        let (search, words) = route::search("q");
        let request = move || {
            let filters = [
                ("theme", theme.get()),
                ("q", words.get()),
                ("tag", tag.get()),
                ("question", question.get()),
            ];
            Some(filters.iter().fold(api::get(context.api("/responses")), |request, (name, value)| {
                request.query(name, value)
            }))
        };
        let responses = Load::new(request).follow(context.scope(), apply).after_gaps();
        // A row is built once, so it learns of newer counts from the judgments.
        Effect::new(move || {
            if !responses.busy() && untrack(|| responses.error()).is_none() {
                untrack(|| responses.with(|page| judgments.take(&page.items)));
            }
        });
        // A theme belongs to its question.
        Effect::new(move |seen: Option<()>| question.with(|_| _ = seen.map(|()| theme.set(String::new()))));
        // A theme's members have changed. Reading again would cut a long list back, under its reader's eyes.
        Effect::new(move |seen: Option<()>| {
            findings.themes.with(|_| ());
            untrack(|| {
                (seen.is_some() && !theme.read().is_empty() && is_short(responses))
                    .then(|| responses.reload())
            });
        });
        Self {
            context,
            findings,
            judgments,
            theme,
            search,
            words,
            tag,
            responses,
            editing: RwSignal::default(),
        }
    }

    /// Whether anything but the theme narrows the list.
    pub fn is_searching(self) -> bool {
        !(self.words.read().is_empty() && self.tag.read().is_empty())
    }

    pub fn clear(self) {
        [self.theme, self.search, self.tag].iter().for_each(|filter| filter.set(String::new()));
    }

    /// A response, with what can be done about it.
    pub fn response(self, response: Response) -> AnyView {
        let (id, reactions) = (response.id, Reactions::from(&response));
        let reactions = if self.context.is_decide() {
            view! { <span class="hint">{t!("count-likes", count = response.like_count)}</span> }.into_any()
        } else {
            self.judgments.buttons(reactions)
        };
        let movable =
            Memo::new(move |_| self.context.is_facilitator() && !self.findings.themes.read().is_empty());
        let menu = move || {
            let item = move || {
                match self.findings.analysis.with(|analysis| analysis.codebook) {
                Some(true) => coding::check_item(self.context, id),
                _ => view! { <MenuItem icon=Icon::Merge label=t!("understand-move-to-another-theme") on_select=move || self.editing.set(Some(Edit::Move(id))) /> }.into_any(),
            }
            };
            view! {
                <Menu label=t!("understand-more-for-this-response")>
                    {item()}
                </Menu>
            }
        };
        let tag = response.tag.filter(|_| !self.context.is_decide());
        view! {
            <div class="judged">
                {ResponseText::of(&response).view(self.context, None)}
                <div class="row">
                    {reactions}
                    <span class="grow" />
                    {tag.map(|tag| view! { <span class="badge wide-only">{tag_name(tag)}</span> })}
                    {move || (self.context.is_facilitator() && movable.get()).then(menu)}
                </div>
            </div>
        }
        .into_any()
    }
}

/// Whether no more than the first page has been read.
fn is_short(responses: Load<Page<Response>>) -> bool {
    responses.with(|page| page.items.len() <= waggle_core::limits::PAGE_DEFAULT as usize) == Some(true)
}

fn apply(responses: Load<Page<Response>>, event: ConversationEvent) {
    match event {
        ConversationEvent::ResponseRemoved { response_id } => {
            responses.update(|page| page.items.retain(|response| response.id != response_id));
        }
        ConversationEvent::ResponseUpdated { response } => responses.update(|page| {
            if let Some(shown) = page.items.iter_mut().find(|shown| shown.id == response.id) {
                (shown.text, shown.edited_at) = (response.text, response.edited_at);
                shown.translations = response.translations;
            }
        }),
        ConversationEvent::ResponseCreated { .. }
            if responses.with(|page| page.next_cursor.is_none()) == Some(true) && is_short(responses) =>
        {
            responses.reload();
        }
        ConversationEvent::ResponsesChanged => responses.reload(),
        _ => {}
    }
}

pub fn view(context: ConversationContext, findings: Findings, judgments: Judgments) -> AnyView {
    let explorer = Explorer::new(context, findings, judgments);
    let picked = RwSignal::new(route::query("response").and_then(|id| id.parse().ok()));
    let edited = Callback::new(move |edit| match edit {
        ThemeEdit::Merge { into, .. } => explorer.theme.set(into.to_string()),
        ThemeEdit::Move { .. } => explorer.responses.reload(),
        ThemeEdit::Rename { .. } => {}
    });
    findings.keep_map();
    let mapped = Memo::new(move |_| findings.map.with(|map| !map.points.is_empty()) == Some(true));
    view! {
        <div class="themes" class:mapped=mapped>
            <div class="stack themes-aside">
                {move || mapped.get().then(|| map::map(findings, explorer.theme, picked))}
                {move || picked.get().map(|id| picked_response(explorer, id, picked))}
            </div>
            <div class="stack">{filters(explorer)} {list::list(explorer)}</div>
        </div>
        {edits::dialog(findings, explorer.editing, edited)}
    }
    .into_any()
}

fn picked_response(explorer: Explorer, id: ResponseId, picked: RwSignal<Option<ResponseId>>) -> AnyView {
    let response = Load::<Response>::get(format!("/api/responses/{id}"));
    let hear = move |event: ConversationEvent| {
        if event == (ConversationEvent::ResponseRemoved { response_id: id }) {
            picked.set(None);
        }
    };
    live::listen(explorer.context.scope(), hear, move || response.reload());
    view! {
        <section class="card picked" aria-label=t!("understand-response-picked-on-map") aria-live="polite">
            <div class="grow">{response.show(move |response| explorer.response(response))}</div>
            <button class="button quiet square small" aria-label=t!("common-close") on:click=move |_| picked.set(None)>{Icon::Close.view()}</button>
        </section>
    }
    .into_any()
}

fn filters(explorer: Explorer) -> AnyView {
    let with_all =
        |all: &str, options: Vec<(String, String)>| [vec![(String::new(), all.to_owned())], options].concat();
    let themes = Memo::new(move |_| {
        with_all(
            t!("common-all-themes"),
            [
                explorer.findings.options(),
                vec![
                    (OTHER.to_owned(), t!("common-other").to_owned()),
                    (NO_COMMENT.to_owned(), t!("understand-no-comment").to_owned()),
                ],
            ]
            .concat(),
        )
    });
    let tags = with_all(
        t!("common-all-tags"),
        Tag::ALL.iter().map(|tag| (tag.to_string(), tag_name(*tag))).collect(),
    );
    let label = if explorer.context.is_decide() {
        t!("common-search-proposals")
    } else {
        t!("common-search-responses")
    };
    view! {
        <div class="filters no-print" role="search">
            <SearchBox label value=explorer.search />
            <Select label=t!("common-theme") value=explorer.theme options=themes />
            {(!explorer.context.is_decide()).then(|| view! { <Select label=t!("understand-tag") value=explorer.tag options=tags /> })}
        </div>
    }
    .into_any()
}
