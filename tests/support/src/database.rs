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

const REACHABLE: &str = "WAGGLE_TEST_POSTGRES should be reachable";
const TEMPLATE: &str = "waggle_test_template";

impl TestDatabase {
    pub async fn new() -> Self {
        match postgres() {
            Some(server) => Self::copy_of("template1", server).await,
            None => Self::sqlite(),
        }
    }

    /// A copy of one that has been migrated, since migrating takes longer than most tests.
    pub async fn migrated() -> Self {
        static FILE: OnceCell<Vec<u8>> = OnceCell::const_new();
        static ON_SERVER: OnceCell<()> = OnceCell::const_new();
        let Some(server) = postgres() else {
            let (database, path) = (Self::sqlite(), |one: &Self| one.folder.path().join("waggle.db"));
            let make = async || {
                let first = Self::sqlite();
                migrate(&first.url).await;
                std::fs::read(path(&first)).unwrap()
            };
            std::fs::write(path(&database), FILE.get_or_init(make).await).unwrap();
            return database;
        };
        let make = async || {
            run(&server, format!("DROP DATABASE IF EXISTS {TEMPLATE}")).await.expect(REACHABLE);
            run(&server, format!("CREATE DATABASE {TEMPLATE}")).await.unwrap();
            migrate(&url_of(&server, TEMPLATE)).await;
            // Nobody may be connected to what is copied.
            let connected = format!("FROM pg_stat_activity WHERE datname = '{TEMPLATE}'");
            run(&server, format!("ALTER DATABASE {TEMPLATE} ALLOW_CONNECTIONS false")).await.unwrap();
            run(&server, format!("SELECT pg_terminate_backend(pid) {connected}")).await.unwrap();
        };
        ON_SERVER.get_or_init(make).await;
        Self::copy_of(TEMPLATE, server).await
    }

    async fn copy_of(template: &str, server: String) -> Self {
        let name = format!("waggle_test_{}", Uuid::new_v4().simple());
        run(&server, format!("CREATE DATABASE {name} TEMPLATE {template}")).await.expect(REACHABLE);
        Self { url: url_of(&server, &name), created: Some(Created { server, name }), ..Self::sqlite() }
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

fn postgres() -> Option<String> {
    std::env::var("WAGGLE_TEST_POSTGRES").ok().filter(|url| !url.is_empty())
}

fn url_of(server: &str, database: &str) -> String {
    let mut url = reqwest::Url::parse(server).unwrap();
    url.set_path(database);
    url.into()
}

async fn migrate(url: &str) {
    Db::open(&url.parse().unwrap(), Clock::default()).await.unwrap().close().await;
}

async fn run(server: &str, statement: String) -> sqlx::Result<()> {
    let mut connection = PgConnection::connect(server).await?;
    sqlx::query(AssertSqlSafe(statement)).execute(&mut connection).await.map(drop)
}
