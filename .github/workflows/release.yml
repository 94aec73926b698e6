name: Release

# A tag such as v0.2.0 makes a draft release. Run by hand, it only keeps the archives as artifacts.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, so that the binary needs no recent glibc.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --target "$TARGET"
      - run: cargo build --locked --profile dist --target "$TARGET"
      - name: Ask it a question
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          "target/$TARGET/dist/oddsmith" odds "4d6 drop lowest"
      - name: Pack it
        run: |
          name="oddsmith-$TARGET"
          mkdir "$name" archives
          cp README.md LICENSE .env.example "$name"
          cp assets/fonts/LICENSE "$name/LICENSE-fonts"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/dist/oddsmith.exe" "$name"
            7z a "archives/$name.zip" "$name"
          else
            cp "target/$TARGET/dist/oddsmith" "$name"
            tar czf "archives/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: archives/*

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum oddsmith-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes oddsmith-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
