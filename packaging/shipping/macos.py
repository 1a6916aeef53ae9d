"""What the macOS app declares, its disk image, and their signatures."""

import json
import os
import platform
import re
from importlib import metadata
from pathlib import Path

from shipping.project import (
    BUILD,
    DIST,
    LANGUAGES,
    MIME_TYPE,
    PACKAGING,
    VERSION,
    BuildError,
    emptied,
    run,
    run_patiently,
)

BUNDLE_ID = "dama-qt.Dama"
IDENTITY = "DAMA_SIGNING_IDENTITY"
ENTITLEMENTS = PACKAGING / "macos" / "entitlements.plist"
_PDN = "dama-qt.pdn"


def info_plist() -> dict[str, object]:
    plist: dict[str, object] = {
        "CFBundleVersion": VERSION,
        "CFBundleLocalizations": list(LANGUAGES),  # or the system never tells the app that it prefers one of them
        "LSApplicationCategoryType": "public.app-category.board-games",
        "NSPrincipalClass": "NSApplication",
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "Dama connects directly to a friend on your network for an online game.",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Draughts game",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Default",
                "LSItemContentTypes": [_PDN],
            }
        ],
        "UTImportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _PDN,
                "UTTypeDescription": "Draughts game",
                "UTTypeConformsTo": ["public.plain-text"],
                "UTTypeTagSpecification": {"public.filename-extension": ["pdn"], "public.mime-type": [MIME_TYPE]},
            }
        ],
    }
    if oldest := re.search(r"macosx_(\d+)_(\d+)", metadata.distribution("PySide6").read_text("WHEEL") or ""):
        plist["LSMinimumSystemVersion"] = ".".join(oldest.groups())
    return plist


def package(quick: bool) -> list[Path]:
    stage = emptied(BUILD / "dmg")
    run("ditto", DIST / "Dama.app", stage / "Dama.app")
    run("codesign", "--verify", "--deep", "--strict", stage / "Dama.app")
    (stage / "Applications").symlink_to("/Applications")
    image = DIST / f"Dama-{VERSION}-macos-{platform.machine()}.dmg"
    form = ["-fs", "HFS+", "-format", "UDZO" if quick else "ULMO"]
    # The system scans the new volume, and hdiutil often finds it "Resource busy".
    run_patiently("hdiutil", "create", "-ov", "-volname", "Dama", *form, "-srcfolder", stage, image)
    if identity := os.environ.get(IDENTITY):
        run("codesign", "--timestamp", "--sign", identity, image)
        if profile := os.environ.get("DAMA_NOTARY_PROFILE"):
            _notarise(image, profile)
    return [image]


def _notarise(image: Path, profile: str) -> None:
    key = ["--keychain-profile", profile]
    if keychain := os.environ.get("DAMA_NOTARY_KEYCHAIN"):
        key += ["--keychain", keychain]
    verdict = json.loads(run("xcrun", "notarytool", "submit", image, *key, "--wait", "--output-format", "json"))
    if verdict["status"] != "Accepted":
        raise BuildError("Apple did not notarise the app\n" + run("xcrun", "notarytool", "log", verdict["id"], *key))
    run("xcrun", "stapler", "staple", image)
