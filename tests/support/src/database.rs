//! A fresh database for one test.

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;
use tokio::sync::OnceCell;
use uuid::Uuid;
use waggle_db::{Clock, Db};

/// A SQLite file, or a new database on the PostgreSQL server that `WAGGLE_TEST_POSTGRES` names.
pub struct TestDatabase {
    pub url: String,
    pub folder: TempDir,
    created: Option<Created>,
}

impl TestDatabase {
    pub async fn new() -> Self {
        let Some(server) = std::env::var("WAGGLE_TEST_POSTGRES").ok().filter(|url| !url.is_empty()) else {
            return Self::sqlite();
        };
        let name = format!("waggle_test_{}", Uuid::new_v4().simple());
        run(&server, format!("CREATE DATABASE {name}"))
            .await
            .expect("WAGGLE_TEST_POSTGRES should be reachable");
        let mut url = reqwest::Url::parse(&server).unwrap();
        url.set_path(&name);
        Self { url: url.into(), created: Some(Created { server, name }), ..Self::sqlite() }
    }

    /// Like [`Self::new`], but a SQLite file is a copy of one that has been migrated, which takes longer than most tests.
    pub async fn migrated() -> Self {
        static FILE: OnceCell<Vec<u8>> = OnceCell::const_new();
        let (database, path) = (Self::new().await, |one: &Self| one.folder.path().join("waggle.db"));
        let migrate = async || {
            let first = Self::sqlite();
            Db::open(&first.url.parse().unwrap(), Clock::default()).await.unwrap().close().await;
            std::fs::read(path(&first)).unwrap()
        };
        if !database.is_postgres() {
            std::fs::write(path(&database), FILE.get_or_init(migrate).await).unwrap();
        }
        database
    }

    pub fn is_postgres(&self) -> bool {
        self.created.is_some()
    }

    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { url: format!("sqlite:{}", folder.path().join("waggle.db").display()), folder, created: None }
    }
}

/// It goes with its test. Hundreds that were left to reach the disk would take gigabytes, and minutes to delete.
struct Created {
    server: String,
    name: String,
}

impl Drop for Created {
    fn drop(&mut self) {
        let dropping = run(&self.server, format!("DROP DATABASE {} WITH (FORCE)", self.name));
        let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        std::thread::scope(|scope| drop(scope.spawn(|| runtime().block_on(dropping))));
    }
}

async fn run(server: &str, statement: String) -> sqlx::Result<()> {
    let mut connection = PgConnection::connect(server).await?;
    sqlx::query(AssertSqlSafe(statement)).execute(&mut connection).await.map(drop)
}
