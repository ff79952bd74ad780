//! The servers under test, the faults that they suffer, and a client that keeps trying.

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use reqwest::Method;
use tokio::{process::Command, sync::RwLock, time::sleep};
use waggle_test_support::{outside::Outside, *};

use crate::WAGGLE;

/// How many requests are answered between one fault and the next, so that each fault hits work in progress.
const ANSWERS_BETWEEN_FAULTS: usize = 60;

pub struct Cluster {
    database: TestDatabase,
    search: Outside,
    addresses: RefCell<Vec<String>>,
    requests: Cell<usize>,
    answers: Cell<usize>,
    requests_allowed: RwLock<()>,
    /// Set once the last fault is over.
    pub calm: Cell<bool>,
}

impl Cluster {
    pub async fn start() -> (Self, Vec<Server>) {
        let (database, search) = (TestDatabase::new().await, Outside::start().await);
        let mut servers = vec![launch(&database, &search).await];
        if database.is_postgres() {
            servers.push(launch(&database, &search).await);
        }
        let addresses = RefCell::new(servers.iter().map(|server| server.base.clone()).collect());
        (
            Self {
                database,
                search,
                addresses,
                requests: 0.into(),
                answers: 0.into(),
                requests_allowed: RwLock::new(()),
                calm: false.into(),
            },
            servers,
        )
    }

    /// Gives back the servers that are running at the end.
    pub async fn cause(&self, faults: usize, mut servers: Vec<Server>) -> Vec<Server> {
        let restart = std::env::var("WAGGLE_TEST_POSTGRES_RESTART").ok();
        for fault in 0..faults {
            if fault % 5 == 4 {
                self.spare_long_jobs().await;
            }
            self.await_answers().await;
            if let Some(restart) = restart.as_ref().filter(|_| fault % 3 == 2) {
                assert!(Command::new("bash").args(["-c", restart]).status().await.unwrap().success());
            } else {
                servers.remove(0).kill().await;
                servers.push(launch(&self.database, &self.search).await);
                self.addresses.replace(servers.iter().map(|server| server.base.clone()).collect());
            }
        }
        self.await_answers().await;
        self.calm.set(true);
        servers
    }

    /// Servers live for about a second here, which is less than a long report takes. A job that is cut off again and
    /// again is given up on purpose, so the faults pause for one that is halfway to that. The requests pause too, or
    /// they would queue more work ahead of it than the servers can do.
    async fn spare_long_jobs(&self) {
        let _pause = self.requests_allowed.write().await;
        let db = self.open().await;
        let is_clear = async || {
            let long = waggle_db::sql!("SELECT id FROM jobs WHERE attempt > 5");
            (!long.exists(&mut db.read().await.unwrap()).await.unwrap()).then_some(())
        };
        eventually("much interrupted jobs are finished", is_clear).await;
        db.close().await;
    }

    async fn open(&self) -> waggle_db::Db {
        waggle_db::Db::open_existing(&self.database.url.parse().unwrap()).await.unwrap()
    }

    async fn await_answers(&self) {
        let wanted = self.answers.get() + ANSWERS_BETWEEN_FAULTS;
        eventually("requests are answered again", async || (self.answers.get() >= wanted).then_some(()))
            .await;
    }

    /// The same caller, at each server in turn.
    pub fn reach(&self, client: &Client) -> Client {
        let addresses = self.addresses.borrow();
        client.at(&addresses[self.requests.replace(self.requests.get() + 1) % addresses.len()])
    }

    /// How many rows are stored in a table, which a condition may follow.
    pub async fn count(&self, rows: String) -> usize {
        let db = self.open().await;
        let count = waggle_db::sql!(format!("SELECT COUNT(*) FROM {rows}"))
            .number(&mut db.read().await.unwrap())
            .await;
        db.close().await;
        count.unwrap() as usize
    }

    pub fn anonymous(&self) -> Client {
        Client::new(&self.addresses.borrow()[0])
    }

    /// Sends it again under one idempotency key, as the web app does, until a server gives an answer that is final.
    pub async fn post(&self, client: &Client, path: &str, body: Value) -> Reply {
        self.send(Method::POST, client, path, body).await
    }

    pub async fn send(&self, method: Method, client: &Client, path: &str, body: Value) -> Reply {
        let client = client.with_header("Idempotency-Key", &rand::random::<u64>().to_string());
        loop {
            drop(self.requests_allowed.read().await);
            match Reply::try_to(self.reach(&client).request(method.clone(), path).json(&body)).await {
                Ok(reply) if reply.status < 500 => {
                    self.answers.set(self.answers.get() + 1);
                    return reply;
                }
                _ => sleep(Duration::from_millis(20)).await,
            }
        }
    }
}

async fn launch(database: &TestDatabase, search: &Outside) -> Server {
    let flags = [
        "--rate-limit",
        "off",
        "--embedding-model",
        "off",
        "--search",
        "searxng",
        "--search-url",
        &search.url,
    ];
    Server::start(Server::command(WAGGLE, database).args(flags), database).await
}
