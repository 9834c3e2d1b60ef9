# Runs .ci/run on each pull request. For main, site.yml calls it before it publishes.
name: tests

on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    container: python:3.11-bookworm # .ci/run installs Debian's packages.
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
