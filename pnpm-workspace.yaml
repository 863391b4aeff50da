packages:
  - packages/*
  - apps/*
  - tests

# A fresh clone needs no install step: any script installs first.
verifyDepsBeforeRun: install

# Turbo needs the `packageManager` field, but any pnpm 12 will do.
pmOnFail: ignore
