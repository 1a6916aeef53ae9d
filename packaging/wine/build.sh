#!/usr/bin/env bash
# The Windows bundle and its two packages, each made again only when its inputs have changed. `make windows` calls this.
set -euo pipefail
source "$(dirname "$0")/common.sh"
cd "$root"
build=("${VENV:-.venv}/bin/python" packaging/build.py --windows) options=("$@") out=build/windows

bundling() { "${build[@]}" bundle; }
packaging() { "${build[@]}" package "${options[@]}"; }

mkdir -p "$out"
[ -f "$out/Dama/Dama.exe" ] || rm -f "$out/bundle.stamp"
find dama_qt engine resources packaging/{build.py,dama.spec,launch.py,processor_hook.py,licences,shipping} -type f \
    -not -name '*.pyc' -not -name '*.so' -not -path '*.egg-info/*' -print0 | sort -z | xargs -0 sha256sum >"$out/sources.txt"
step "$out/bundle.stamp" bundling "$out/sources.txt" "$cache"/{python,wheels}.stamp

sha256sum --check --status "$out/packages.sha256" 2>/dev/null || rm -f "$out/packages.stamp"
echo "${options[*]} ${DAMA_CERTIFICATE:-}" >"$out/options.txt"
step "$out/packages.stamp" packaging "$out"/{bundle.stamp,options.txt} packaging/windows/*
sha256sum dist/Dama-*-windows-* >"$out/packages.sha256"
