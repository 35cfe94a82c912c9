"""Checks the headers' comments, as the scanner read them, for what bindings and readers need."""

import re
import sys
import unittest
from xml.etree import ElementTree

from support import BUILT, ROOT, exported

CORE = "{http://www.gtk.org/introspection/core/1.0}"
C = "{http://www.gtk.org/introspection/c/1.0}"

GIRS = sys.argv[1:]
FUNCTIONS = {
    node.get(C + "identifier"): node
    for name in GIRS
    for node in ElementTree.parse(BUILT / name).iter()
    if node.tag in (CORE + "function", CORE + "method", CORE + "constructor")
}


def parameters(function):
    return function.findall(f"{CORE}parameters/*")


def c_type(parameter):
    return next(node.get(C + "type") for node in parameter if node.get(C + "type"))


class Annotations(unittest.TestCase):
    def assert_none(self, is_fault):
        self.assertEqual([name for name, node in FUNCTIONS.items() if is_fault(name, node)], [])

    def test_every_function_is_there(self):
        names = exported("cgrad", "cgrad-gobject", *["cgrad-gtk"] * (len(GIRS) > 1))
        self.assertEqual({n for n in names if not n.endswith("_get_type")}, set(FUNCTIONS))

    def test_functions_are_described(self):
        self.assert_none(lambda _, node: node.find(CORE + "doc") is None
                         and node.find(f"{CORE}return-value/{CORE}doc") is None)

    def test_parameters_are_described(self):
        self.assert_none(lambda _, node: None in [p.find(CORE + "doc") for p in parameters(node)])

    def test_only_counting_is_hidden(self):
        self.assert_none(lambda name, node: node.get("introspectable") == "0"
                         and not node.get("shadowed-by")
                         and not name.endswith(("_reference", "_destroy")))

    def test_booleans(self):
        self.assert_none(lambda _, node: any(
            each.get(C + "type") == "cairo_bool_t" and each.get("name") != "gboolean"
            for each in node.iter(CORE + "type")))

    def test_arrays(self):
        """The scanner takes a pointer with no annotation for a single item."""
        arrays = ("const double*", "const unsigned*", "const cgrad_point_t*")
        self.assert_none(lambda _, node: any(
            c_type(p) in arrays and p.find(CORE + "array") is None for p in parameters(node)))

    def test_arrays_of_structures_have_flat_twins(self):
        self.assert_none(lambda name, node: f"{name}_flat" not in FUNCTIONS and any(
            p.find(f"{CORE}array/{CORE}type[@name='{item}']") is not None
            for p in parameters(node) for item in ("Point", "Color")))

    def test_what_gjs_refuses_has_a_twin(self):
        refused = {
            name for name, function in FUNCTIONS.items() for each in function.iter(CORE + "type")
            if each.get("name") in ("cairo.Matrix", "cairo.Pattern", "cairo.Path")
        }
        manual = (ROOT / "docs/languages.md").read_text(encoding="utf-8")
        rows = re.findall(r"^\| (`cgrad_.*`) \| `[\w.]+\.(\w+)\(", manual.split("\n### ")[1], re.M)
        self.assertEqual({name for row in rows for name in re.findall(r"\w+", row[0])}, refused)
        self.assertLessEqual({row[1] for row in rows}, {f.get("name") for f in FUNCTIONS.values()})
