#!/usr/bin/env bash
# Packs both programs with Qt, its plugins, a font and every library down to the C library, so that they run
# from any folder on any Linux for the same processor.
# usage: make-archive.sh BUILD_FOLDER VERSION QT_PLUGIN_FOLDER
set -euo pipefail
shopt -s nullglob

here=$(dirname "${BASH_SOURCE[0]}")
name=glowgrid-$2-linux-$(uname -m)
top=$1/archive/$name
rm -rf "$1/archive"
cmake --install "$1" --component programs --strip --prefix "$top" >/dev/null
mkdir -p "$top"/{lib,share/fonts,share/licences}
for program in glowgrid glowgrid-cli; do
    mv "$top/bin/$program" "$top/lib/"
    install -m 755 "$here/launcher.sh" "$top/bin/$program"
done

plugins=()
for plugin in "$3"/{platforms/libq{xcb,offscreen}.so,platforms/libqwayland{,-generic}.so,imageformats/libq{svg,jpeg,gif}.so} \
    "$3"/{iconengines/*,platforminputcontexts/*compose*,wayland-shell-integration/*xdg*,wayland-decoration-client/*}; do
    [[ -f $plugin ]] || continue
    plugins+=("$plugin")
    install -D "$plugin" "$top/plugins/${plugin#"$3"/}"
done
printf '[Paths]\nPrefix=..\nPlugins=plugins\n' >"$top/lib/qt.conf"

# bundle FILE DESTINATION: with the licence of the Debian package that it comes from, if it does.
bundle() {
    local package
    cp -L "$1" "$2"
    package=$(dpkg-query -S "*/$(basename "$(readlink -f "$1")")" 2>/dev/null | sed -n '1s/:.*//p') || return 0
    [[ ! -f /usr/share/doc/$package/copyright ]] || cp "/usr/share/doc/$package/copyright" "$top/share/licences/$package"
}

linked=$(ldd "$1"/bin/glowgrid{,-cli} "${plugins[@]}")
while read -r library; do
    bundle "$library" "$top/lib/"
done < <(sed -n 's/.* => \(\/.*\) (0x.*/\1/p' <<<"$linked" | sort -u)
bundle "$(sed -n 's/^\t\(\/.*ld-[^ ]*\) (0x.*/\1/p' <<<"$linked" | sed -n 1p)" "$top/lib/loader"

for font in 'DejaVu Sans' 'DejaVu Sans:bold' 'DejaVu Sans Mono'; do
    bundle "$(fc-match --format '%{file}' "$font")" "$top/share/fonts/"
done
cp "$here/fonts.conf" "$top/share/fonts/"

tar -C "$1/archive" --owner=0 --group=0 -czf "$1/$name.tar.gz" "$name"
echo "$1/$name.tar.gz"
