"""Runs the examples, and the Python in docs/python.md."""

import importlib.util
import runpy
import subprocess
import sys
import unittest
from pathlib import Path
from unittest import mock

import cairo
from support import ROOT, ProgramCase, code_in


class Programs(ProgramCase):
    def test_track(self):
        with mock.patch.object(sys, "argv", ["track.py"]):
            runpy.run_path(str(ROOT / "examples/python/track.py"), run_name="__main__")
        image = cairo.ImageSurface.create_from_png("python-track.png")
        # Just past straight down, the rim is three quarters of the way from gold to crimson.
        self.assert_pixel(249, 475, (228.7, 68.5, 45.1, 255), image)
        self.assertIn(b"/ShadingType", Path("python-track.pdf").read_bytes())

    @unittest.skipUnless(importlib.util.find_spec("numpy"), "NumPy is not installed")
    def test_figure(self):
        with mock.patch.object(sys, "argv", ["figure.py"]):
            runpy.run_path(str(ROOT / "examples/python/figure.py"), run_name="__main__")
        subprocess.run(["mutool", "draw", "-qo", "page.png", "python-figure.pdf"], check=True)
        page = cairo.ImageSurface.create_from_png("page.png")
        # The first band of the field's legend is RdBu's last colour.
        self.assert_pixel(30, 378, (5, 48, 97, 255), page)
        # At its start the ship makes 20 knots, which is viridis's last colour. The track is
        # vectors, whose default tolerance is 2.5 levels.
        self.assert_pixel(73, 195, (253, 231, 37, 255), page, levels=2.5)

    def test_manual(self):
        exec(code_in("python.md", "python"), {})
        image = cairo.ImageSurface.create_from_png("sweep.png")
        self.assert_pixel(250, 450, (63.6, 191.4, 0, 255), image)
