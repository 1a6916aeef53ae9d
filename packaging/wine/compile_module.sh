#!/usr/bin/env bash
# compile_module.sh WINDOWS_PYTHON C_FILE PYD_FILE: one module of the core, with MinGW.
set -euo pipefail
baseline=-march=x86-64-v2
[[ $2 != */processor.c ]] || baseline=-march=x86-64 # it must run on the processors that it refuses
# From standard input, or the headers' copies beside the C file would be read.
x86_64-w64-mingw32-gcc -shared -static-libgcc -s -O3 -fwrapv "$baseline" -DMS_WIN64 -DNDEBUG \
    -I"$1/include" -I"$(dirname "$0")/../../engine/dama_engine/_core" -xc - -xnone "$1/python311.dll" -o "$3" <"$2"
