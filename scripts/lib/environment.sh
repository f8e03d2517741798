# shellcheck shell=bash
# Clears the variables that a user may have set for other projects, and that would change what the
# scripts build or check. Those that say where tools and downloads are, such as CARGO_HOME or a
# proxy, are left alone.

# With this, `cd` may go to another folder of the same name.
unset CDPATH

# Each of these overrules Trunk.toml, Cargo.toml or the flags that a script gives.
unset "${!TRUNK_@}" "${!WASM_BINDGEN_@}" "${!CARGO_PROFILE_@}" "${!CARGO_TARGET_WASM32_@}" \
  CARGO_BUILD_TARGET CARGO_BUILD_RUSTFLAGS CARGO_ENCODED_RUSTFLAGS RUSTFLAGS RUSTDOCFLAGS \
  CARGO_BUILD_INCREMENTAL CARGO_INCREMENTAL

# With "production", npm leaves out every package that Hunch uses.
unset NODE_ENV npm_config_omit NPM_CONFIG_OMIT

# Any text but none asks for no colour, and Trunk stops at anything but "true" or "false".
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

# Clears the variables that choose a site, its address or the cases of a test, so that the tests are
# the same in every fork and on every machine.
forget_site_and_test_settings() {
  unset "${!HUNCH_@}" GITHUB_REPOSITORY "${!MONKEY_@}" "${!PROPTEST_@}" PWDEBUG
}
