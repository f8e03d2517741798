name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# A push stops the run of the one before it, which could otherwise be the last to deploy.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    env:
      # Where links shared from the one-file edition point, if not to the repository's Pages address.
      HUNCH_PUBLIC_URL: ${{ vars.HUNCH_PUBLIC_URL }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Use the Rust that the lints are settled against
        run: |
          rustup toolchain install 1.96.0 --profile minimal --component clippy,rustfmt --no-self-update
          rustup default 1.96.0
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/hunch
            ~/.cargo/registry
            target
          key: hunch-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/setup.sh', '.github/workflows/pages.yml') }}
      # This comes first, so that a mistake in site.json is named without waiting for the tests.
      - run: scripts/build
      - run: scripts/test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
