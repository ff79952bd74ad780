# List the recipes
default:
    @just --list

# Build for release and serve
run *flags:
    ./scripts/run {{ flags }}

# Serve a quick debug build with the sample hive
dev *flags:
    cargo run --package waggle -- serve --demo {{ flags }}

# Run all tests, or one part: rust, postgres, docs or browser
test *part:
    ./scripts/test {{ part }}

# Kill servers and restart the database 60 times under load, on both databases
faults:
    WAGGLE_FAULTS=60 ./scripts/test rust nothing_that_was_acknowledged
    WAGGLE_FAULTS=60 ./scripts/test postgres nothing_that_was_acknowledged

# Make an archive with the release binary
package:
    ./scripts/package

# Check formatting, lints and types
lint:
    ./scripts/lint

# Format the Rust code
fmt:
    cargo fmt --all

# Write openapi/openapi.json from the routes
openapi:
    cargo build --package waggle
    "${CARGO_TARGET_DIR:-target}/debug/waggle" openapi > openapi/openapi.json

# Measure the analysis beside its peers: all usual parts, or themes, agreement, groups, pipeline, scale; log times the log's search
bench *parts:
    ./scripts/bench {{ parts }}

# Write docs/screenshots from the demo
screenshots:
    cargo build --package waggle
    npm --prefix tests/browser ci --no-audit --no-fund
    node --test tests/browser/screenshots.js
