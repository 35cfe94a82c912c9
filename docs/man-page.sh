#!/bin/sh
# Prints the command's manual as a man page. Usage: man-page.sh LOWDOWN docs/command.md VERSION
set -eu

# No hyphenation, and dashes and quotes as they are typed, so that commands can be pasted.
cat <<END
'\\" t
.\\" -*- coding: utf-8 -*-
.TH CGRAD 1 "" "cgrad $3" "User Commands"
.nr HY 0
.nh
.ad l
.char - \\-
.char ' \\[aq]
.ftr C B
.SH NAME
cgrad \\- draw exact gradients with cairo
.SH SYNOPSIS
.B cgrad
.I COMMAND
.RI [ OPTION ...]
END

# Tables of options, and those of two columns, become lists, which suit any width of terminal.
sed -E '
    1s/.*/## Description/
    /^!\[/d
    /^## [^`]+$/y/abcdefghijklmnopqrstuvwxyz/ABCDEFGHIJKLMNOPQRSTUVWXYZ/
    s/\[([^]]+)\]\(#[^)]*\)/\1/g
    s/\[([^]]+)\]\(([a-z-]+\.md)[^)]*\)/\1 (docs\/\2)/g
    /^\| Option \| Default \|/,/^$/ {
        s/^\| (.+) \| required \| (.+) \|$/| \1 | \2. Required |/
        s/^\| (.+) \| (.+) \| (.+) \|$/| \1 | \3. Default: \2 |/
        /^\|-/d
    }
    /^\| [A-Z][a-z]+ \| (Meaning.*|What it does|Spellings) \|$|^\|-+\|-+\|$/d
    s/^\| ([^|]+) \| ([^|]+) \|$/\1\
: \2.\
/
' "$2" | "$1" -Tman --out-no-smarty --parse-no-metadata -m shiftheadinglevelby=-1
