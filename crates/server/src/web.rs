//! Serves the web app, which `build.rs` put inside the binary.

use axum::Router;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, LINK, VARY};
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::routing::get;

/// Empty in a build with `WAGGLE_SKIP_WEB=1`.
static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/web/assets.rs"));

const INDEX: &str = "/index.html";
const NO_APP: &str = "This build of Waggle has no web app, because WAGGLE_SKIP_WEB was set. \
                      The API is described at /api/docs.\n";

/// One file. Only a release build holds the compressed forms.
struct Asset {
    path: &'static str,
    plain: &'static [u8],
    brotli: Option<&'static [u8]>,
    gzip: Option<&'static [u8]>,
}

/// The app's files, and its page at every address that may be one of its screens.
pub fn router() -> Router {
    Router::new().fallback(get(async |uri: Uri, headers: HeaderMap| serve(ASSETS, uri.path(), &headers)))
}

fn serve(assets: &[Asset], path: &str, headers: &HeaderMap) -> Response {
    let wanted = if is_screen(path) { INDEX } else { path };
    match assets.iter().find(|asset| asset.path == wanted) {
        Some(page) if path.starts_with("/join/") => {
            (guest_preloads(assets), page.respond(headers)).into_response()
        }
        Some(asset) => asset.respond(headers),
        None if wanted == INDEX => (StatusCode::NOT_FOUND, NO_APP).into_response(),
        None => (StatusCode::NOT_FOUND, "There is no such file.\n").into_response(),
    }
}

/// Lets a guest's phone fetch the app a round trip before `start.js` would ask for it.
fn guest_preloads(assets: &[Asset]) -> AppendHeaders<Vec<(HeaderName, String)>> {
    let preload = |asset: &Asset| {
        let how =
            if asset.path.ends_with(".js") { "modulepreload" } else { "preload; as=fetch; crossorigin" };
        (LINK, format!("<{}>; rel={how}", asset.path))
    };
    // Its other modules are parts that load on demand.
    let comes_first = |asset: &&Asset| {
        asset.path.starts_with("/assets/guest-")
            && [".js", "/app_bg.wasm"].iter().any(|end| asset.path.ends_with(end))
    };
    AppendHeaders(assets.iter().filter(comes_first).map(preload).collect())
}

/// A missing file or API route must fail, not answer with a page.
fn is_screen(path: &str) -> bool {
    let first = path.trim_start_matches('/').split('/').next().unwrap_or_default();
    !matches!(first, "api" | "assets") && !first.contains('.')
}

impl Asset {
    fn respond(&self, headers: &HeaderMap) -> Response {
        let compressed = [("br", self.brotli), ("gzip", self.gzip)]
            .into_iter()
            .find_map(|(encoding, body)| Some((encoding, body.filter(|_| accepts(headers, encoding))?)));
        // These addresses hold the hash of their content.
        let cache = if self.path.starts_with("/assets/") {
            "public, max-age=31536000, immutable"
        } else {
            "no-cache"
        };
        (
            [(CONTENT_TYPE, self.content_type()), (CACHE_CONTROL, cache), (VARY, "accept-encoding")],
            AppendHeaders(compressed.map(|(encoding, _)| (CONTENT_ENCODING, encoding))),
            compressed.map_or(self.plain, |(_, body)| body),
        )
            .into_response()
    }

    fn content_type(&self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("css") => "text/css; charset=utf-8",
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("json") => "application/json",
            Some("png") => "image/png",
            Some("svg") => "image/svg+xml",
            Some("wasm") => "application/wasm",
            Some("webmanifest") => "application/manifest+json",
            _ => "application/octet-stream",
        }
    }
}

fn accepts(headers: &HeaderMap, encoding: &str) -> bool {
    let offers = headers.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    offers.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !refused
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCRIPT: &str = "/assets/app-01.js";
    const APP: &[Asset] = &[
        Asset { path: INDEX, plain: b"page", brotli: None, gzip: None },
        Asset { path: SCRIPT, plain: b"script", brotli: Some(b"b"), gzip: Some(b"g") },
        Asset { path: "/assets/guest-02/split_result.wasm", plain: b"part", brotli: None, gzip: None },
        Asset { path: "/assets/guest-02/app_bg.wasm", plain: b"module", brotli: None, gzip: None },
    ];

    #[test]
    fn a_screens_address_gets_the_page_which_is_checked_on_each_visit() {
        for path in ["/", "/join/a.b", "/hives/api/conversations/1/vote"] {
            let response = serve(APP, path, &HeaderMap::new());
            assert_eq!(response.headers()[CONTENT_TYPE], "text/html; charset=utf-8", "{path}");
            assert_eq!(response.headers()[CACHE_CONTROL], "no-cache");
        }
    }

    #[test]
    fn only_a_guest_link_preloads_the_guests_app_and_not_its_parts() {
        let link = |path| serve(APP, path, &HeaderMap::new()).headers().get(LINK).cloned();
        assert_eq!(
            link("/join/a").unwrap(),
            "</assets/guest-02/app_bg.wasm>; rel=preload; as=fetch; crossorigin"
        );
        assert_eq!(link("/hives"), None);
    }

    #[test]
    fn a_missing_file_or_api_route_is_not_answered_with_the_page() {
        for path in ["/api", "/api/nothing", "/assets/app-00.js", "/favicon.ico"] {
            assert_eq!(serve(APP, path, &HeaderMap::new()).status(), StatusCode::NOT_FOUND, "{path}");
        }
    }

    #[test]
    fn a_file_is_sent_in_the_smallest_form_that_the_browser_accepts() {
        for (offer, sent) in [("gzip, br", Some("br")), ("br;q=0, GZIP;q=0.5", Some("gzip")), ("zstd", None)]
        {
            let headers = HeaderMap::from_iter([(ACCEPT_ENCODING, offer.parse().unwrap())]);
            let response = serve(APP, SCRIPT, &headers);
            assert_eq!(response.headers().get(CONTENT_ENCODING).map(|value| value.to_str().unwrap()), sent);
            assert!(response.headers()[CACHE_CONTROL].to_str().unwrap().contains("immutable"));
        }
    }

    #[tokio::test]
    async fn a_build_without_the_app_says_so() {
        let body = axum::body::to_bytes(serve(&[], "/", &HeaderMap::new()).into_body(), 1024).await.unwrap();
        assert_eq!(body, NO_APP);
    }
}
