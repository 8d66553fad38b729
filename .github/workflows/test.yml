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
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Fetch the official Electron, or fail rather than fall back
        run: node node_modules/electron/install.js

      - name: Install the system packages
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" node_modules/.bin/tsx scripts/install-packages.ts desktop install package
      - name: Test the deb and the archive under Ubuntu's own limits on sandboxes
        if: runner.os == 'Linux'
        run: npm run test:install -- deb
      - name: Let an Electron that no package installed have its sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - run: npm test
      - if: runner.os == 'Linux'
        run: npm run test:browser
      - if: runner.os == 'Linux'
        run: npm run test:desktop
      - if: runner.os == 'Linux'
        run: npm run test:install -- npm
      - if: runner.os == 'Windows'
        run: npm run test:windows

      - name: Build the installers, even after a failed test
        if: ${{ !cancelled() }}
        run: npm run package
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: unsigned-${{ runner.os }}
          retention-days: 14
          path: |
            release/*.exe
            release/*.dmg
            release/*.deb
      - name: Install Playpen, start it locked, send the shortcuts and check the foreground
        run: npm run test:launch
