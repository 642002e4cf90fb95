name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  executable:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A build needs the glibc that it was made with, so it is made in an older system.
          - { os: ubuntu-latest, container: "python:3.13-bookworm" }
          - { os: windows-latest, container: "" }
          - { os: macos-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        if: runner.os != 'Linux'
        with:
          python-version: "3.13"
      - name: Install a virtual screen
        if: runner.os == 'Linux'
        run: |
          apt-get update -qq
          apt-get install -qq procps xvfb xdotool libxcursor1 libxi6 libxrandr2
          echo RALLY_REQUIRE_TOOLS=1 >> "$GITHUB_ENV"
      - name: Build
        run: python tools/run.py build
      - name: Smoke-test the archive
        run: python tools/run.py test -m packaging tests/packaging/test_archive.py
      - uses: actions/upload-artifact@v4
        with:
          name: rally-${{ runner.os }}
          path: dist/rally-*
          if-no-files-found: error
