#!/usr/bin/env bash
# Under Wine, on a display of its own: uses the zip as someone who has just unpacked it, then runs the test suites.
# usage: wine.sh BUILD_FOLDER CACHE [CTEST OPTION...]
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$1/windows
export WINEPREFIX=$build/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winedbg.exe,winemenubuilder.exe= LC_ALL=C.UTF-8

coproc server { exec Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1440x900x24 2>/dev/null; }
read -r -u "${server[0]}" display
export DISPLAY=:$display
trap 'wineserver --kill; kill $(jobs -p) 2>/dev/null' EXIT
wine winecfg -v win10

# says LINE COMMAND...: whatever its exit status is.
says() {
    local said
    said=$("${@:2}" 2>&1 </dev/null) || true
    grep -q -- "$1" <<<"$said" || { printf "FAIL: %s did not say '%s', but:\n%s\n" "${*:2}" "$1" "$said" && exit 1; }
}

folder="$WINEPREFIX/drive_c/día 16 雪"
rm -rf "$folder"
mkdir -p "$folder/solver"
(
    cd "$folder"
    cmake -E tar xf "$1"/glowgrid-*-windows.zip
    top=$(echo "$PWD"/glowgrid-*-windows)
    cli=(wine "$top/glowgrid-cli.exe")
    cp "$here/../data/grids/beam-ring.txt" "mi rayo 光.txt"
    says '^Part 1: 8$' "${cli[@]}" solve "mi rayo 光.txt"
    says '^glowgrid-cli: Cannot open ningún 光.txt: [^.]*\.$' "${cli[@]}" solve "ningún 光.txt"
    for ending in png svg gif; do
        "${cli[@]}" render "mi rayo 光.txt" --caption -o "光.$ending"
    done
    says '^Part 1: 8$' "${cli[@]}" solve 光.png

    cd solver
    mkdir .git
    cp "$build/tests/sample_solver.exe" "$top"/lib*.dll .
    "${cli[@]}" generate beam --size 110x110 >input.txt
    says 'Nothing was run.*--unconfined' "${cli[@]}" debug -- ./sample_solver.exe 1 none input.txt
    says '"verdict": *"agrees"' "${cli[@]}" debug --json --unconfined -- ./sample_solver.exe 1 none input.txt
    says '"verdict": *"fails"' "${cli[@]}" debug --json --unconfined -- ./sample_solver.exe 1 one-turn input.txt
    cd ..

    wine "$top/glowgrid.exe" "mi rayo 光.txt" &
    timeout 120 xdotool search --sync --onlyvisible --name '^mi rayo' >/dev/null
    wineserver --kill
)
echo "The zip works."

# Offscreen, Qt knows only the fonts of one folder. Wine hides QT_ variables that lack its prefix.
export WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu WINEQT_PLUGIN_PATH=Z:$2/prefix/plugins
export WINEQT_FORCE_STDERR_LOGGING=1
# Wine is slow to start a solver, and Qt 6.4 can count this limit for a whole class.
export QTEST_FUNCTION_TIMEOUT=3600000
WINEPATH="Z:$2/prefix/bin;Z:$2/python;Z:$(echo "$folder"/glowgrid-*-windows)" \
    ctest --test-dir "$build" --output-on-failure --no-tests=error "${@:3}"
