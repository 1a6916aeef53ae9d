#!/usr/bin/env bash
# What install_check.sh runs inside the bare system, as an ordinary user with an X server and a session bus.
set -euo pipefail
cd
export XDG_RUNTIME_DIR=$HOME/run XDG_CURRENT_DESKTOP=GNOME
mkdir -m 700 run
jwm 2>/dev/null &

await() {
    for _ in {1..120}; do
        "$@" >/dev/null 2>&1 && return
        sleep 0.5
    done
    echo "This never held: $*" >&2
    return 1
}
shows() { xdotool search --onlyvisible --name "$1"; }
is_gone() { [ ! -e "/proc/$1" ]; }
has_tables() { ls .cache/Dama/tables/{tudaf,casual}-{2v2,3v1}.table; }
is_read_out() {
    local bus
    bus=$(gdbus call --session -d org.a11y.Bus -o /org/a11y/bus -m org.a11y.Bus.GetAddress | cut -d"'" -f2)
    gdbus call -a "$bus" -d org.a11y.atspi.Registry -o /org/a11y/atspi/accessible/root \
        -m org.a11y.atspi.Accessible.GetChildren | grep /org/a11y
}
# Opens a game as a file manager would, and requires that the program $2 shows it.
double_click() {
    printf '[White "Ayşe"]\n[Black "Mehmet"]\n[GameType "30"]\n\n1. e3-e4 d6-d5 2. a3-a4 h6-h5 *\n' >"$1 oyunu.pdn"
    xdg-open "$1 oyunu.pdn"
    await shows "$1 oyunu"
    app=$(xdotool getwindowpid "$(shows "$1 oyunu")")
    test "$(readlink "/proc/$app/exe")" = "$2"
    sleep 2
    xwdtopnm Xvfb_screen0 2>/dev/null | pnmtopng >"$1.png"
}
is_in_dialog() { [[ $(xdotool getactivewindow getwindowname) != *oyunu* ]]; }
# Through the Share menu's entry of the letter $1, into the file $2, which must hold $3.
export_by() {
    xdotool windowactivate --sync "$(shows oyunu)" key --delay 500 alt+a "$1"
    await is_in_dialog
    xdotool type "$HOME/$2"
    xdotool key Return
    await grep -aq "$3" "$2"
}
quit() { kill "$app" && await is_gone "$app"; }

for language in en tr ar; do
    echo "X11, $language:"
    dama --self-check --lang $language
done

echo "Wayland:"
weston --backend=headless-backend.so --socket=check --idle-time=0 >/dev/null 2>&1 &
await test -S run/check
env -u DISPLAY WAYLAND_DISPLAY=check QT_QPA_PLATFORM=wayland dama --self-check
kill $!

echo "Sound:"
pulseaudio -n -L module-native-protocol-unix -L module-null-sink --exit-idle-time=-1 2>/dev/null &
await pactl info
parec --device=null.monitor --latency-msec=100 >heard.raw &
dama --self-check
kill $!
test "$(tr -d '\0' <heard.raw | wc -c)" -gt 1000

echo "A double click, the screen reader's bus and the unpacking of the endgame tables:"
QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1 double_click installed /usr/lib/dama/Dama
await is_read_out
await has_tables
echo "Pictures:"
export_by s diagram.svg '<svg'
export_by g game.gif GIF89a
quit

echo "The portable archive:"
mkdir 'my 100% games'
tar -xf /tmp/dama.tar.xz -C 'my 100% games'
'my 100% games/Dama/add-to-menu.sh'
double_click portable "$HOME/my 100% games/Dama/Dama"
quit
'my 100% games/Dama/add-to-menu.sh' --remove
test ! -e .local/share/applications/Dama.desktop
