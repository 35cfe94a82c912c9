#!/bin/bash
# Checks the DLL, the header and the command, for .ci/windows, which sets Wine up.
# Usage: windows.sh BUILD LIBRARIES
set -euo pipefail
build=$1 libraries=$2
here=$(cd "$(dirname "$0")" && pwd)
includes=("-I$here/../../include" "-I$libraries/include/cairo")
target=x86_64-w64-mingw32

exports_only_the_api() {
    $target-objdump -p "$build"/src/libcgrad-*.dll | tr -d '\r' |
        sed -n '/Name Pointer\] Table/,/^$/s/^\t\[.*\] //p' | diff "$here/cgrad.symbols" -
}

# See src/simd/meson.build. This reaches the instruction sets that the processor lacks.
has_no_aligned_vector_moves() {
    $target-objdump -d "$build"/src/libcgrad-*.dll >code.txt
    grep -q '%zmm' code.txt
    (! grep -m 3 -E 'vmov(ap[sd]|dqa[0-9]*) .*(%[yz]mm.*\(|\).*%[yz]mm)' code.txt)
}

header_follows_windows_h() {
    $target-gcc -fsyntax-only -std=c99 -pedantic-errors -Wall -Werror "${includes[@]}" \
        -include windows.h "$here/header.c"
}

# clang stands in for MSVC, less the attributes that only it would accept.
serves_msvc_programs() {
    for language in /TC /TP; do
        clang --driver-mode=cl --target=x86_64-pc-windows-msvc /W4 /WX /GS- /Zl /c $language \
            '-D__attribute__(x)=not_in_msvc' "${includes[@]}" /Fomsvc.obj -- "$here/msvc.c"
        lld-link /entry:start /subsystem:console msvc.obj "$build/src/libcgrad.dll.a" \
            "$libraries/lib/cairo.lib"
        wine msvc.exe
    done
}

cgrad() {
    wine "$build/src/cli/cgrad.exe" "$@"
}

sweep() {
    cgrad sweep --size 64x64 --ramp "$@"
}

# A PNG starts with line ends, which a stream in text mode would change.
writes_and_replaces_files() {
    sweep 'red, blue' -o 'π 色.png'
    sweep 'red, lime' -o 'π 色.png'
    sweep 'red, lime' -o - | cmp - 'π 色.png'
    [ "$(ls -A)" = 'π 色.png' ]
}

reads_files() {
    echo 'M 0 0 L 40 40' >'色.txt'
    cgrad stroke '色.txt' --along 'red, blue' -o file.png
    cgrad stroke - --along 'red, blue' -o - <'色.txt' | cmp - file.png
}

# refuses WORDS COMMAND...
refuses() {
    if "${@:2}" 2>message.txt; then return 1; fi
    grep "$1" message.txt
}

names_what_it_cannot_do() {
    refuses 'No such file' sweep 'red, blue' -o nowhere/out.png
    mkdir folder.png
    refuses 'Is a directory' sweep 'red, blue' -o folder.png
    refuses 'libEGL.dll' sweep 'red, blue' --backend gpu -o gpu.png

    echo old >locked.png
    chmod a-w locked.png
    refuses 'Permission denied' sweep 'red, blue' -o locked.png
    [ "$(cat locked.png)" = old ]
}

for check in exports_only_the_api has_no_aligned_vector_moves header_follows_windows_h \
    serves_msvc_programs writes_and_replaces_files reads_files names_what_it_cannot_do; do
    echo "${check//_/ }"
    rm -rf "$build/scratch"
    mkdir "$build/scratch"
    cd "$build/scratch"
    $check
    cd ..
done
echo "All passed."
