#!/usr/bin/env bash
# Installs the .deb in dist/ in a bare Debian system, and uses it there as a player would. Needs root and debootstrap.
# An argument names a bare system made earlier, which is copied. Screenshots go to build/install-check/.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=$PWD/build/install-check root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
if [ $# = 1 ]; then cp -a "$1/." "$root"; else debootstrap --variant=minbase bookworm "$root" >/dev/null; fi
chmod 755 "$root"
cp dist/dama_*.deb "$root/tmp/dama.deb"
cp dist/Dama-*.tar.xz "$root/tmp/dama.tar.xz"
cp packaging/linux/use_installed.sh "$root/tmp"

# Its own mounts and processes, which all end with it.
inside() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child sh -ec 'mount -t proc proc "$0/proc"; chroot "$0" "$@"' "$root" \
        env -i PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"
}
install() { inside apt-get install -qq --no-install-recommends -o Dpkg::Use-Pty=0 -o Dpkg::Options::=--force-unsafe-io "$@" >/dev/null; }

printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d" && chmod +x "$root/usr/sbin/policy-rc.d" # start no services
inside apt-get update -qq
install /tmp/dama.deb
echo "With the package's own dependencies alone:"
inside env QT_QPA_PLATFORM=offscreen dama --self-check

install xvfb xauth xdotool jwm xdg-utils libglib2.0-bin weston dbus-daemon at-spi2-core pulseaudio xz-utils netpbm
if inside dpkg --get-selections | grep -E '^(python3[0-9.]*(-minimal)?|gcc|libqt[56]\S*)\s'; then
    echo "The system is not bare." >&2
    exit 1
fi
inside useradd --create-home player
status=0
inside runuser -u player -- dbus-run-session xvfb-run -a -s '-screen 0 1280x800x24 -fbdir /home/player' bash /tmp/use_installed.sh || status=$?
mkdir -p "$out" && find "$root/home/player" -maxdepth 1 -name '*.png' -exec cp {} "$out" \;
[ $status = 0 ] || exit $status

inside apt-get purge -qq dama >/dev/null
test ! -e "$root/usr/lib/dama"
echo "All passed."
