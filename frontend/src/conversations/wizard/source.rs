//! Picks the report, and the version of it, that a decide conversation stands on.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::ids::ConversationId;
use waggle_core::reports::{ProblemReport, ReportPreview, ReportStatus, ReportVersion};

use crate::api::{self, Load};
use crate::conversations::report_card::report_card;
use crate::hives::HiveContext;
use crate::language;
use crate::ui::{self, Notice, Select};

#[derive(Clone, Copy)]
pub(super) struct Source {
    reports: Load<Page<ProblemReport>>,
    pub conversation: RwSignal<Option<ConversationId>>,
    /// Empty for the latest.
    version: RwSignal<String>,
    preview: Load<ReportPreview>,
}

impl Source {
    pub fn new(hive: HiveContext, first: Option<ConversationId>, version: String) -> Self {
        let (conversation, version) = (RwSignal::new(first), RwSignal::new(version));
        let preview = Load::new(move || {
            let path = format!("/api/conversations/{}/report-preview", conversation.get()?);
            Some(api::get(path).query("version", &version.get()))
        });
        Self { reports: Load::all(hive.api("/problem-reports")), conversation, version, preview }
    }

    /// What the preview shows is what gets pinned, even if a newer version appears meanwhile.
    pub fn chosen(self) -> Option<(ConversationId, i64)> {
        self.preview
            .with(|preview| (preview.conversation_id, preview.version))
            .filter(|_| !self.preview.busy())
    }

    pub fn view(self) -> AnyView {
        let picked = Memo::new(move |_| self.conversation.get().is_some());
        let list = move |page: Page<ProblemReport>| {
            if page.items.is_empty() {
                return view! { <Notice>{t!("wizard-this-hive-has-no")}</Notice> }.into_any();
            }
            let options = page.items.into_iter().map(|report| self.option(report)).collect_view();
            view! { <fieldset><legend class="label">{t!("common-report")}</legend><div class="choices">{options}</div></fieldset> }.into_any()
        };
        view! {
            {self.reports.show(list)}
            {move || picked.get().then(|| view! { {self.versions()} {self.preview.show(|report| report_card(report, ().into_any()))} })}
        }
        .into_any()
    }

    fn option(self, report: ProblemReport) -> AnyView {
        let id = Some(report.conversation_id);
        let choose = Callback::new(move |()| {
            self.version.set(String::new());
            self.conversation.set(id);
        });
        let checked = Signal::derive(move || self.conversation.get() == id);
        ui::choice_card(
            "source".to_owned(),
            report.title,
            language::date(report.latest_report_created_at),
            checked,
            choose,
        )
    }

    fn versions(self) -> AnyView {
        let versions = Load::<Page<ReportVersion>>::new(move || {
            Some(api::get(format!("/api/conversations/{}/reports", self.conversation.get()?)).all_pages())
        });
        let options = Memo::new(move |_| {
            let ready = versions.items().into_iter().filter(|report| report.status == ReportStatus::Ready);
            let option = |ReportVersion { version, created_at, .. }| {
                (
                    version.to_string(),
                    t!("common-version-and-time", version, time = language::date_and_time(created_at)),
                )
            };
            ready.map(option).collect::<Vec<_>>()
        });
        (move || {
            (options.read().len() > 1).then(
                || view! { <div><Select label=t!("wizard-version") value=self.version options /></div> },
            )
        })
        .into_any()
    }
}
