# What the scripts share: finding or installing the tools that they need. Source it from the repository's root.
# shellcheck shell=bash

cache="${XDG_CACHE_HOME:-$HOME/.cache}/waggle"
wasm_target=wasm32-unknown-unknown

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# Runs a command when the script ends, before those that were named earlier.
at_exit() {
  exit_commands="$1; ${exit_commands:-}"
  trap 'eval "$exit_commands"' EXIT
}

# Ends a process that this script started.
stop() { { kill "$1" && wait "$1"; } 2>/dev/null || true; }

# Runs a command for at most so many seconds.
within() {
  if have timeout; then timeout "$@"; else perl -e 'alarm shift; exec @ARGV' "$@"; fi
}

# Installs Debian packages, where that needs no password.
apt_install() {
  have apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Installs conda-forge packages into a folder.
conda_install() {
  have micromamba || return 1
  say "Installing ${*:2} from conda-forge into $1"
  micromamba create -y -q -c conda-forge -p "$@" >/dev/null
}

# Makes a program available: need PROGRAM DEBIAN_PACKAGE...
need() {
  have "$1" || apt_install "${@:2}" || fail "$1 is needed. Install it, and run this again."
}

has_wasm() { [ -d "$("$1" --print target-libdir --target "$wasm_target" 2>/dev/null)" ]; }

need_rust() {
  have cargo || fail "Rust is needed. Get it from https://rustup.rs, and run this again."
}

# The same version as crates/server/build/wasm.rs asks for.
has_wasm_opt() { have wasm-opt && [ "$(wasm-opt --version | cut -d' ' -f3)" -ge 120 ]; }

# Without it, the parts of the web app that a guest fetches later are much larger.
need_wasm_opt() {
  export PATH="$cache/binaryen/bin:$PATH"
  has_wasm_opt || conda_install "$cache/binaryen" 'binaryen>=120' || apt_install binaryen || true
  hash -r
  has_wasm_opt || fail "wasm-opt 120 or later is needed. Install Binaryen, and run this again."
}

# Where rustup cannot add the wasm target, a second toolchain compiles the web app.
need_wasm() {
  need_rust
  if has_wasm rustc; then return; fi
  local toolchain="$cache/toolchain"
  if ! has_wasm "$toolchain/bin/rustc"; then
    say "Adding Rust's $wasm_target target, for the web app"
    # Where rustup cannot download, it hangs.
    if have rustup && within 45 rustup target add "$wasm_target"; then return; fi
    conda_install "$toolchain" rust=1.96.0 "rust-std-$wasm_target=1.96.0" binaryen ||
      fail "the web app needs Rust's wasm target. Run: rustup target add $wasm_target"
  fi
  export WAGGLE_WEB_TOOLCHAIN="$toolchain/bin" PATH="$PATH:$toolchain/bin"
}

# Compiles the web app as the server's build script would, which shows no progress and starts last: build_web PROFILE
build_web() { cargo_web build --package waggle-web --package waggle-editor --target "$wasm_target" --profile "$1"; }

cargo_web() {
  PATH="${WAGGLE_WEB_TOOLCHAIN:+$WAGGLE_WEB_TOOLCHAIN:}$PATH" cargo "$@" --locked --target-dir "${CARGO_TARGET_DIR:-target}/web"
}

need_browser() {
  need npm nodejs npm
  # The headless shell is Chromium without its windows, and takes much less of the processor.
  [ -n "${CHROMIUM:-}" ] || have chromium-headless-shell || apt_install chromium-headless-shell || need chromium chromium
  [ -n "${FIREFOX:-}" ] || have firefox || need firefox-esr firefox-esr
  npm --prefix tests/browser ci --no-audit --no-fund
}

# Makes a Python environment at $cache/NAME, unless it has these packages: python_environment NAME PACKAGE...
python_environment() {
  local folder="$cache/$1"
  [ "$(cat "$folder/ready" 2>/dev/null)" = "${*:2}" ] && return
  say "Installing ${*:2} into $folder"
  python3 -c 'import ensurepip' 2>/dev/null || apt_install python3 python3-venv || fail "Python 3 is needed, with venv."
  python3 -m venv "$folder" && "$folder/bin/pip" install -q "${@:2}" && echo "${*:2}" >"$folder/ready"
}

# Serves $WAGGLE_BIN until the script ends, and sets WAGGLE to its address. Its data is in waggle_folder, which is
# made unless it is set, and removed at the end.
start_waggle() {
  waggle_folder=${waggle_folder:-$(mktemp -d)}
  "${WAGGLE_BIN:?the path of the waggle binary}" serve --listen 127.0.0.1:0 --data-dir "$waggle_folder" "$@" \
    >"$waggle_folder/greeting" 2>"$waggle_folder/log" &
  waggle_process=$!
  at_exit "stop $waggle_process; rm -rf '$waggle_folder'"
  until WAGGLE=$(grep -som1 'http://[0-9.:]*' "$waggle_folder/greeting"); do
    kill -0 "$waggle_process" || fail "the server did not start: $(cat "$waggle_folder/log")"
    sleep 0.1
  done
  export WAGGLE
}

postgres_bin() {
  local folder
  for folder in /usr/lib/postgresql/*/bin "$cache/postgres/bin" "$(dirname "$(command -v initdb || echo .)")"; do
    if [ -x "$folder/initdb" ]; then echo "$folder" && return; fi
  done
  return 1
}

need_postgres() {
  postgres_bin >/dev/null || apt_install postgresql || conda_install "$cache/postgres" postgresql ||
    fail "PostgreSQL is needed. Install it, and run this again."
}

# PostgreSQL, PgBouncer, and Mailpit as a mail server.
need_services() {
  need_postgres
  PATH="$PATH:/usr/sbin:$cache/mailpit/bin"
  need pgbouncer pgbouncer
  have mailpit || conda_install "$cache/mailpit" mailpit || fail "mailpit is needed. Install it, and run this again."
}

free_port() { python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])'; }

# Asks until a command succeeds: eventually SECONDS WHAT COMMAND...
eventually() {
  local end=$((SECONDS + $1))
  until "${@:3}" >/dev/null 2>&1; do
    [ "$SECONDS" -lt "$end" ] || fail "this never happened: $2"
    sleep 0.3
  done
}

# Calls the server that start_waggle started: api TOKEN METHOD PATH [JSON]
api() { curl -sS --fail-with-body -H "Authorization: Bearer $1" -X "$2" "$WAGGLE/api$3" ${4:+-d "$4"}; }

# Registers NAME@example.org, and prints the token: register NAME
register() {
  api "" POST /auth/register '{"name": "'"$1"'", "email": "'"$1"'@example.org", "password": "a sample password"}' | jq -r .token
}

# Starts a throwaway PostgreSQL on loopback until the script ends, and sets postgres_url. Arguments go to the server.
start_postgres() {
  need_postgres
  postgres_folder=$(mktemp -d /tmp/waggle-postgres.XXXXXX)
  if [ "$(id -u)" = 0 ]; then chown nobody "$postgres_folder"; fi
  at_exit stop_postgres
  postgres_tool initdb --no-sync -A trust -U waggle -E UTF8 --locale=C -D "$postgres_folder" >/dev/null
  local port
  for port in $((20000 + RANDOM % 10000)) $((20000 + RANDOM % 10000)) $((20000 + RANDOM % 10000)); do
    if postgres_tool pg_ctl start -s -w -D "$postgres_folder" -l "$postgres_folder/log" \
      -o "-p $port -h 127.0.0.1 -k $postgres_folder -N 400 $*"; then
      # shellcheck disable=SC2034 # The caller reads it.
      postgres_url="postgres://waggle@127.0.0.1:$port/postgres"
      return
    fi
  done
  fail "PostgreSQL did not start: $(tail -n 3 "$postgres_folder/log")"
}

# Crashes the PostgreSQL in this folder, and starts it again as it was.
restart_postgres() { postgres_tool pg_ctl restart -s -w -m immediate -D "$1" -l "$1/log"; }

stop_postgres() {
  [ -d "$postgres_folder" ] || return 0
  postgres_tool pg_ctl stop -s -m immediate -D "$postgres_folder" || true
  rm -rf "$postgres_folder"
}

# PostgreSQL refuses to run as root.
postgres_tool() {
  local tool
  tool="$(postgres_bin)/$1"
  if [ "$(id -u)" = 0 ]; then (cd /tmp && runuser -u nobody -- "$tool" "${@:2}"); else "$tool" "${@:2}"; fi
}
