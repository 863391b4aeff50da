# Opens a pull request that versions the packages and writes their changelogs. Merging it publishes them.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions: {}

jobs:
  release:
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      id-token: write # npm's trusted publishing, and provenance
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global pnpm@12
      - run: pnpm test && pnpm test:install
      - uses: changesets/action@v1
        with:
          version: pnpm changeset version
          publish: node scripts/publish.mjs
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
