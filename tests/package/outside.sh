#!/bin/bash
# Builds and runs a user's program against the last commit. cmake and release use what tarball
# installs.
# Usage: outside.sh tarball|cmake|release|subproject|static ABSOLUTE_SCRATCH_FOLDER
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
program=$root/tests/package/outside
prefix=$2/prefix
mkdir -p "$2"
cd "$2"

release=57ee498
quick=(--buildtype=plain -Dtests=false -Dexamples=false)

use_installed() {
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig LD_LIBRARY_PATH=$prefix/lib
}

use_installed_bindings() {
    local module
    module=$(find "$prefix" -path '*/gi/overrides/Cgrad.py')
    export GI_TYPELIB_PATH=$prefix/lib/girepository-1.0 PYTHONPATH=${module%/gi/*}
}

check_installed_bindings() {
    use_installed_bindings
    /usr/bin/python3 "$root/examples/python/track.py"
    test -s "$prefix/lib/girepository-1.0/CgradGtk-1.0.typelib"

    read -ra flags < <(pkg-config --cflags --libs cgrad-gtk4 cgrad-gobject)
    printf '%s\n' '#include <cgrad-gobject.h>' '#include <cgrad-gtk.h>' \
        'int main (void) { return !CGRAD_GTK_TYPE_PIE || !CGRAD_TYPE_RAMP; }' |
        cc -x c - "${flags[@]}" -o types
    ./types

    XDG_DATA_DIRS=$prefix/share:/usr/share valac --pkg cgrad-gtk4 -X -lm -X -w \
        "$root/examples/vala/dial.vala"
    ./dial
    gjs -m "$root/examples/javascript/planet.js"
    test -s "$prefix/share/doc/cgrad/cgrad-gtk4/index.html"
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

# Links every object of every library into one program, so that a name defined twice is an error.
from_static() {
    git clone -q "$root" static-source
    meson setup static static-source "${quick[@]}" --default-library=static \
        --prefix="$PWD/static-prefix" --libdir=lib -Dgtk=enabled
    meson install -C static --quiet
    static-prefix/bin/cgrad sweep --ramp 'lime, red' -o static.png

    export PKG_CONFIG_PATH=$PWD/static-prefix/lib/pkgconfig
    if pkg-config --static --libs cgrad | grep -E -- '-l(EGL|GLES)'; then return 1; fi
    read -ra flags < <(pkg-config --cflags --libs cgrad-gtk4)
    cc "$program/main.c" -Wl,--whole-archive static-prefix/lib/libcgrad*.a -Wl,--no-whole-archive \
        "${flags[@]}" -o whole
    ./whole
    read -ra flags < <(pkg-config --cflags --libs cgrad)
    cc "$program/main.c" "${flags[@]}" -o alone
    ./alone
    if readelf --dynamic alone | grep -E 'lib(cgrad|EGL)'; then return 1; fi
}

# A window's program passes if it is still running after some seconds, with no critical warning.
run_window() {
    local status=0
    G_DEBUG=fatal-criticals GTK_A11Y=none xvfb-run -a timeout 4 "$@" || status=$?
    ((status == 124))
}

# The examples of the last release stand for the programs that follow its manual.
from_release() {
    use_installed
    mkdir release
    git -C "$root" archive "$release" examples shaders/embed.py | tar -x -C release
    cp "$root/tests/package/release.build" release/meson.build
    meson setup release/build release --buildtype=plain
    ninja -C release/build all pictures
    for name in minimal cgrad-demo gtk3; do
        run_window "release/build/examples/gtk/$name"
    done

    use_installed_bindings
    /usr/bin/python3 release/examples/python/track.py release
    run_window /usr/bin/python3 release/examples/python/dashboard.py
}

"from_$1"
