name: Tests

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call: # by a release

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-15]
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - name: Keep the files' line ends
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Give offscreen Qt fonts, since it finds none of Windows' own
        if: runner.os == 'Windows'
        run: echo "QT_QPA_FONTDIR=$WINDIR/Fonts" >>"$GITHUB_ENV"
      - run: python -m pip install --constraint constraints.txt --editable '.[dev]'
      - run: python -m pytest -q -rs -n logical --maxprocesses 4 --dist worksteal
