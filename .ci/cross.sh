# What the scripts for other platforms share.
# shellcheck shell=bash disable=SC2034

# The library and the command, and nothing that needs more than cairo, GLib and libpng.
core_options=(-Dwerror=true -Ddebug=false -Dexamples=false -Dgtk=disabled -Dintrospection=disabled)

# Between them these run every kernel against its reference, in every pixel format.
kernel_tests=(
    composite-write deep fills gradient-cases radial-random sweep-random stroke-cases
    triangles-random markers-random grid-random layers-cases mesh-random
)

# Emulators are slow.
export CGRAD_TEST_CASES=${CGRAD_TEST_CASES:-0,10}

# cross_setup BUILD [MESON_OPTION...]: configures a new BUILD by the cross file on standard input.
cross_setup() {
    [ ! -e "$1/build.ninja" ] || return 0
    cat >"$1/cross.ini"
    meson setup "$1" --cross-file "$1/cross.ini" "${core_options[@]}" -Doptimization=2 "${@:2}"
}

# cross_test BUILD TEST...: builds only those tests, and runs them.
cross_test() {
    ninja -C "$1" build.ninja
    meson introspect --tests "$1" |
        jq -r '.[] | select(.name | IN($ARGS.positional[])) | .cmd[-2]' --args "${@:2}" |
        xargs realpath -m --relative-to "$1" | xargs ninja -k 0 -C "$1"
    meson test -C "$1" --no-rebuild --print-errorlogs "${@:2}"
}
