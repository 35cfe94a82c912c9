"""The typelib as other languages see it, without the Python module over it."""

import re
import unittest
from pathlib import Path

import gi
from gi.repository import GLib

gi.overrides.__path__ = [p for p in gi.overrides.__path__ if not Path(p, "Cgrad.py").exists()]
gi.require_version("Cgrad", "1.0")
from gi.repository import Cgrad  # noqa: E402

HERE = Path(__file__).parent


def functions():
    for info in gi.Repository.get_default().get_infos("Cgrad"):
        if isinstance(info, gi._gi.FunctionInfo):
            yield info
        elif isinstance(info, gi._gi.StructInfo):
            yield from info.get_methods()


class Typelib(unittest.TestCase):
    def test_has_every_function(self):
        header = (HERE / "../../include/cgrad.h").read_text(encoding="utf-8")
        declared = set(re.findall(r"^CGRAD_API .*?(\w+) \(", header, re.M))
        found = {re.sub("_(flat|into)$", "", info.get_symbol()) for info in functions()}
        counting = {name for name in declared if name.endswith(("_reference", "_destroy"))}
        self.assertEqual(declared - found, counting)

    def test_errors_are_statuses(self):
        ramp = Cgrad.Ramp.parse("bleu")
        self.assertEqual(ramp.status(), Cgrad.Status.PARSE_ERROR)
        self.assertIn("bleu", ramp.get_message())

    def test_incomplete_point(self):
        with self.assertRaisesRegex(GLib.Error, "the list has 3") as caught:
            Cgrad.Source.create_polyline([0, 1, 2], False)
        self.assertTrue(caught.exception.matches(Cgrad.status_quark(), Cgrad.Status.INVALID_VALUE))

    def test_nicks(self):
        self.assertEqual(Cgrad.ColorSpace.SRGB_LINEAR.value_nick, "srgb-linear")
