#!/usr/bin/env python3
"""Prints the command's manual as a man page. Usage: man-page.py docs/command.md VERSION"""

import re
import sys
from pathlib import Path

# A block is fenced code, or else the lines up to a blank one.
BLOCK = re.compile(r"^```.*?^```$|^[^\n]+(?:\n[^\n]+)*", re.M | re.S)
HEAD = """.TH CGRAD 1 "" "cgrad {version}" "User Commands"
.nr HY 0
.nh
.ad l
.SH NAME
cgrad \\- draw exact gradients with cairo
.SH SYNOPSIS
.B cgrad
.I COMMAND
.RI [ OPTION ...]"""


def escape(text: str) -> str:
    """Keeps every character as it is typed, so that commands can be pasted."""
    names = {"\\": "\\e", "-": "\\-", "'": "\\(aq", '"': "\\(dq", "^": "\\(ha", "~": "\\(ti"}
    text = "".join(names.get(c, c if c.isascii() else f"\\[u{ord(c):04X}]") for c in text)
    return re.sub(r"^\.", r"\\&.", text, flags=re.M)


def inline(text: str) -> str:
    text = re.sub(r"\[([^\]]+)\]\(#[^)]*\)", r"\1", text)
    text = re.sub(r"\[([^\]]+)\]\(([\w-]+\.md)[^)]*\)", r"\1 (docs/\2)", text)
    return re.sub(r"`([^`]+)`", r"\\fB\1\\fR", escape(re.sub(r"\n +", "\n", text)))


def table(text: str) -> str:
    """Makes a list, tagged by the first column, which suits any width of terminal."""
    head, _, *rows = (re.split(r" *(?<!\\)\| *", line)[1:-1] for line in text.split("\n"))
    items = []
    for tag, *cells in rows:
        if len(cells) == 1:
            sentences = cells
        else:
            named = dict(zip(head[1:], cells))
            sentences = [named.pop("Meaning")] if "Meaning" in named else []
            sentences += [
                "Required" if cell == "required" else f"{name}: {cell}"
                for name, cell in named.items()
            ]
        items.append(f".TP\n{inline(tag)}\n{inline('. '.join(sentences))}.")
    return "\n".join(items)


def convert(block: str) -> str:
    if block.startswith("```"):
        code = "\n".join(block.split("\n")[1:-1])
        return f".PP\n.RS 4\n.EX\n{escape(code)}\n.EE\n.RE"
    if block.startswith("# "):
        return ".SH DESCRIPTION"
    if heading := re.match(r"(##+) (.*)", block):
        title = heading[2].replace("`", "")
        return f".SH {escape(title.upper())}" if heading[1] == "##" else f".SS {escape(title)}"
    if block.startswith("|"):
        return table(block)
    if block.startswith("- "):
        return "\n".join(f".IP \\(bu 2\n{inline(item)}" for item in block[2:].split("\n- "))
    return f".PP\n{inline(block)}"


print(HEAD.format(version=sys.argv[2]))
for part in BLOCK.findall(Path(sys.argv[1]).read_text(encoding="utf-8")):
    if not part.startswith("!["):
        print(convert(part))
