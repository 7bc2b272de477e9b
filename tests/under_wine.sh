#!/usr/bin/env bash
# Runs a command with Wine's server up, on a Windows of its own that is thrown away afterwards.
set -euo pipefail
WINEPREFIX=$(mktemp -d)
trap 'wineserver --kill; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
# Wine would otherwise offer to download .NET and a browser, add entries to the desktop's menu, and
# wait for a click after a crash.
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
export LC_ALL=C.UTF-8

# Wine's services keep the output of whatever starts them open, so that must not be a test.
wineserver --persistent
wineboot --init &>/dev/null
"$@"
