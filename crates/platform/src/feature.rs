//! What a feature offers, as one value. The platform runs it without knowing the feature.

use std::{
    any::{Any, TypeId, type_name},
    collections::HashMap,
};

use futures_util::future::BoxFuture;
use waggle_db::{Conn, Tx};

use crate::{
    Result,
    http::Routes,
    jobs::Handler,
    live::{Event, Reader},
};

/// Deletes up to so many rows that have had their time, and answers how many.
pub(crate) type Prune = for<'t> fn(&'t mut Tx, i64) -> BoxFuture<'t, Result<u64>>;

/// One feature, or several that were merged.
#[derive(Default)]
#[must_use]
pub struct Feature {
    routes: Vec<Section>,
    registry: Registry,
}

/// The routes under one heading of the OpenAPI document.
struct Section(&'static str, fn() -> Routes);

/// All of the features but their routes. It is fixed at the start.
#[derive(Default)]
pub(crate) struct Registry {
    pub jobs: Vec<Handler>,
    pub events: Vec<Reader>,
    pub prunings: Vec<Prune>,
    states: HashMap<TypeId, Box<dyn Any + Send + Sync>>,
}

impl Feature {
    pub fn routes(mut self, heading: &'static str, routes: fn() -> Routes) -> Self {
        self.routes.push(Section(heading, routes));
        self
    }

    pub fn jobs(mut self, handlers: impl IntoIterator<Item = Handler>) -> Self {
        self.registry.jobs.extend(handlers);
        self
    }

    pub fn event<E: Event>(mut self) -> Self {
        self.registry.events.push(Reader::of::<E>());
        self
    }

    pub fn pruning(mut self, prune: Prune) -> Self {
        self.registry.prunings.push(prune);
        self
    }

    /// Settings or memory, found again by their type.
    pub fn state<T: Send + Sync + 'static>(mut self, state: T) -> Self {
        self.registry.states.insert(TypeId::of::<T>(), Box::new(state));
        self
    }

    /// Answers a trait through which a lower feature calls upwards.
    pub fn hooks<Hooks: ?Sized + Sync + 'static>(self, hooks: &'static Hooks) -> Self {
        self.state(hooks)
    }

    pub fn merge(mut self, other: Self) -> Self {
        let Registry { jobs, events, prunings, states } = other.registry;
        self.routes.extend(other.routes);
        self.registry.jobs.extend(jobs);
        self.registry.events.extend(events);
        self.registry.prunings.extend(prunings);
        self.registry.states.extend(states);
        self
    }

    pub fn into_routes(self) -> Routes {
        self.routes
            .into_iter()
            .map(|Section(heading, routes)| routes().under(heading))
            .fold(Routes::new(), Routes::merge)
    }

    pub(crate) fn into_registry(self) -> Registry {
        self.registry
    }
}

impl Registry {
    pub fn of(conn: &Conn) -> &Self {
        conn.context().unwrap_or_else(|| panic!("this connection did not come from an `App`"))
    }

    /// A missing state is a fault in the wiring, which any test of its feature shows.
    pub fn state<T: 'static>(&self) -> &T {
        let state = self.states.get(&TypeId::of::<T>()).and_then(|state| state.downcast_ref());
        state.unwrap_or_else(|| panic!("no feature has registered {}", type_name::<T>()))
    }
}

/// Like [`App::hooks`](crate::App::hooks), for code that is given only a connection or a transaction.
pub fn hooks<Hooks: ?Sized + 'static>(conn: &Conn) -> &'static Hooks {
    Registry::of(conn).state::<&'static Hooks>()
}
