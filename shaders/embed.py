#!/usr/bin/env python3
"""Joins GLSL files, in order, into one C string: embed.py OUTPUT NAME FILE...

The GLSL may use three things of C's:

    #include "gpu/scene.h"          a header that has what follows
    CG_NAME, CG_NAME (cg_type_t)    the value of an enumerator or a macro
    cg_type_t (place).member        a member of the struct at that place in the scene

A swizzle of a member needs parentheses round the member. Each of these becomes a macro of
gpu/literal.h, so it is the C compiler that spells out the numbers.
"""

import re
import sys
from pathlib import Path
from typing import Iterator

FROM_C = re.compile(
    r'#include "(?P<header>.*)"'
    r"|(?P<constant>\bCG_\w+(?: \(cg_\w+_t\))?)"
    r"|(?P<type>\bcg_\w+_t) \((?P<place>[^()]*)\)\.(?P<member>\w+(?:\.\w+|\[\d\])*)"
)


def characters(text: str) -> Iterator[str]:
    return (repr(character) for character in text)


def translate(line: str, headers: list[str]) -> Iterator[str]:
    """Yields the initialisers for a line, and adds to the headers that they need."""
    done = 0
    for match in FROM_C.finditer(line):
        yield from characters(line[done:match.start()])
        done = match.end()
        if match["header"]:
            headers.append(match["header"])
        elif match["constant"]:
            yield f"CG_LITERAL_NUMBER ({match['constant']})"
        else:
            member = f"({match['type']}, {match['member']})"
            yield f"CG_LITERAL_OPEN_READ {member}"
            yield from translate(match["place"], headers)
            yield f"CG_LITERAL_CLOSE_READ {member}"
    yield from characters(line[done:])


def embed(output: Path, name: str, files: list[Path]) -> None:
    headers: list[str] = []
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    rows = [", ".join(translate(line.partition("//")[0] + "\n", headers)) for line in lines]
    if any("CG_LITERAL" in row for row in rows):
        headers.insert(0, "gpu/literal.h")
    includes = "".join(f'#include "{header}"\n' for header in headers)
    body = ",\n".join(rows)
    output.write_text(f"{includes}\nstatic const char {name}[] = {{\n{body}, 0\n}};\n", "utf-8")


if __name__ == "__main__":
    embed(Path(sys.argv[1]), sys.argv[2], [Path(name) for name in sys.argv[3:]])
