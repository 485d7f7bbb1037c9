name: Test

on:
  pull_request:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  suite:
    name: The whole suite on Linux
    runs-on: ubuntu-24.04
    # The compilers and linters are those of Debian 12.
    container:
      image: node:20-bookworm
      options: --cap-add SYS_PTRACE
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - name: Offer the headers of this Node.js
        run: |
          git config --global --add safe.directory "$PWD"
          ln -s /usr/local/include/node /usr/include/node
      - run: .ci/run

  build:
    name: Build for ${{ matrix.target }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        target:
          - linux-x64-glibc
          - linux-x64-musl
          - linux-arm64-glibc
          - linux-arm64-musl
          - win32-x64
          - darwin-arm64
          - darwin-x64
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: ./dev cross "$TARGET"
      # An artifact does not keep the permission to execute.
      - name: Gather the files
        run: find "build/cross/$TARGET" -maxdepth 1 -regex '.*/silt\(\.exe\|\.node\)?' | tar -cf "$TARGET.tar" -T -
      - uses: actions/upload-artifact@v4
        with:
          name: build-${{ matrix.target }}
          path: ${{ matrix.target }}.tar

  run:
    name: Run ${{ matrix.addon }}
    needs: build
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, executable: linux-x64-musl/silt, addon: linux-x64-glibc }
          - { runner: ubuntu-24.04, executable: linux-x64-musl/silt, addon: linux-x64-musl }
          - { runner: ubuntu-24.04-arm, executable: linux-arm64-musl/silt, addon: linux-arm64-glibc }
          - { runner: ubuntu-24.04-arm, executable: linux-arm64-musl/silt, addon: linux-arm64-musl }
          - { runner: windows-2022, executable: win32-x64/silt.exe, addon: win32-x64 }
          - { runner: macos-14, executable: darwin-arm64/silt, addon: darwin-arm64 }
          - { runner: macos-15-intel, executable: darwin-x64/silt, addon: darwin-x64 }
    defaults:
      run:
        shell: bash
    env:
      SILT: build/cross/${{ matrix.executable }}
      SILT_ADDON: build/cross/${{ matrix.addon }}/silt.node
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          pattern: build-*
          merge-multiple: true
      - run: for archive in *.tar; do tar -xf "$archive"; done
      - run: npm install --prefix tools --ignore-scripts
      - if: ${{ !endsWith(matrix.addon, 'musl') }}
        run: node tests/platform/portable.mjs
      - if: ${{ endsWith(matrix.addon, 'musl') }}
        run: docker run --rm -e SILT -e SILT_ADDON -v "$PWD:/silt" -w /silt node:22-alpine node tests/platform/portable.mjs
