#!/usr/bin/env bash
# Starts both helper processes of the app, whose command is the arguments, on pipes as the app does.
set -euo pipefail
mkdir -p build
work=$(mktemp -d build/helpers.XXXXXX) # relative, which a Windows program understands too
trap 'rm -rf "$work"' EXIT
export DAMA_TABLES=$work

for helper in --online-helper --tables-helper; do
    true | "$@" $helper | cat # it must end when its input closes
done

# An order goes in, and progress comes out.
is_built() { grep -qs '^1000' "$work/progress"; }
{
    echo 2
    for _ in {1..300}; do is_built || sleep 0.2; done
} | "$@" --tables-helper | cat >"$work/progress"
is_built
