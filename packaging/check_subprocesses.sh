#!/usr/bin/env bash
# Starts the app's subprocess, on pipes as the app does. The arguments are the app's command.
set -euo pipefail
true | "$@" --online-helper | cat # it must end when its input closes
