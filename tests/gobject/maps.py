"""The named maps and their bands, beside Matplotlib's."""

import re
import unittest
from pathlib import Path

from support import Cgrad

try:
    import matplotlib
    from matplotlib.colors import ListedColormap
except ImportError:
    matplotlib = None

MANUAL = (Path(__file__).parents[2] / "docs/scales.md").read_text(encoding="utf-8")
# We keep millionths, and the places of Matplotlib's hsv have six digits.
ROUNDING = 3e-6


def listed(*kinds):
    rows = [re.search(rf"^\| {kind} \|.*\|(.*)\|$", MANUAL, re.M)[1] for kind in kinds]
    return [name + end for name in re.findall(r"`(\w+)`", "".join(rows)) for end in ("", "_r")]


@unittest.skipUnless(matplotlib, "Matplotlib is not installed")
class Maps(unittest.TestCase):
    def assert_colors(self, name, ramp, places, theirs):
        worst = max(
            abs(a - b) for i, t in enumerate(places) for a, b in zip(ramp.sample(t), theirs(i))
        )
        self.assertLess(worst, ROUNDING, name)

    def test_smooth(self):
        for name in listed("Sequential", "Diverging", "Cyclic"):
            theirs = matplotlib.colormaps[name]
            theirs = theirs if isinstance(theirs, ListedColormap) else theirs.resampled(101)
            places = [i / (theirs.N - 1) for i in range(theirs.N)]
            self.assert_colors(name, Cgrad.Ramp.parse(name), places, theirs)

    def test_categorical(self):
        for name in listed("Categorical"):
            theirs = matplotlib.colormaps[name]
            for inside in 0, 0.99:
                places = [(i + inside) / theirs.N for i in range(theirs.N)]
                self.assert_colors(name, Cgrad.Ramp.parse(name), places, theirs)

    def test_bands(self):
        for name, n in ("RdBu", 11), ("coolwarm", 4), ("YlGnBu_r", 7):
            ramp = Cgrad.Ramp.parse(name)
            ramp.set_bands(n)
            places = [(i + 0.2) / n for i in range(n)]
            self.assert_colors(name, ramp, places, matplotlib.colormaps[name].resampled(n))
