"""Runs the example, and the Python in docs/python.md."""

import os
import re
import runpy
import sys
import tempfile
from pathlib import Path
from unittest import mock

import cairo
from support import PixelCase

ROOT = Path(__file__).resolve().parents[2]


class Programs(PixelCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def test_track(self):
        with mock.patch.object(sys, "argv", ["track.py"]):
            runpy.run_path(str(ROOT / "examples/python/track.py"), run_name="__main__")
        image = cairo.ImageSurface.create_from_png("python-track.png")
        # Just past straight down, the rim is three quarters of the way from gold to crimson.
        self.assert_pixel(249, 475, (228.7, 68.5, 45.1, 255), image)
        self.assertIn(b"/ShadingType", Path("python-track.pdf").read_bytes())

    def test_manual(self):
        manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
        blocks = re.findall(r"^```python\n(.*?)^```", manual, re.M | re.S)
        exec("\n".join(block for block in blocks if "Gtk" not in block), {})
        image = cairo.ImageSurface.create_from_png("sweep.png")
        self.assert_pixel(250, 450, (63.6, 191.4, 0, 255), image)
