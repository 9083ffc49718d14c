name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.task }} on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-latest, macos-latest]
        task: [test, install, installers]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          # The installed command is tried on the oldest Node that it supports.
          node-version: ${{ matrix.task == 'install' && '20.19' || '24' }}
          cache: npm

      - name: Give Electron its libraries and a display
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends xvfb libgtk-3-0t64 libasound2t64 libnss3 libgbm1

      - if: matrix.task == 'test'
        run: npm test
      - if: matrix.task == 'install'
        run: npm test install
      - if: matrix.task == 'installers'
        # PowerShell would swallow the bare `--`.
        shell: bash
        run: npm run package -- --installers

      - if: matrix.task == 'installers'
        uses: actions/upload-artifact@v4
        with:
          name: Seriphin-${{ runner.os }}
          path: release/Seriphin-*
          if-no-files-found: error
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ matrix.task }}-${{ runner.os }}
          path: test-results
          if-no-files-found: ignore
