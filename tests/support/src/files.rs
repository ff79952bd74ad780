//! Files in and out of a conversation, and its report.

use reqwest::{
    Method,
    multipart::{Form, Part},
};
use serde_json::{Value, json};

use crate::{Client, Conversation, Reply, TestApp, text};

impl Client {
    /// Posts `(field, content)` files as a browser does.
    pub async fn upload(&self, path: impl AsRef<str>, files: &[(&'static str, &[u8])]) -> Reply {
        let attach = |form: Form, &(field, bytes): &(&'static str, &[u8])| {
            form.part(field, Part::bytes(bytes.to_vec()).file_name(format!("{field}.csv")))
        };
        let form = files.iter().fold(Form::new(), attach);
        Reply::to(self.request(Method::POST, path.as_ref()).multipart(form)).await
    }
}

impl Conversation {
    /// The facilitator sends `file` as the raw body. `query` is empty, or starts with `?`.
    pub async fn import(&self, query: &str, file: impl Into<reqwest::Body>) -> Reply {
        Reply::to(self.facilitator.request(Method::POST, &self.path(&format!("/imports{query}"))).body(file))
            .await
    }

    pub async fn export(&self, file: &str) -> Reply {
        self.facilitator.get(self.path(&format!("/exports/{file}"))).await
    }

    /// Asks for the next version of the report, and gives its number.
    pub async fn request_report(&self) -> Value {
        self.facilitator.post(self.path("/reports"), json!({})).await.expect(202)["version"].take()
    }

    /// Has the next version written, and gives its HTML.
    pub async fn report(&self, app: &TestApp) -> String {
        let version = self.request_report().await;
        app.run_jobs().await;
        text(&self.facilitator.get(self.path(&format!("/reports/{version}"))).await.ok()["html"]).into()
    }
}

/// The rows of a CSV export, its header first.
#[track_caller]
pub fn rows(export: &Reply) -> Vec<Vec<String>> {
    export.ok();
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(export.text.as_bytes());
    reader.into_records().map(|record| record.unwrap().iter().map(String::from).collect()).collect()
}
