#!/usr/bin/env python3
"""Joins GLSL files, in order, into one C string: embed.py OUTPUT NAME FILE..."""

import json
import sys
from pathlib import Path


def embed(output: Path, name: str, files: list[Path]) -> None:
    lines = [line for file in files for line in file.read_text("utf-8").splitlines(keepends=True)]
    literals = "\n".join(json.dumps(line) for line in lines)
    output.write_text(f"static const char {name}[] =\n{literals};\n", "utf-8")


if __name__ == "__main__":
    embed(Path(sys.argv[1]), sys.argv[2], [Path(name) for name in sys.argv[3:]])
