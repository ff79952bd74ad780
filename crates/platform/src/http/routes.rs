//! Handlers, and their descriptions for the OpenAPI document.
//!
//! A description is made only when it is asked for. Making them all at the start would take a sixth of an idle server's
//! memory.

use axum::{
    Router,
    handler::Handler,
    routing::{MethodFilter, on},
};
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
        $crate::http::paste! { $crate::http::Routes::new()$(.with::<[<__path_ $handler>], _>($handler))+ }
    };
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
    pub fn with<Declared: Path + SchemaReferences, T: 'static>(
        mut self,
        handler: impl Handler<T, App>,
    ) -> Self {
        for method in Declared::methods() {
            let (path, operation, schemas) = (Declared::path(), Declared::operation, Declared::schemas);
            self.router = self.router.route(&path, on(filter(&method), handler.clone()));
            self.routes.push(Route { path, method, operation, schemas, heading: "" });
        }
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
