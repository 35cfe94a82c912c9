#!/bin/sh
# Each folder of src/ includes only from itself and those above it in docs/architecture.md,
# type names are unique, and tests/ has the folders of src/.
set -eu
cd "$1"
# shellcheck disable=SC2016
layers=$(sed -n 's#^| `src/\([a-z]*\)/`.*#\1#p' docs/architecture.md)
n=0 allowed=
report() {
    n=$((n + 1))
    if [ -z "$2" ]; then echo "ok $n $1"; else printf 'not ok %s %s\n# %s\n' "$n" "$1" "$2"; fi
}

report "every folder is listed" "$(find src -mindepth 1 -maxdepth 1 -type d -printf '%f\n' | grep -vxF "$layers" | xargs)"
for layer in $layers; do
    case $layer in
    export | table) allowed=$layer ;;
    gobject | gtk | cli) allowed="export|table|$layer" ;;
    *) allowed=${allowed:+$allowed|}$layer ;;
    esac
    report "$layer" "$(grep -rE '#include "[a-z.]+/' "src/$layer" | grep -vE "\"($allowed)/" | xargs -0 echo | head -n 1)"
done

# Prints the name of each type defined in a file.
types() {
    sed -nE 's/^\} (\w+);.*/\1/p; s/^typedef [^(]*\(\*(\w+)\).*/\1/p; t; s/^typedef [^(]*\<(\w+)( \(|;| __).*/\1/p' "$1"
}
report "no shared type has two definitions" "$(find include src tests -name '*.[ch]' | while read -r file; do
    types "$file" | sort -u
done | grep -E '^cg(rad)?_' | sort | uniq -d | xargs)"
report "tests mirror src" "$(cd tests && for folder in */ sources/*/; do
    case $folder in
    bench/ | fuzz/ | host/ | limits/ | package/ | support/) ;;
    *) [ -d "../src/$folder" ] || echo "$folder" ;;
    esac
done | xargs)"
echo "1..$n"
