#!/usr/bin/env bash
# Installs the Debian packages that building and checking for Windows need.
set -euo pipefail
if ! command -v apt-get >/dev/null || [ "$(uname -m)" != x86_64 ]; then
    echo "Building for Windows on Linux needs Debian on x86-64. See docs/releasing.md." >&2
    exit 1
fi
if ! command -v micromamba >/dev/null; then
    echo "Windows' Python comes from conda-forge through micromamba, which Debian 12 does not have." >&2
    echo "It is a single file: put it on PATH as the Mamba project's manual describes, then run this again." >&2
    exit 1
fi
mapfile -t packages < <(cd "$(dirname "$0")" && grep -hv '^#' debian-packages.txt ../linux/build-packages.txt)
if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi
