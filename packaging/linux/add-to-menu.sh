#!/bin/sh
# Puts this copy of Dama in your applications menu, and lets it open .pdn files. --remove undoes that.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/Dama.desktop
cd "$here/share"

case ${1:-} in
"")
    mkdir -p "$data"
    cp -R icons mime applications "$data"
    # A menu entry escapes twice: once for the quoted command, and once for the file.
    program=$(printf %s "$here/Dama" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    grep -v '^Exec=' applications/Dama.desktop >"$entry"
    printf 'Exec=env "%s" %%f\n' "$program" >>"$entry"
    echo "Dama is in your menu. Run this again if you move its folder."
    ;;
--remove)
    find . -type f | while read -r file; do rm -f "$data/$file"; done
    echo "Dama is out of your menu. Your games are kept."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

if command -v update-mime-database >/dev/null && [ -d "$data/mime/packages" ]; then
    update-mime-database "$data/mime"
fi
if command -v update-desktop-database >/dev/null && [ -d "$data/applications" ]; then
    update-desktop-database "$data/applications"
fi
