name: Policies

# No filter on paths: a required check that never starts blocks the merge, and a new lockfile can change a policy pack.
on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write

# An older run must not overwrite a newer one's comment.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  TURBO_TELEMETRY_DISABLED: "1"

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npx -y pnpm@12 install --frozen-lockfile
      - run: npx -y pnpm@12 build
      - uses: ./
        with:
          cli: packages/cli/dist/bin.js
          require-base: policies/baseline.yaml
          strict: true
          require-coverage: true
