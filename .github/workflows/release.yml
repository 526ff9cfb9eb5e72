name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: The tag is the version in Cargo.toml
        run: grep -q "^version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
        shell: bash
      - run: rustup update stable
      - run: .ci/release program wheel
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/gridpaths-*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: rustup update stable
      - run: .ci/release site
        env:
          VITE_RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
