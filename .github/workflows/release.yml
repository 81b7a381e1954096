# Builds and tries the packages, and keeps them as the run's artifacts. It publishes nothing: see CONTRIBUTING.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: { python-version: "3.11" }
      - if: runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: python scripts/package.py
      - run: python scripts/try_package.py
      - uses: actions/upload-artifact@v4
        with:
          name: banrye-${{ runner.os }}
          path: dist
          if-no-files-found: error
