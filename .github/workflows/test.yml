name: Test

on:
  push:
    branches: ['**']
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/setup
      - run: npm test
      - run: npm run lint
      - run: cargo package --locked -p sower-core

  platforms:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/setup
      - run: npm run check:platforms

  rust-and-ui:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/setup
      # Off Linux this leaves out the end-to-end tests, and says so.
      - run: npm test

  self-test:
    name: self-test (${{ matrix.system }})
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, os: windows-latest, build: bundle, test: self-test }
          - { system: macos, os: macos-latest, build: bundle, test: self-test }
          - { system: ios, os: macos-latest, build: ios, test: self-test -- ios }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/setup
        with:
          cache-key: ${{ matrix.system }}
      - run: npm run ${{ matrix.build }}
      - run: npm run ${{ matrix.test }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: screenshots-${{ matrix.system }}
          path: target/self-test/*.png
          if-no-files-found: error
