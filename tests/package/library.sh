#!/bin/bash
# Checks what the shared library exports and links. Usage: library.sh LIBRARY HEADER SYMBOLS
set -euo pipefail
export LC_ALL=C
library=$1 header=$2 symbols=$3

# report NUMBER NAME FAULTS: passes if there are none.
report() {
    if [ -z "$3" ]; then
        echo "ok $1 /package/$2"
    else
        echo "not ok $1 /package/$2"
        echo "# ${3//$'\n'/$'\n'# }"
    fi
}

# Comments write a function's name with no space before the parenthesis; declarations have one.
declared=$(
    sed -E 's/G_DECLARE_FINAL_TYPE \(\w+, (\w+),/\1_get_type (/' "$header" |
        grep -oP '\bcgrad_\w+(?= \((?!\*))' | sort -u
)
# The linker adds three of its own when a dependency exports them. Private ones are for our Python.
exported=$(
    nm --dynamic --defined-only --format=just-symbols "$library" |
        grep -vxE '__bss_start|_edata|_end|cgrad_private_\w+' | sort
)
needed=$(readelf --dynamic "$library" | grep NEEDED)

echo 1..3
report 1 exports-what-the-header-declares \
    "$(diff --unchanged-line-format= --old-line-format='not exported: %L' \
        --new-line-format='not declared: %L' <(echo "$declared") <(echo "$exported") || true)"
report 2 exports-the-listed-symbols "$(diff "$symbols" <(echo "$exported") || true)"
report 3 runs-without-egl "$(grep -E 'lib(EGL|GL|OpenGL|epoxy)' <<<"$needed" || true)"
