# A tag such as v1.2.0 builds and checks everything, and attaches it to a draft release. docs/releasing.md has the keys.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # a trial, which makes no release

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  source:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "\"${GITHUB_REF_NAME#v}\"" engine/dama_engine/_version.py
      - run: pipx run build --sdist
      - uses: actions/upload-artifact@v7
        with:
          name: source
          path: dist/*.tar.gz

  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      image: debian:12 # the app runs on no older libraries than it was built on
      options: --privileged # the install check mounts /proc in a root of its own
    steps:
      - uses: actions/checkout@v5
      - name: Install the system's packages
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          xargs apt-get install -y --no-install-recommends ca-certificates debootstrap <packaging/linux/build-packages.txt
      - run: make package
        env:
          DEBEMAIL: ${{ vars.MAINTAINER_EMAIL }}
      - run: make install-check
      - run: make online-check ARGS=--app=dist/Dama/Dama
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.xz

  windows:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      image: debian:12
      options: --init # reaps Wine's processes
    steps:
      - uses: actions/checkout@v5
      - name: Install make and micromamba
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl make
          curl --fail --location --output /usr/local/bin/micromamba \
            https://github.com/mamba-org/micromamba-releases/releases/download/2.3.2-0/micromamba-linux-64
          chmod +x /usr/local/bin/micromamba
      - name: Make the packages, signed if there is a key, and check them under Wine
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          DAMA_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          if [ -n "$CERTIFICATE" ]; then
            export DAMA_CERTIFICATE="$RUNNER_TEMP/key.pfx"
            trap 'rm "$DAMA_CERTIFICATE"' EXIT
            base64 --decode --ignore-garbage <<<"$CERTIFICATE" >"$DAMA_CERTIFICATE"
          fi
          make windows windows-check
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: |
            dist/*-setup.exe
            dist/*-portable.zip
      - name: Keep the check's screenshots and log, to be looked at
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: screenshots
          path: build/windows-check

  windows-install:
    needs: windows
    runs-on: windows-2022
    timeout-minutes: 15
    steps:
      - name: Keep the files' line ends
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          name: windows
          path: dist
      - run: packaging/windows/install_check.sh

  macos:
    runs-on: macos-15
    timeout-minutes: 90 # notarising waits for Apple
    env:
      MACOSX_DEPLOYMENT_TARGET: "12.0" # for the core; packaging/shipping/macos.py checks every binary
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --constraint constraints.txt --editable . pyinstaller
      - name: Take in the keys, if there are any
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: packaging/macos/import_keys.sh
      - run: python packaging/build.py bundle
      - run: python packaging/build.py package
      - run: packaging/macos/install_check.sh
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: dist/*.dmg

  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: pipx run --spec 'cibuildwheel>=3.1,<4' cibuildwheel
      - uses: actions/upload-artifact@v7
        with:
          name: wheels-${{ matrix.os }}
          path: wheelhouse/*.whl

  release:
    if: github.event_name == 'push'
    needs: [tests, source, linux, windows-install, macos, wheels]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: "{source,linux,windows,macos,wheels-*}"
          path: files
          merge-multiple: true
      - name: Attach everything to a draft release
        working-directory: files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * >../SHA256SUMS
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes --title "Dama ${GITHUB_REF_NAME#v}"
          gh release upload "$GITHUB_REF_NAME" --clobber ./* ../SHA256SUMS
