//! `waggle serve`: from flags to a running server, and back to a clean stop.

use std::{net::SocketAddr, time::Duration};

use anyhow::{Context, Result};
use tokio::net::TcpListener;
use waggle_api::App;
use waggle_core::accounts::Signup;

use crate::{
    cli::Serve,
    demo::{self, Demo},
    logging, open_files,
    settings::settings,
    web,
};

/// How long requests and jobs that are under way get, after a stop was asked for.
const STOP_PATIENCE: Duration = Duration::from_secs(10);

pub async fn run(mut flags: Serve) -> Result<()> {
    logging::start(&flags.log);
    open_files::raise();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    crate::memory::give_back();
    let listen = flags.address();
    let listener = TcpListener::bind(listen)
        .await
        .with_context(|| format!("cannot listen on {listen}. Choose another address with --listen"))?;
    let bound = listener.local_addr()?;
    let _throwaway = if flags.demo { demo::throwaway_folder(&mut flags.storage)? } else { None };
    let db = flags.storage.open().await?;
    let app =
        waggle_api::assemble(db, settings(&flags, bound)?).await.context("the database cannot be written")?;
    let demo = if flags.demo { Some(Demo::permitted(&app).await?) } else { None };

    let stop = stop_signal()?;
    let workers = tokio::spawn(waggle_api::work(app.clone()));
    let server = tokio::spawn(waggle_api::serve(app.clone(), listener, web::router()));
    if let Some(listen) = flags.metrics_listen {
        serve_metrics(&app, listen).await?;
    }
    let greeting = async {
        announce(&app, bound);
        match demo {
            Some(demo) => demo.run(bound).await.context("the demo could not be made")?,
            None => offer_first_account(&app).await?,
        }
        std::future::pending().await
    };
    let outcome: Result<()> = tokio::select! {
        () = stop => Ok(()),
        failure = greeting => failure,
    };

    app.stopping.cancel();
    let drained = async {
        let (served, worked) = tokio::join!(server, workers);
        app.db.close().await;
        worked?;
        Ok(served??)
    };
    outcome.and(tokio::time::timeout(STOP_PATIENCE, drained).await.unwrap_or(Ok(())))
}

fn announce(app: &App, bound: SocketAddr) {
    match &app.settings.public_url {
        url if *url == format!("http://{bound}") => println!("Waggle is at {url}"),
        url => println!("Waggle is at {url} (listening on {bound})"),
    }
}

/// On standard output and not in the log, because the link is a secret.
async fn offer_first_account(app: &App) -> Result<()> {
    if *app.state::<Signup>() == Signup::Invite
        && let Some(link) = waggle_api::first_account_link(app).await?
    {
        println!("Make the first account at {link}");
    }
    Ok(())
}

async fn serve_metrics(app: &App, listen: SocketAddr) -> Result<()> {
    let listener = TcpListener::bind(listen)
        .await
        .with_context(|| format!("--metrics-listen {listen} cannot be used"))?;
    tracing::info!("metrics are at http://{}/metrics", listener.local_addr()?);
    tokio::spawn(axum::serve(listener, waggle_api::metrics::router(app.clone())).into_future());
    Ok(())
}

/// Ctrl-C or SIGTERM, heard from this call on.
#[cfg(unix)]
pub fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or_default() })
}
