#!/usr/bin/env bash
# For the release workflow: puts the keys in a keychain that ends with the job, and names them to its later steps.
set -euo pipefail
[ -n "$CERTIFICATE" ] || exit 0

keychain=$RUNNER_TEMP/dama.keychain-db key=$RUNNER_TEMP/key.p12 password=$(uuidgen)
trap 'rm -f "$key"' EXIT
base64 --decode <<<"$CERTIFICATE" >"$key"
security create-keychain -p "$password" "$keychain"
security set-keychain-settings -lut 21600 "$keychain"
security unlock-keychain -p "$password" "$keychain"
security import "$key" -k "$keychain" -f pkcs12 -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
security set-key-partition-list -S apple-tool:,apple: -s -k "$password" "$keychain" >/dev/null
security list-keychains -d user -s "$keychain" login.keychain-db

identity=$(security find-identity -v -p codesigning "$keychain" | awk '/Developer ID Application/ { print $2; exit }')
[ -n "$identity" ] || { echo "The key holds no valid Developer ID Application certificate." >&2; exit 1; }
echo "DAMA_SIGNING_IDENTITY=$identity" >>"$GITHUB_ENV"

if [ -n "$APPLE_ID" ]; then
    xcrun notarytool store-credentials dama --keychain "$keychain" \
        --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
    printf 'DAMA_NOTARY_PROFILE=dama\nDAMA_NOTARY_KEYCHAIN=%s\n' "$keychain" >>"$GITHUB_ENV"
fi
