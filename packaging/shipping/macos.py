"""What the macOS app declares, its disk image, and their signatures."""

import json
import os
import platform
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
OLDEST_SYSTEM = (12, 0, 0)
_PDN = "dama-qt.pdn"
_MACH_O_STARTS = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"  # for one kind of processor, and for several


def info_plist() -> dict[str, object]:
    return {
        "CFBundleVersion": VERSION,
        "CFBundleLocalizations": list(LANGUAGES),  # or the system never tells the app that it prefers one of them
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": _dotted(OLDEST_SYSTEM),  # an older macOS says so, in the player's language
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


def check_oldest_system(app: Path) -> None:
    """Fail on a binary built for a later macOS than the app declares. A wheel's tag can be lower than its binaries'."""
    from PyInstaller.utils.osx import macosx_version_min  # type: ignore[import-untyped]  # needs macholib

    for path in sorted(filter(Path.is_file, app.rglob("*"))):
        with path.open("rb") as file:
            is_binary = file.read(4) in _MACH_O_STARTS
        if is_binary and (needed := macosx_version_min(str(path))) > OLDEST_SYSTEM:
            raise BuildError(f"{path.name} needs macOS {_dotted(needed)}, and Dama promises {_dotted(OLDEST_SYSTEM)}")


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def package(quick: bool) -> list[Path]:
    check_oldest_system(DIST / "Dama.app")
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
