# List the recipes
default:
    @just --list

# Build and serve
run *flags:
    ./scripts/run {{ flags }}

# Serve a debug build with the sample hive: the quickest way to see a change
dev *flags:
    ./scripts/cargo run --package waggle -- serve --demo {{ flags }}

# Run all tests, or one part: full, rust, api, postgres, docs, services or browser
test *part:
    ./scripts/test {{ part }}

# Kill servers and restart the database 200 times under load, on both databases
faults:
    WAGGLE_FAULTS=200 ./scripts/test rust nothing_that_was_acknowledged
    WAGGLE_FAULTS=200 ./scripts/test postgres nothing_that_was_acknowledged

# Fuzz the file readers, the brief, socket frames and every route, for longer than the tests do
fuzz seconds="60":
    tests/fuzz/run {{ seconds }}
    WAGGLE_FUZZ_FRAMES=100000 ./scripts/test rust no_frame_causes
    WAGGLE_BIN="${CARGO_TARGET_DIR:-$PWD/target}/debug/waggle" tests/contract/run 100 "$(date +%s)"

# Ask a real local model to make a poll and to vote in a room. It downloads 3.4 GB, once
local-model:
    ./scripts/cargo build --package waggle
    WAGGLE_BIN="${CARGO_TARGET_DIR:-$PWD/target}/debug/waggle" tests/local-model/run

# Keep a database of today's schema in tests/fixtures, for later migrations to be tested on
fixture:
    ./scripts/test rust make_a_fixture --ignored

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
    ./scripts/cargo build --package waggle
    "${CARGO_TARGET_DIR:-target}/debug/waggle" openapi > openapi/openapi.json

# Measure a release build: everything, or the parts that docs/operator/benchmarks.md names
bench *parts:
    ./scripts/bench {{ parts }}

# Write docs/screenshots from the demo
screenshots:
    ./scripts/cargo build --package waggle
    npm --prefix tests/browser ci --no-audit --no-fund
    node --test tests/browser/screenshots.js
