name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add aarch64-apple-darwin
      - run: scripts/test

  systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, program: banrye }
          - { os: windows-latest, program: banrye.exe }
          - { os: macos-latest, program: banrye }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: { python-version: "3.11" }
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: "21" }
      - uses: actions/setup-node@v4
        with: { node-version: "22" }
      - run: cargo build --locked
      - run: python -m unittest discover --verbose -s tests/systems
        env:
          BANRYE: target/debug/${{ matrix.program }}
