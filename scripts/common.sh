# What the scripts share: installing Debian packages and configuring a build folder.
# shellcheck shell=sh

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "This needs root, and there is no sudo: $*" >&2
        return 1
    fi
}

# Installs those of the named packages that are missing, and leaves the rest as they are.
install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "Not Debian or Ubuntu, so assuming that these are installed: $*" >&2
        return
    fi

    missing=
    for package; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    echo "Installing:$missing"
    # One broken source fails the update, though the others may have all that is needed.
    as_root apt-get update -qq || true
    # shellcheck disable=SC2086
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -o DPkg::Lock::Timeout=300 --no-install-recommends $missing </dev/null
}

# Installs what the libraries, the command and the examples need, and any packages named.
install_build_packages() {
    install_missing gcc libc6-dev meson ninja-build pkg-config libcairo2-dev libglib2.0-dev \
        libpng-dev libpixman-1-dev libegl-dev libgles-dev fonts-dejavu-core \
        libgtk-4-dev libgtk-3-dev libgirepository1.0-dev python3-gi-cairo gir1.2-gtk-4.0 \
        valac gi-docgen lowdown "$@"
}

# configure SOURCE BUILD [MESON_OPTION...]
configure() {
    source_dir=$1 build_dir=$2
    shift 2
    if [ -f "$build_dir/build.ninja" ]; then
        meson configure "$build_dir" "$@"
    else
        meson setup "$build_dir" "$source_dir" "$@"
    fi
}
