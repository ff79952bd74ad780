//! Picks the common-ground statements that a decide conversation starts with, as its first proposals.

use leptos::prelude::*;
use waggle_core::analysis::{Analysis, Statement};
use waggle_core::ids::ConversationId;

use crate::api::{self, Load};

#[derive(Clone, Copy)]
pub(super) struct Seeds {
    analysis: Load<Analysis>,
    ticked: RwSignal<Vec<String>>,
}

impl Seeds {
    pub fn new(source: RwSignal<Option<ConversationId>>) -> Self {
        let analysis =
            Load::new(move || Some(api::get(format!("/api/conversations/{}/analysis", source.get()?))));
        Self { analysis, ticked: RwSignal::new(vec![]) }
    }

    fn statements(self) -> Vec<Statement> {
        self.analysis.with(|analysis| analysis.common_ground.clone()).unwrap_or_default()
    }

    /// Only those of the report that is picked now.
    pub fn chosen(self) -> Vec<String> {
        let texts = self.statements().into_iter().map(|statement| statement.text);
        texts.filter(|text| self.ticked.read().contains(text)).collect()
    }

    pub fn view(self) -> AnyView {
        let list = move || {
            let statements = Some(self.statements()).filter(|statements| !statements.is_empty())?;
            Some(view! {
                <fieldset class="stack tight">
                    <legend class="label">{t!("wizard-start-with-common-ground")}</legend>
                    {statements.into_iter().map(|statement| self.option(statement)).collect_view()}
                </fieldset>
            })
        };
        list.into_any()
    }

    fn option(self, Statement { text, counts, .. }: Statement) -> AnyView {
        let own = StoredValue::new(text.clone());
        let tick = move |event| {
            self.ticked.write().retain(|text| *text != own.get_value());
            self.ticked.write().extend(event_target_checked(&event).then(|| own.get_value()));
        };
        view! {
            <label class="check">
                <input type="checkbox" prop:checked=move || self.ticked.read().contains(&own.get_value()) on:change=tick />
                <span class="grow"><bdi>{text}</bdi><span class="hint">{t!("wizard-part-of-total-agreed", part = counts.agree, total = counts.total())}</span></span>
            </label>
        }
        .into_any()
    }
}
