//! A fresh database for one test.

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;
use uuid::Uuid;

/// A SQLite file, or a new database on the PostgreSQL server that `WAGGLE_TEST_POSTGRES` names.
pub struct TestDatabase {
    pub url: String,
    pub folder: TempDir,
}

impl TestDatabase {
    pub async fn new() -> Self {
        match std::env::var("WAGGLE_TEST_POSTGRES") {
            Ok(server) if !server.is_empty() => Self { url: create_on(&server).await, ..Self::sqlite() },
            _ => Self::sqlite(),
        }
    }

    pub fn is_postgres(&self) -> bool {
        self.url.starts_with("postgres")
    }

    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { url: format!("sqlite:{}", folder.path().join("waggle.db").display()), folder }
    }
}

async fn create_on(server: &str) -> String {
    let name = format!("waggle_test_{}", Uuid::new_v4().simple());
    let mut connection =
        PgConnection::connect(server).await.expect("WAGGLE_TEST_POSTGRES should be reachable");
    sqlx::query(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut connection).await.unwrap();
    let mut url = reqwest::Url::parse(server).unwrap();
    url.set_path(&name);
    url.into()
}
