//! The real `waggle` binary, as an operator runs it.

use std::{fs::File, path::PathBuf, process::Stdio, time::Duration};

use tokio::{
    io::{AsyncBufReadExt, BufReader, Lines},
    process::{Child, ChildStdout, Command},
    time::{sleep, timeout},
};

use crate::{Client, TestDatabase};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(180);

/// It is killed when dropped.
pub struct Server {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
    log: PathBuf,
    /// The loopback address that it answers at.
    pub base: String,
}

impl Server {
    /// `waggle serve` on this database and a free port. Add flags, and pass it to [`start`](Self::start).
    pub fn command(binary: &str, database: &TestDatabase) -> Command {
        let mut command = Command::new(binary);
        command
            .arg("serve")
            .env("WAGGLE_LISTEN", "127.0.0.1:0")
            .env("WAGGLE_DATA_DIR", database.folder.path());
        command.env("WAGGLE_DATABASE_URL", &database.url).kill_on_drop(true);
        command
    }

    /// Returns once it serves.
    pub async fn start(command: &mut Command, database: &TestDatabase) -> Self {
        let log = database.folder.path().join("log");
        let file = File::options().create(true).append(true).open(&log).unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(file).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut server = Self { child, output, log, base: String::new() };
        let greeting = server.line("Waggle is at ").await;
        server.base =
            format!("http://127.0.0.1:{}", greeting.trim_end_matches(')').rsplit(':').next().unwrap());
        server
    }

    /// The next line of its standard output that holds `words`.
    pub async fn line(&mut self, words: &str) -> String {
        while let Some(line) = timeout(PATIENCE, self.output.next_line()).await.unwrap().unwrap() {
            if line.contains(words) {
                return line;
            }
        }
        panic!("the server ended without printing {words:?}:\n{}", self.log());
    }

    /// Its process id.
    pub fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    pub fn anonymous(&self) -> Client {
        Client::new(&self.base)
    }

    /// Everything that servers on this database have logged.
    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    /// `kill -9`.
    pub async fn kill(mut self) {
        self.child.kill().await.unwrap();
    }

    /// SIGTERM. It answers whether the server then exited with success.
    pub async fn stop(mut self) -> bool {
        let id = self.id().to_string();
        assert!(Command::new("sh").args(["-c", "kill -TERM $0", &id]).status().await.unwrap().success());
        timeout(PATIENCE, self.child.wait()).await.unwrap().unwrap().success()
    }
}

/// Asks until `check` gives something. For what another process does in its own time.
pub async fn eventually<T>(what: &str, mut check: impl AsyncFnMut() -> Option<T>) -> T {
    let asking = async {
        loop {
            match check().await {
                Some(found) => return found,
                None => sleep(Duration::from_millis(50)).await,
            }
        }
    };
    timeout(PATIENCE, asking).await.unwrap_or_else(|_| panic!("this never happened: {what}"))
}
