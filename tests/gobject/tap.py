"""Runs a file's unittest cases and prints TAP, as the C tests do. Usage: tap.py FILE [ARG...]"""

import importlib
import sys
import unittest
from pathlib import Path

path = Path(sys.argv.pop(1))
sys.path.insert(0, str(path.parent))
suites = unittest.defaultTestLoader.loadTestsFromModule(importlib.import_module(path.stem))
cases = [case for suite in suites for case in suite]

print(f"1..{len(cases)}")
for number, case in enumerate(cases, 1):
    result = case.run()
    name = f"/{path.parent.name}/{path.stem}/{case.id().rpartition('.test_')[2]}"
    skip = "".join(f" # SKIP {reason}" for _, reason in result.skipped)
    print("ok" if result.wasSuccessful() else "not ok", number, name + skip, flush=True)
    for failed, trace in result.errors + result.failures:
        print("#", f"{failed}\n{trace}".replace("\n", "\n# "))
