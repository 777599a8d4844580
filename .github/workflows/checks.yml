# Linted, but never yet run.
name: Checks

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  debian:
    name: ${{ matrix.command }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: debian:12
      # The tests look for processes that were left behind, and the sanitizers turn off address randomisation.
      options: --init --shm-size 1g --security-opt seccomp=unconfined
    strategy:
      fail-fast: false
      matrix:
        command: [.ci/run, .ci/check-toolchain newest, .ci/check-toolchain libc++]
    env:
      LANG: C.UTF-8
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$PWD" && ${{ matrix.command }}

  arm64:
    runs-on: ubuntu-24.04-arm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: tools/test

  macos:
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: tools/test

  windows:
    runs-on: windows-2025
    timeout-minutes: 90
    steps:
      - name: Keep the files' line ends
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - run: tools/test
        shell: msys2 {0}
