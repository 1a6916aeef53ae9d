#!/usr/bin/env bash
# Makes Windows' Python with Dama's libraries, a Wine prefix, and the core for Windows. `make wine` calls this.
set -euo pipefail
source "$(dirname "$0")/common.sh"
cd "$root"
venv=${VENV:-.venv} here=packaging/wine core=engine/dama_engine/_core
mingw=(x86_64-w64-mingw32-gcc -shared -static-libgcc -s)

conda_create() {
    rm -rf "$1"
    CONDA_OVERRIDE_WIN=10 micromamba create -y -q --platform win-64 --override-channels -c conda-forge -p "$@"
}

fetching_python() {
    rm -f "$cache"/{wheels,launchers}.stamp
    conda_create "$python" python=3.11
    # Laid out as python.org's is, which the notices expect. `lib` would be taken for `Lib`.
    cp "$python/LICENSE_PYTHON.txt" "$python/LICENSE.txt"
    cp "$python"/Library/bin/{ffi-8,libbz2,liblzma,libexpat,sqlite3,libcrypto-3-x64,libssl-3-x64}.dll "$python/DLLs/"
    # shellcheck disable=SC2115 # it is never empty
    rm -r "$python/lib" "$python/Library" "$python/conda-meta" "$python"/api-ms-win-*.dll
}

installing_wheels() {
    rm -rf "$python/Lib/site-packages"
    # pip would read the wheels' markers for Linux, so it gets the whole list and resolves nothing.
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --root-user-action ignore --no-deps \
        --no-compile --platform win_amd64 --python-version 3.11 --only-binary :all: \
        --target "$python/Lib/site-packages" --requirement "$cache/wheels.txt"
}

building_stand_ins() {
    local out=$cache/stand-ins icu=$cache/icu/Library/bin name
    conda_create "$cache/icu" icu=78 ucrt
    rm -rf "$out" && mkdir "$out"
    cp "$icu"/{icuuc78,icudt78,ucrtbase}.dll "$out"
    for name in mscms bcryptprimitives; do
        "${mingw[@]}" "$here/stand-ins/$name.c" -o "$out/$name.dll"
    done
    # Windows' own ICU has no version in its names.
    {
        echo EXPORTS
        x86_64-w64-mingw32-objdump -p "$icu/icuuc78.dll" | sed -nE 's/.*\] ((ucnv|UCNV)_\w+)_78$/\1 = icuuc78.\1_78/p'
    } >"$cache/icu/icuuc.def"
    "${mingw[@]}" "$cache/icu/icuuc.def" -o "$out/icuuc.dll"
    rm -r "$cache/icu"
}

compiling_core() {
    "$venv/bin/python" setup.py --quiet --version >/dev/null # brings the C in build/c up to date
    rm -rf "$compiled" && mkdir -p "$compiled"
    basename -s .py "$core"/[a-z]*.py |
        xargs -P "$(nproc)" -I{} "$here/compile_module.sh" "$python" "build/c/$core/{}.c" "$compiled/{}.pyd"
}

writing_launchers() {
    "$here/python" "$here/write_launchers.py" 8>&-
}

mkdir -p "$cache"
exec 8>"$cache/prepare.lock" && flock 8
{
    grep -viE '^(#|mypy|ruff|librt|ast_serialize|grimp|import-linter|PySide6_(Pdf|WebEngine))' constraints.txt
    cat "$here/wheels.txt"
} >"$cache/wheels.txt"
compiled=$cache/core/$(cat "$core"/*.{py,pxd,h} setup.py "$here/compile_module.sh" | sha256sum | cut -c-16)

step "$cache/python.stamp" fetching_python
step "$cache/wheels.stamp" installing_wheels "$cache/wheels.txt"
step "$cache/stand-ins.stamp" building_stand_ins "$here"/stand-ins/*.c
"$here/make_prefix.sh" 8>&-
step "$compiled.stamp" compiling_core
for module in "$compiled"/*.pyd; do
    cmp -s "$module" "$core/${module##*/}" || cp --remove-destination "$module" "$core/"
done
mkdir -p build/wine-path && ln -sfn ../../resources build/wine-path/dama_resources
step "$cache/launchers.stamp" writing_launchers "$here/write_launchers.py" pyproject.toml "$cache/wheels.txt"
