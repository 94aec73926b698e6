//! Serves `/healthz` and `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::{Router, routing};
use tokio::net::TcpListener;
use tracing::info;

use super::ServeError;
use super::metrics::Metrics;
use crate::store::Store;

type Watched = State<(Arc<Metrics>, Store)>;

/// Answers in the background from now on.
pub async fn publish(address: SocketAddr, metrics: Arc<Metrics>, store: Store) -> Result<(), ServeError> {
    let listener =
        TcpListener::bind(address).await.map_err(|reason| ServeError::Metrics { address, reason })?;
    info!("serving /healthz and /metrics at http://{}", listener.local_addr()?);
    let routes =
        Router::new().route("/healthz", routing::get(health)).route("/metrics", routing::get(report));
    tokio::spawn(axum::serve(listener, routes.with_state((metrics, store))).into_future());
    Ok(())
}

/// A store that is down does not fail it: rolls still work, and a restart would not help.
async fn health(State((metrics, store)): Watched) -> (StatusCode, String) {
    match metrics.shards_down().as_deref() {
        None => (StatusCode::SERVICE_UNAVAILABLE, "starting\n".to_owned()),
        Some([]) if store.is_up() => (StatusCode::OK, "ok\n".to_owned()),
        Some([]) => (StatusCode::OK, "ok, but the store is down\n".to_owned()),
        Some(down) => {
            let lines = down.iter().map(|shard| format!("shard {shard} is down\n"));
            (StatusCode::SERVICE_UNAVAILABLE, lines.collect())
        }
    }
}

async fn report(State((metrics, store)): Watched) -> impl IntoResponse {
    let text = metrics.report(&store).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR);
    text.map(|text| ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], text))
}
