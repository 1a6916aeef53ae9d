#!/usr/bin/env bash
# Cross-compiles the engine's core from the C in build/c, and runs it under an emulator. See docs/releasing.md.
set -euo pipefail
[ $# = 2 ] || { echo "usage: $0 arm64|clang-msvc FOLDER_OF_THAT_SYSTEMS_PYTHON_3.11" >&2; exit 2; }
target=$1 python=$(realpath "$2")
cd "$(dirname "$0")/.."
core=engine/dama_engine/_core out=build/cross/$target

case $target in
arm64)
    compile=(aarch64-linux-gnu-gcc -shared -fPIC -I"$python/usr/include/python3.11" -I"$python/usr/include")
    run=(qemu-aarch64 -L "$python" "$python/usr/bin/python3.11")
    ;;
clang-msvc)
    # With no Windows SDK at hand: only the core's headers, with stand-ins for the two system headers they use.
    mkdir -p "$out"
    echo 'void *memcpy(void *, const void *, size_t);' >"$out/string.h"
    echo 'typedef struct { long long QuadPart; } LARGE_INTEGER;
          int QueryPerformanceCounter(LARGE_INTEGER *), QueryPerformanceFrequency(LARGE_INTEGER *);' >"$out/windows.h"
    for processor in x86_64 aarch64; do
        echo '#include "intrinsics.h"
              #include "lanes.h"
              #include "network.h"
              void raised(uint8_t *b, uint32_t *s, dama_measure m) { dama_raise_by_steps(b, b + 64, s, s + 9, 1, m); }
              Kernel chosen(void) { dama_prefetch(""); return fastest_kernel(); }
              int bits(uint64_t b) { return dama_first(b) + dama_last(b) + dama_count(dama_flip(b)); }' |
            clang --target=$processor-pc-windows-msvc -ffreestanding -O2 -Wall -Wno-unused-function -Werror \
                -I$core -I"$out" -c -xc - -o "$out/$processor.obj"
    done
    exit
    ;;
*) echo "unknown target: $target" >&2; exit 2 ;;
esac

rm -rf "$out" && mkdir -p "$out"
cp -R engine/dama_engine "$out" && cp -R resources "$out/dama_resources" && rm -f "$out"/dama_engine/_core/*.so
cp -R "$(.venv/bin/python -c 'import platformdirs; print(*platformdirs.__path__)')" "$out"
for source in build/c/"$core"/*.c; do
    module=$out/dama_engine/_core/$(basename "$source" .c).so
    # From standard input, or the headers' copies beside it would be read.
    "${compile[@]}" -O2 -fwrapv -Wall -Wno-unused -I$core -xc - -o "$module" <"$source"
done

# The vector kernel against the portable one, then the counts that every build must agree on.
check='
import random
from dama_engine import _bench
from dama_engine._weights import read_network, shipped_network, shipped_weights
bits, portable = random.Random(1).getrandbits, read_network(shipped_weights(), portable=True)
for _ in range(5000):
    taken, side = bits(64) & bits(64) & bits(64), bits(64)
    board = taken & side, taken & ~side, taken & (bits(64) | 0xFF000000000000FF), bits(1)
    assert shipped_network().static_eval(*board) == portable.static_eval(*board), board
_bench.DEPTH = 10  # an emulator is slow
print(_bench.bench()[0], end="")'
here=$(.venv/bin/python -c "$check")
there=$(cd "$out" && env -u PYTHONPATH "${run[@]}" -c "$check" </dev/null 2> >(cat >&2))
echo "The kernels agree. Search: $here nodes here, $there on $target."
[ "$here" = "$there" ]
