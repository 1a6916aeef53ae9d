# shellcheck shell=bash disable=SC2034
# Sourced by the scripts beside it: the places, and how Wine is started.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=$(realpath -m "${DAMA_WINE:-$root/build/wine}") # several checkouts may share one
python=$cache/python
wine=/usr/lib/wine/wine64 wineserver=/usr/lib/wine/wineserver64

export WINEPREFIX=${DAMA_WINE_PREFIX:-$cache/prefix} WINEDEBUG=${WINEDEBUG:--all} WINELOADER=$wine WINESERVER=$wineserver
# Wine must neither download Mono and Gecko nor add to the menus of this desktop.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
export LC_ALL=${DAMA_WINE_LOCALE:-C.UTF-8}

# Started by a program, Wine's services would hold that program's pipes open. They end soon after the last program.
start_wine() {
    (
        flock 9
        if "$wineserver" -p15 9>&-; then "$wine" cmd /c exit 9>&-; fi
    ) 9>"$WINEPREFIX.lock" </dev/null >/dev/null 2>&1
}

# step STAMP FUNCTION INPUT...: runs the function, unless it has finished before with the same text and inputs.
step() {
    local stamp=$1 function=$2 digest
    shift 2
    digest=$({ declare -f "$function" && cat "$@" </dev/null; } | sha256sum)
    if [ -f "$stamp" ] && [ "$(<"$stamp")" = "$digest" ]; then return; fi
    echo "Windows: ${function//_/ }..." >&2
    rm -f "$stamp"
    "$function"
    echo "$digest" >"$stamp"
}
