#!/usr/bin/env python3
"""Copies the first block of C out of a page of the manual. Usage: opening.py PAGE OUTPUT"""

import sys
from pathlib import Path

text: str = Path(sys.argv[1]).read_text(encoding="utf-8")
Path(sys.argv[2]).write_text(text.split("```c\n", 1)[1].split("```", 1)[0], encoding="utf-8")
