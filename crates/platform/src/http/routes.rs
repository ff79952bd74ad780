//! Handlers, and their descriptions for the OpenAPI document.
//!
//! Most of an idle server's memory is the code that it ran at its start, so a description is made only when it is asked for.

use axum::{
    Router,
    extract::Request,
    handler::Handler,
    response::Response,
    routing::{MethodFilter, on},
};
use futures_util::future::BoxFuture;
use utoipa::{
    __dev::SchemaReferences,
    Path,
    openapi::{HttpMethod, OpenApi, RefOr, Schema, path::Operation},
};

use crate::App;

/// `routes!(list, create)`, for handlers that have `#[utoipa::path]`.
#[macro_export]
macro_rules! routes {
    ($($handler:ident),+) => {
        $crate::http::paste! {
            $crate::http::Routes::new()$(.with::<[<__path_ $handler>]>(|request, app| {
                axum::handler::Handler::call($handler, request, app)
            }))+
        }
    };
}

type Call = fn(Request, App) -> BoxFuture<'static, Response>;

/// Any handler, as one type, so that axum's code for a route is compiled once.
#[derive(Clone)]
struct Erased(Call);

impl Handler<(), App> for Erased {
    type Future = BoxFuture<'static, Response>;

    fn call(self, request: Request, app: App) -> Self::Future {
        self.0(request, app)
    }
}

#[derive(Default)]
#[must_use]
pub struct Routes {
    pub router: Router<App>,
    pub routes: Vec<Route>,
}

pub struct Route {
    pub path: String,
    pub method: HttpMethod,
    pub operation: fn() -> Operation,
    schemas: fn(&mut Vec<(String, RefOr<Schema>)>),
    heading: &'static str,
}

impl Routes {
    pub fn new() -> Self {
        Self::default()
    }

    /// For [`routes!`].
    pub fn with<Declared: Path + SchemaReferences>(self, call: Call) -> Self {
        let (path, operation, schemas) = (Declared::path(), Declared::operation, Declared::schemas);
        let route = |method| Route { path: path.clone(), method, operation, schemas, heading: "" };
        Declared::methods().into_iter().fold(self, |routes, method| routes.add(route(method), call))
    }

    fn add(mut self, route: Route, call: Call) -> Self {
        self.router = self.router.route(&route.path, on(filter(&route.method), Erased(call)));
        self.routes.push(route);
        self
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.routes.extend(other.routes);
        Self { router: self.router.merge(other.router), routes: self.routes }
    }

    pub(crate) fn under(mut self, heading: &'static str) -> Self {
        self.routes.iter_mut().for_each(|route| route.heading = heading);
        self
    }

    pub fn describe_in(self, document: &mut OpenApi) {
        let mut schemas = Vec::new();
        for route in self.routes {
            let mut operation = (route.operation)();
            operation.tags = Some(vec![route.heading.into()]);
            document.paths.add_path_operation(route.path, vec![route.method], operation);
            (route.schemas)(&mut schemas);
        }
        document.components.get_or_insert_default().schemas.extend(schemas);
    }
}

fn filter(method: &HttpMethod) -> MethodFilter {
    match method {
        HttpMethod::Get => MethodFilter::GET,
        HttpMethod::Post => MethodFilter::POST,
        HttpMethod::Put => MethodFilter::PUT,
        HttpMethod::Patch => MethodFilter::PATCH,
        HttpMethod::Delete => MethodFilter::DELETE,
        HttpMethod::Head => MethodFilter::HEAD,
        HttpMethod::Options => MethodFilter::OPTIONS,
        HttpMethod::Trace => MethodFilter::TRACE,
    }
}
