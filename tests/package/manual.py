"""Checks that the manual's C compiles, and that the man page is whole."""

import os
import re
import shlex
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def run(*command, text=None):
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)


def as_file(code, page, line):
    """A program stands alone. A fragment gets snippet.h, and its statements get a function."""
    place = f'#line {line} "{page}"\n'
    if re.search(r"^(int )?main \(", code, re.M):
        return place + code
    head = "#include <cgrad-gtk.h>\n" * ("gtk" in code.lower()) + '#include "snippet.h"\n'
    end = max((match.end() for match in re.finditer(r"^#include.*\n", code, re.M)), default=0)
    if functions := list(re.finditer(r"^\{\n.*?^\}\n", code, re.M | re.S)):
        end = functions[-1].end()
    return f"{head}{place}{code[:end]}void fragment (void) {{ {code[end:]}}}\n"


class Manual(unittest.TestCase):
    def compile_page(self, page):
        text = page.read_text(encoding="utf-8")
        for block in re.finditer(r"^```c\n(.*?)^```", text, re.M | re.S):
            flags = run("pkg-config", "--cflags", "gtk4" if "gtk" in block[1].lower() else "cairo")
            if flags.returncode:
                self.skipTest("GTK 4 is not installed")
            result = run(
                *shlex.split(os.environ["CC"]), *shlex.split(flags.stdout), "-fsyntax-only",
                "-Wall", "-Werror", "-Wno-unused", f"-I{ROOT}/include", f"-I{ROOT}/tests/package",
                "-xc", "-", text=as_file(block[1], page, text.count("\n", 0, block.start(1)) + 1),
            )
            with self.subTest():
                self.assertEqual(result.returncode, 0, result.stderr)

    @unittest.skipUnless("MAN_PAGE" in os.environ, "the man page is not built")
    def test_man_page(self):
        page = run("groff", "-k", "-t", "-man", "-ww", "-Tutf8", "-P-cbou", os.environ["MAN_PAGE"])
        self.assertEqual(page.stderr, "")
        commands = re.findall(r"^  ([a-z-]+)  ", run(os.environ["CGRAD"], "--help").stdout, re.M)
        self.assertIn("sweep", commands)
        for command in set(commands) - {"--version"}:
            usage = run(os.environ["CGRAD"], command, "--help").stdout
            for word in [f"cgrad {command}", *re.findall(r"^  (?:-., )?(--[\w-]+)", usage, re.M)]:
                self.assertTrue(word in page.stdout, word)


for path in PAGES:
    if "```c\n" in path.read_text(encoding="utf-8"):
        setattr(Manual, f"test_c_in_{path.stem}", lambda self, page=path: self.compile_page(page))
