#!/bin/sh
# Starts the program of this name with the archive's own loader and libraries. The library path is given to
# the loader alone, so the solvers that Glowgrid runs never see it.
self=$(readlink -f "$0")
top=${self%/*/*}
[ -e /etc/fonts/fonts.conf ] || export FONTCONFIG_FILE="$top/share/fonts/fonts.conf"
exec "$top/lib/loader" --library-path "$top/lib" "$top/lib/${self##*/}" "$@"
