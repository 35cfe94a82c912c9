#!/usr/bin/env python3
"""Prints the API reference. Usage: scripts/api-reference.py > docs/api.md"""

import re
from pathlib import Path

INCLUDE = Path(__file__).resolve().parent.parent / "include"
HEADERS = ["cgrad.h", "cgrad-gobject.h", "cgrad-gtk.h"]
# A comment at the margin, and the declaration that follows it directly.
ENTRY = re.compile(r"^/\*(\*?)(.*?)\*/\n((?:(?!/\*|#)[^\n]+\n)*)", re.M | re.S)


def prose(comment: str) -> str:
    return re.sub(r"^ \* ?", "", comment, flags=re.M).strip()


def from_gtk_doc(text: str) -> str:
    """Drops the name and the annotations, and makes a list of the parameters."""
    text = re.sub(r"\A\w+:.*\n", "", text)
    annotations = r": ((?:\([^()]*\) ?)+):"
    text = re.sub(annotations, lambda m: ":" + " (may be NULL)" * ("nullable" in m[1]), text)
    text = re.sub(r"^@(\w+):", r"- `\1`:", text, flags=re.M)
    return re.sub(r"(?<![\w`])[@%#](\w+)", r"`\1`", text).strip()


def declaration(text: str, code: str) -> str:
    if gtk_doc := re.match(r"(\w+):.*\n", text):
        name, text = gtk_doc[1], from_gtk_doc(text)
    else:
        name = re.findall(r"(\w+)(?: \(|;\n\Z)", code)[0]
    if code.startswith("CGRAD_API "):
        code = re.sub(r"^(CGRAD_API | {10})", "", code, flags=re.M)
    return f"#### `{name}`\n\n```c\n{code}```\n\n{text}"


def describe(header: str) -> list[str]:
    parts = [f"## `{header}`"]
    for is_doc, comment, code in ENTRY.findall((INCLUDE / header).read_text(encoding="utf-8")):
        text = prose(comment)
        if is_doc:
            parts.append(declaration(text, code))
        else:
            parts.append(re.sub(r"\A(.*?) -{3,}", r"### \1", text))
    return parts


print("# API reference\n\n`scripts/api-reference.py` writes this page from the headers.")
for file_name in HEADERS:
    print("", *("\n\n".join(describe(file_name)).split("\n")), sep="\n")
