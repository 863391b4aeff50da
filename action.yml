name: Memwarden
description: Validate and test memory policies, and keep one pull request comment on what a change does in effect
branding:
  icon: shield
  color: blue

inputs:
  path:
    description: The policy folder or file
    default: policies
  base:
    description: The git ref to compare with. By default, what the pull request or the push started from
  require-base:
    description: Fail a tenant that does not extend this file or policy pack
  tools:
    description: The agent's tool list as JSON, to check the policies' tool names against
  strict:
    description: Fail on lint warnings
    default: "false"
  require-coverage:
    description: Fail if a rule is covered by no case
    default: "false"
  replay:
    description: Recorded conversations to show the change's effect on, one file a line
  comment:
    description: Keep a comment on the pull request. The job summary gets the report either way
    default: "true"
  token:
    description: Used for the comment alone, which needs `pull-requests` set to `write`
    default: ${{ github.token }}
  cli:
    description: The path of the CLI's `bin.js`. By default, that of the `@memwarden/cli` which the repository installs

runs:
  using: node24
  main: action/main.mjs
