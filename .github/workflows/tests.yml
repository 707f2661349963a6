name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: .ci/run
        env:
          CHROMIUM: google-chrome

  # The other tests use Linux's signals, pipes, terminals and packages.
  elsewhere:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m pip install -c constraints.txt -r requirements-dev.txt -e ".[lab]"
      - run: python -m pytest tests/platforms/test_this_system.py
      - run: python -m pytest -n auto tests/games tests/table tests/bots tests/coach tests/kit
        env:
          PYTHONUTF8: "1"
