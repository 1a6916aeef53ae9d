#!/usr/bin/env bash
# For Git Bash on a throwaway machine: installs what is in dist/, runs it, and removes it.
set -euo pipefail
cd "$(dirname "$0")/../.."
export MSYS_NO_PATHCONV=1 # or /S would be taken for a path
app=$LOCALAPPDATA/Programs/Dama

installers=(dist/*-setup.exe)
"${installers[0]}" /S
reg query 'HKCR\.pdn' /ve | grep -F Dama.Game
reg query 'HKCR\Dama.Game\shell\open\command' /ve | grep -F Dama.exe
test -f "$app/licences/Qt/LGPL-3.0.txt"
for language in en tr ar; do
    "$app/Dama.exe" --self-check --lang "$language"
done
packaging/check_subprocesses.sh "$app/Dama.exe"

"$app/Uninstall.exe" /S # it goes on from a copy of itself
for _ in {1..60}; do
    [ -e "$app" ] || exit 0
    sleep 1
done
echo "The uninstaller left $app behind." >&2
exit 1
