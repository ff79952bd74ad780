//! Waggle's rules and wire types, shared by the server and the web app.
