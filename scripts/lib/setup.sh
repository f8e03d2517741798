# shellcheck shell=bash
# Sourced by the scripts. It moves to the project's root and defines functions that install what is
# missing. Tools go in the user's cache folder, so that a fresh clone reuses them.

set -euo pipefail
# shellcheck source=scripts/lib/environment.sh
source "$(dirname "${BASH_SOURCE[0]}")/environment.sh"
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TRUNK=0.21.14
# The release of Binaryen, whose wasm-opt makes the wasm smaller and faster.
BINARYEN=121

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/hunch/toolchain
export PATH=$TOOLS/bin:$PATH

# Tells whether a command exists.
has() { command -v "$1" >/dev/null; }

# Stops with a message.
stop() {
  echo "$1" >&2
  exit 1
}

# Installs packages from conda-forge among the tools.
conda_install() {
  has micromamba || stop "Please install: $*"
  # micromamba refuses a folder in which Cargo has installed something, unless it has this file.
  mkdir -p "$TOOLS/conda-meta"
  touch "$TOOLS/conda-meta/history"
  micromamba install --quiet --yes --prefix "$TOOLS" --channel conda-forge "$@" >&2
  hash -r
}

# Unpacks an archive from a GitHub release. The arguments after its path are for tar.
release_install() {
  local address=https://github.com/$1
  mkdir -p "$TOOLS/bin"
  curl --fail --silent --show-error --location --retry 3 "$address" | tar -xzf - "${@:2}" ||
    stop "Could not download $address. Check the connection, or install micromamba."
  hash -r
}

# Installs Debian packages.
apt_install() {
  has apt-get || stop "Please install: $*"
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >&2
}

# Tells whether there is a Rust with `if let` guards, the newest feature that the code uses.
has_recent_rust() {
  has rustc && [[ $(rustc --version) =~ ^rustc\ 1\.([0-9]+) ]] && ((BASH_REMATCH[1] >= 95))
}

# Tells whether there is a Node that `engines` in package.json allows.
has_recent_node() {
  has node && [[ $(node --version) =~ ^v([0-9]+)\.([0-9]+) ]] || return 1
  local major=${BASH_REMATCH[1]} minor=${BASH_REMATCH[2]}
  ((major == 20 && minor >= 19 || major == 22 && minor >= 13 || major >= 24))
}

# Makes sure of a Rust that can build for the browser.
need_rust() {
  has cc || apt_install build-essential
  if has_recent_rust && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
    return
  elif has micromamba; then
    conda_install rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  elif has rustup; then
    has_recent_rust || stop "Hunch needs Rust 1.95 or later. Run 'rustup update', then this again."
    rustup target add wasm32-unknown-unknown >&2
  else
    stop "Hunch needs Rust 1.95 or later. Install rustup (https://rustup.rs) or micromamba."
  fi
}

# Makes sure of Node and the packages in package-lock.json.
need_node() {
  if ! has_recent_node; then
    has micromamba || stop "Hunch needs Node.js 20.19+, 22.13+ or 24+, from https://nodejs.org."
    conda_install 'nodejs>=22.13,<23'
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent >&2
}

# Makes sure of Clippy and rustfmt, which rustup's smallest profile leaves out.
need_rust_linters() {
  need_rust
  { cargo clippy --version && cargo fmt --version; } &>/dev/null ||
    rustup component add clippy rustfmt >&2
}

# Makes sure of the tested Trunk. Cargo cannot build it with GCC 16, so it comes ready built.
need_trunk() {
  if [ "$(trunk --version 2>/dev/null)" = "trunk $TRUNK" ]; then
    return
  elif has micromamba; then
    conda_install "trunk=$TRUNK"
  else
    local processor system=unknown-linux-musl
    processor=$(uname -m)
    [ "$(uname -s)" != Darwin ] || system=apple-darwin
    release_install \
      "trunk-rs/trunk/releases/download/v$TRUNK/trunk-${processor/arm64/aarch64}-$system.tar.gz" \
      -C "$TOOLS/bin"
  fi
}

# Makes sure of the tested wasm-opt. Trunk would take any that is on the path, however old.
need_wasm_opt() {
  if [[ $(wasm-opt --version 2>/dev/null) == "wasm-opt version $BINARYEN"* ]]; then
    return
  elif has micromamba; then
    conda_install "binaryen=$BINARYEN"
  else
    local tag=version_$BINARYEN system=linux
    [ "$(uname -s)" != Darwin ] || system=macos
    release_install \
      "WebAssembly/binaryen/releases/download/$tag/binaryen-$tag-$(uname -m)-$system.tar.gz" \
      -C "$TOOLS" --strip-components 1
  fi
}

# Makes sure of all that builds the site, with the wasm-bindgen that Cargo.lock names.
need_site_tools() {
  need_rust
  need_node
  need_trunk
  need_wasm_opt
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    cargo install wasm-bindgen-cli --version "$version" --locked --root "$TOOLS" \
      --bin wasm-bindgen --debug --force >&2
  fi
}

# Makes sure of a Chromium, and names it in CHROMIUM.
need_chromium() {
  local name names=(chromium google-chrome chromium-browser)
  # Ubuntu's Chromium is a snap, whose /tmp is its own, so the tests could not read its downloads.
  [ ! -e /snap/bin/chromium ] || names=(google-chrome)
  for name in "${CHROMIUM:-}" "${names[@]}"; do
    CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  if grep -qs '^ID=debian' /etc/os-release; then
    apt_install chromium
    CHROMIUM=$(command -v chromium)
  else
    CHROMIUM=$(node --print 'require("@playwright/test").chromium.executablePath()')
    if [ ! -x "$CHROMIUM" ]; then
      # A new Ubuntu, as under WSL, lacks the libraries that a browser needs.
      if has apt-get; then npx playwright install-deps chromium >&2; fi
      npx playwright install chromium >&2
    fi
  fi
  export CHROMIUM
}

# Builds one of the crate's commands for this processor, in target/native/release.
build_native() {
  need_rust
  RUSTFLAGS="-C target-cpu=native" cargo build --quiet --locked --release \
    --target-dir target/native --bin "$1"
}
