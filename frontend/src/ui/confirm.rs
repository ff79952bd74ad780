//! Asks before something that cannot be undone.

use std::rc::Rc;

use leptos::prelude::*;

use super::Dialog;

thread_local! {
    static ASKED: ArcRwSignal<Option<Question>> = ArcRwSignal::new(None);
}

/// The question, what follows from a yes, and the words on the button that says yes.
#[derive(Clone)]
pub struct Confirm {
    pub title: String,
    pub consequence: &'static str,
    pub action: &'static str,
}

#[derive(Clone)]
struct Question {
    confirm: Confirm,
    then: Rc<dyn Fn()>,
}

impl Confirm {
    pub fn then(self, then: impl Fn() + 'static) {
        ASKED.with(|asked| asked.set(Some(Question { confirm: self, then: Rc::new(then) })));
    }
}

/// Shows whatever is being asked. The app has one.
#[component]
pub fn ConfirmDialog() -> impl IntoView {
    move || {
        let Question { confirm, then } = ASKED.with(Get::get)?;
        let (open, then) = (RwSignal::new(true), StoredValue::new_local(then));
        let agree = move |_| {
            open.set(false);
            then.get_value()();
        };
        Some(view! {
            <Dialog open title=confirm.title>
                <p class="muted">{confirm.consequence}</p>
                <div class="row end">
                    <button class="button" on:click=move |_| open.set(false)>{t!("common-cancel")}</button>
                    <button class="button primary danger" on:click=agree>{confirm.action}</button>
                </div>
            </Dialog>
        })
    }
}
