name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  assemble:
    name: Pack what was tested, and draft a release
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/download-artifact@v4
        with:
          pattern: build-*
          merge-multiple: true
      - run: for archive in *.tar; do tar -xf "$archive"; done
      - run: ./dev build
      - name: Compare the tag with the version
        run: test "$GITHUB_REF_NAME" = "v$(build/release/silt --version)"
      - run: npm install --prefix tools && npm install --prefix tests/package
      - run: scripts/cross package build/package/all build/release
      - run: SILT_PACKAGES=build/package/all node --test tests/package/managers.test.mjs
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes build/package/all/*
        env:
          GH_TOKEN: ${{ github.token }}
