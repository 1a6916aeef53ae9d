#!/usr/bin/env bash
# Runs the app from the disk image in dist/.
set -euo pipefail
cd "$(dirname "$0")/../.."
volume=$(mktemp -d)
hdiutil attach -readonly -nobrowse -mountpoint "$volume" dist/*.dmg
trap 'hdiutil detach -force "$volume"' EXIT

codesign --verify --deep --strict "$volume/Dama.app"
test -f "$volume/Dama.app/Contents/Resources/licences/Qt/LGPL-3.0.txt"
for language in en tr ar; do
    "$volume/Dama.app/Contents/MacOS/Dama" --self-check --lang "$language"
done
packaging/check_subprocesses.sh "$volume/Dama.app/Contents/MacOS/Dama"
if [ -n "${DAMA_NOTARY_PROFILE:-}" ]; then
    spctl --assess --type execute --verbose "$volume/Dama.app"
fi
