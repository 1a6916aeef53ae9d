#!/usr/bin/env bash
# A Wine prefix that passes for Windows 10, with stand-ins for what Wine 8 lacks. No stand-in is ever packaged.
set -euo pipefail
source "$(dirname "$0")/common.sh"

making_prefix() {
    mkdir -p "$WINEPREFIX"
    "$wineserver" -k || true
    rm -rf "$WINEPREFIX"
    (
        unset DISPLAY
        "$wine" wineboot -i
        "$wine" winecfg -v win10
        "$wine" reg import "Z:$root/packaging/wine/prefix.reg"
        "$wineserver" -w
    ) </dev/null >"$WINEPREFIX.log" 2>&1
    cp --remove-destination "$cache"/stand-ins/*.dll "$WINEPREFIX/drive_c/windows/system32/"
    # Wine links Documents and the like to the real ones.
    find "$WINEPREFIX/drive_c/users" -type l -delete -exec mkdir {} \;
}

step "$WINEPREFIX.stamp" making_prefix "$root/packaging/wine/prefix.reg" "$cache/stand-ins.stamp"
