import os
import re
import tempfile
import unittest
from pathlib import Path

import cairo
import gi

gi.require_version("Cgrad", "1.0")
from gi.repository import Cgrad  # noqa: E402

ROOT = Path(__file__).resolve().parents[2]
BUILT = Path(os.environ["GI_TYPELIB_PATH"].split(os.pathsep)[0])
RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def canvas(size=100):
    return cairo.Context(cairo.ImageSurface(cairo.FORMAT_ARGB32, size, size))


def pixel(surface, x, y):
    """Premultiplied red, green, blue and alpha."""
    surface.flush()
    word = surface.get_data().cast("I")[y * surface.get_stride() // 4 + x]
    return tuple(word >> shift & 255 for shift in (16, 8, 0, 24))


def red_to_blue(t):
    return (255 * (1 - t), 0, 255 * t, 255)


def exported(*libraries):
    lists = [ROOT / f"tests/package/{library}.symbols" for library in libraries]
    return {name for path in lists for name in path.read_text(encoding="utf-8").split()}


def code_in(page, language):
    """Joins a page's blocks of code, but for those that need a display."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    blocks = re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)
    return "\n".join(block for block in blocks if "Gtk" not in block)


class PixelCase(unittest.TestCase):
    def setUp(self):
        self.cr = canvas()
        self.ramp = Cgrad.Ramp.parse("red, blue")

    def assert_pixel(self, x, y, expected, surface=None, levels=1):
        """Allows the one level that cgrad promises for pixels."""
        found = pixel(surface or self.cr.get_target(), x, y)
        error = max(abs(a - b) for a, b in zip(found, expected))
        self.assertLessEqual(error, levels, (found, expected))


class ProgramCase(PixelCase):
    """Runs in an empty folder."""

    def setUp(self):
        super().setUp()
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
