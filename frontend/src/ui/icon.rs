//! Line icons, each one path on a 24 × 24 grid.

use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Agent,
    Back,
    Ballot,
    Bell,
    Book,
    Chart,
    Chat,
    Check,
    ChevronDown,
    Clock,
    Close,
    Copy,
    Document,
    Download,
    Edit,
    Eye,
    Globe,
    Hash,
    Heart,
    Hidden,
    Hive,
    Home,
    Inbox,
    Info,
    Link,
    Lock,
    Map,
    Menu,
    Merge,
    Minus,
    More,
    People,
    Person,
    Plus,
    Print,
    Question,
    Refresh,
    Screen,
    Search,
    Send,
    Settings,
    Shield,
    SignOut,
    Trash,
    Upload,
    Warning,
}

impl Icon {
    /// Hidden from screen readers: the control around it carries the name.
    pub fn view(self) -> AnyView {
        let class = if matches!(self, Self::Back | Self::SignOut) { "icon directed" } else { "icon" };
        view! { <svg class=class viewBox="0 0 24 24" aria-hidden="true"><path d=self.path() /></svg> }
            .into_any()
    }

    fn path(self) -> &'static str {
        match self {
            Self::Agent => "M5 8h14v11H5zm7 0V4M9.5 12.5v2m5-2v2M2 12v3m20-3v3",
            Self::Back => "M19 12H5m6-6-6 6 6 6",
            Self::Ballot => "M7 14V4h10v10M3 14h18v6H3zm7-5 1.5 1.5L14 7.5",
            Self::Bell => "M4.5 17q1.5-2 1.5-7a6 6 0 0 1 12 0q0 5 1.5 7zm5.5 3.5h4",
            Self::Book => "M5 19V5.5A2.5 2.5 0 0 1 7.5 3H19v14H7a2 2 0 0 0 0 4h12M9.5 8h5",
            Self::Chart => "M4 4v16M8 7h12M8 12h8m-8 5h4",
            Self::Chat => "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
            Self::Check => "m5 13 4.5 4.5L19 7",
            Self::ChevronDown => "m7 10 5 5 5-5",
            Self::Clock => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5V12l3 2",
            Self::Close => "m6 6 12 12M18 6 6 18",
            Self::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
            Self::Document => "M6 3h8l5 5v13H6zm8 0v5h5M9.5 13h6m-6 4h4",
            Self::Download => "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
            Self::Edit => "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
            Self::Eye => "M2 12q10-14 20 0-10 14-20 0zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
            Self::Globe => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3q-8 9 0 18 8-9 0-18",
            Self::Hash => "M10 4 8 20m8-16-2 16M5 9h15M4 15h15",
            Self::Heart => "M12 20 4.8 12.7a4.9 4.9 0 0 1 7.2-6.5 4.9 4.9 0 0 1 7.2 6.5z",
            Self::Hidden => "M3 9q9 11 18 0M6 12l-2.5 3M18 12l2.5 3M10 14.5 9 18m5-3.5 1 3.5",
            Self::Hive => "m12 2.5 8.2 4.7v9.6L12 21.5l-8.2-4.7V7.2z",
            Self::Home => "m4 10.5 8-7 8 7V20h-5.5v-6h-5v6H4z",
            Self::Inbox => "M3 13 6 5h12l3 8v6H3zm0 0h5l1.5 2.5h5L16 13h5",
            Self::Info => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 8.5V16m0-8v.1",
            Self::Link => {
                "m9.5 14.5 5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11"
            }
            Self::Lock => "M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3",
            Self::Map => {
                "M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm10 4a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zm-6 7a3 3 0 1 0 0 6 3 3 0 0 0 0-6z"
            }
            Self::Menu => "M4 7h16M4 12h16M4 17h16",
            Self::Merge => "m6 4 6 8 6-8m-6 8v8m-3-3 3 3 3-3",
            Self::Minus => "M5 12h14",
            Self::More => "M5 11.2v1.6m-.8-.8h1.6m6.2-.8v1.6m-.8-.8h1.6m6.2-.8v1.6m-.8-.8h1.6",
            Self::People => {
                "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20a6.5 5.5 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4m2 4.3q3.5 1.5 3.5 5"
            }
            Self::Person => "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 21a7.5 5.5 0 0 1 15 0",
            Self::Plus => "M5 12h14m-7-7v14",
            Self::Print => "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
            Self::Question => {
                "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.8 2.1q-1.3.8-1.3 1.9m0 3v.1"
            }
            Self::Refresh => "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
            Self::Screen => "M3 4h18v12H3zm9 12v4m-4 0h8",
            Self::Search => "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20 20",
            Self::Send => "M12 19V5m-6 6 6-6 6 6",
            Self::Settings => "M4 7h9m4-3v6m0-3h3M4 17h3m0-3v6m4-3h9",
            Self::Shield => "m12 3 8 3v5q0 7-8 10-8-3-8-10V6zm-3 9 2 2 4-4",
            Self::SignOut => "M10 4H4v16h6m0-8h11m-4-4 4 4-4 4",
            Self::Trash => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Self::Upload => "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 20h14",
            Self::Warning => "M12 3.5 2.5 20h19zm0 6.5v4m0 3v.1",
        }
    }
}
