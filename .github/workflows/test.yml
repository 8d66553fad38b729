name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Fetch the official Electron, or fail rather than fall back
        run: node node_modules/electron/install.js
      - run: npm run check

      - name: Install the system packages
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" node_modules/.bin/tsx scripts/install-packages.ts desktop install package
      - if: runner.os == 'Linux'
        run: npm run test:desktop
      - if: runner.os == 'Linux'
        run: npm run test:install
      - if: runner.os == 'Windows'
        run: npm run test:windows

      - if: runner.os != 'Linux'
        run: npm run package
      - run: npm run test:launch
