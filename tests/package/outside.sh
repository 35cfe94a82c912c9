#!/bin/bash
# Builds and runs a user's program against the last commit. cmake uses what tarball installs.
# Usage: outside.sh tarball|cmake|subproject ABSOLUTE_SCRATCH_FOLDER
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
program=$root/tests/package/outside
prefix=$2/prefix
mkdir -p "$2"
cd "$2"

quick=(--buildtype=plain -Dtests=false -Dexamples=false)

use_installed() {
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig LD_LIBRARY_PATH=$prefix/lib
}

check_installed_bindings() {
    local module
    module=$(find "$prefix" -path '*/gi/overrides/Cgrad.py')
    GI_TYPELIB_PATH=$prefix/lib/girepository-1.0 PYTHONPATH=${module%/gi/*} \
        /usr/bin/python3 "$root/examples/python/track.py"
    test -s "$prefix/lib/girepository-1.0/CgradGtk-1.0.typelib"

    read -ra flags < <(pkg-config --cflags --libs cgrad-gtk4 cgrad-gobject)
    printf '%s\n' '#include <cgrad-gobject.h>' '#include <cgrad-gtk.h>' \
        'int main (void) { return !CGRAD_GTK_TYPE_PIE || !CGRAD_TYPE_RAMP; }' |
        cc -x c - "${flags[@]}" -o types
    ./types
}

from_tarball() {
    # meson dist refuses a tree with changes, which a clone never has.
    git clone -q "$root" clone
    meson setup dist clone "${quick[@]}" -Dgtk=disabled -Dintrospection=disabled
    meson dist -C dist --no-tests --formats gztar
    tar -xf dist/meson-dist/cgrad-*.tar.gz --one-top-level=source --strip-components=1
    meson setup build source "${quick[@]}" --prefix="$prefix" --libdir=lib \
        -Dgtk=enabled -Dintrospection=enabled
    meson install -C build --quiet

    use_installed
    read -ra flags < <(pkg-config --cflags --libs cgrad)
    cc "$program/main.c" "${flags[@]}" -o outside
    ./outside
    readelf --dynamic outside | grep -F '[libcgrad.so.0]'
    "$prefix/bin/cgrad" sweep --ramp 'lime, red' -o out.png
    test -s "$prefix/share/man/man1/cgrad.1"
    check_installed_bindings
}

from_cmake() {
    use_installed
    cmake -G Ninja -S "$program" -B cmake
    cmake --build cmake
    cmake/outside
}

# Also shows that the core builds without GTK or introspection.
from_subproject() {
    cp -r "$program" parent
    mkdir parent/subprojects
    printf '%s\n' '[wrap-git]' "url = file://$root" "revision = $(git -C "$root" rev-parse HEAD)" \
        '[provide]' 'dependency_names = cgrad' >parent/subprojects/cgrad.wrap
    meson setup parent/build parent --buildtype=plain --force-fallback-for=cgrad \
        -Dcgrad:gtk=disabled -Dcgrad:introspection=disabled
    ninja -C parent/build outside
    parent/build/outside
    test ! -e parent/build/subprojects/cgrad/src/gobject
}

"from_$1"
