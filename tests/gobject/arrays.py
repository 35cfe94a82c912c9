"""Every kind of array gives the picture that a plain list of its numbers does."""

import array
import ctypes
import math
import subprocess
import sys
import unittest

from support import BLUE, CLEAR, GREEN, RED, Cgrad, PixelCase, pixel, red_to_blue

try:
    import numpy
except ImportError:
    numpy = None

POINTS = [(10, 10), (30, 10), (50, 10), (10, 30), (30, 30), (50, 30)]
VALUES = [0, 20, 40, 60, 80, 100]
SHADES = [red_to_blue(value / 100) for value in VALUES]


class ArrayCase(PixelCase):
    def squares(self, points=POINTS):
        return Cgrad.Source.create_markers(points, Cgrad.Marker.SQUARE, 10)

    def assert_squares(self, source, colors):
        image = source.render(None, None, 60, 40)
        for point, color in zip(POINTS, colors, strict=True):
            self.assert_pixel(*point, color, image)

    def assert_values(self, values, colors=SHADES, points=POINTS):
        source = self.squares(points)
        source.set_values(values, 0, 100, self.ramp)
        self.assert_squares(source, colors)

    def assert_colors(self, colors, expected):
        source = self.squares()
        source.set_colors(colors)
        self.assert_squares(source, expected)


class Standard(ArrayCase):
    def test_each_type(self):
        for code in "bBhHiIlLqQfd":
            self.assert_values(array.array(code, VALUES))
        self.assert_values(array.array("h", [-1] * 6), [RED] * 6)
        self.assert_values(array.array("B", [255] * 6), [BLUE] * 6)

    def test_strides_and_rows(self):
        self.assert_values(memoryview(array.array("f", VALUES[::-1]))[::-1])
        self.assert_values(memoryview(b"-" + array.array("d", VALUES).tobytes())[1:].cast("d"))
        self.assert_values((ctypes.c_float * 3 * 2)((0, 20, 40), (60, 80, 100)))
        self.assert_values([VALUES[:3], VALUES[3:]], points=[POINTS[:3], POINTS[3:]])
        self.assert_values(iter(VALUES), points=map(iter, POINTS))

    def test_long_rows(self):
        for code in "fB":
            numbers = array.array(code, [0, 0, 0, 1, 1, 0, 0, 1] * 3)
            ramp = Cgrad.Ramp.create_from_colors(numbers[:20])
            full = 255 if code == "B" else 1
            reds = [round(ramp.sample(i / 4).red * full, 6) for i in range(5)]
            self.assertEqual(reds, [0, 1, 0, 1, 0])

    def test_one_for_all(self):
        for color in (0, 1, 0), [0, 1, 0, 1], Cgrad.Color(0, 1, 0), bytes([0, 255, 0]):
            self.assert_colors(color, [GREEN] * 6)
        source = self.squares()
        source.set_sizes(4)
        image = source.render(None, None, 60, 40)
        self.assertEqual([pixel(image, x, 30)[3] for x in (51, 52)], [255, 0])

    def test_scales(self):
        source = self.squares()
        ramp = Cgrad.Ramp.create_from_colors([(1, 0, 0), (0, 1, 0), (0, 0, 1)])
        ramp.set_bands(3)
        source.set_log_values([0, 2, 20, 200, math.inf, math.nan], 1, 1000, ramp)
        source.set_nan_color((1, 1, 1))
        self.assert_squares(source, [RED, RED, GREEN, BLUE, BLUE, (255,) * 4])
        source.set_nan_color(None)
        self.assert_squares(source, [RED, RED, GREEN, BLUE, BLUE, CLEAR])

    def test_a_mistake_changes_nothing(self):
        source, ramp = self.squares(), self.ramp
        source.set_colors((0, 1, 0))
        triangles = Cgrad.Source.create_triangles
        for kind, message, call in (
            (ValueError, "row 1 has 2", lambda: source.set_values([[0] * 4, [0] * 2], 0, 1, ramp)),
            (ValueError, "the list has 5", lambda: source.set_colors([0] * 5)),
            (ValueError, "has 2", lambda: source.set_nan_color((0, 1))),
            (ValueError, "index 1 is -1", lambda: triangles(POINTS, [0, -1, 2])),
            (ValueError, "index 2 is 2.5", lambda: triangles(POINTS, [0, 1, 2.5])),
            (TypeError, "str", lambda: source.set_colors("red")),
            (TypeError, "NoneType", lambda: source.set_sizes(None)),
            (TypeError, "plain numbers", lambda: source.set_sizes(array.array("u", "5"))),
            (TypeError, "must be a Ramp", lambda: source.set_values(VALUES, 0, 1, "magma")),
            (TypeError, "must be a Source", lambda: Cgrad.Source.set_sizes(ramp, 1)),
        ):
            self.assertRaisesRegex(kind, message, call)
        self.assert_squares(source, [GREEN] * 6)

    def test_arrays_are_let_go(self):
        values = array.array("d", VALUES)
        self.assert_values(values)
        self.assertRaises(TypeError, self.squares().set_values, values, 0, 1, None)
        values.append(0)  # It cannot grow while it is borrowed.


class Alone(unittest.TestCase):
    def test_without_numpy(self):
        program = """if True:
            import array, sys, gi
            sys.modules["numpy"] = None
            gi.require_version("Cgrad", "1.0")
            from gi.repository import Cgrad
            print(*Cgrad.Ramp.create_from_colors(array.array("f", [1, 0.5, 0])).sample(0))"""
        self.assertEqual(subprocess.check_output([sys.executable, "-c", program]).split(),
                         [b"1.0", b"0.5", b"0.0", b"1.0"])


@unittest.skipUnless(numpy, "NumPy is not installed")
class NumPy(ArrayCase):
    def test_each_type(self):
        for kind in "f8", "f4", "f2", "longdouble", ">f4", ">i2", "u1", "i8", "O":
            self.assert_values(numpy.array(VALUES, kind), points=numpy.array(POINTS, kind))

    def test_layouts(self):
        table = numpy.column_stack([POINTS, VALUES]).astype("f4")
        self.assert_values(table[:, 2], points=table[:, :2])
        self.assert_values(numpy.asfortranarray(numpy.reshape(VALUES, (2, 3)), "f8"),
                           points=numpy.asfortranarray(numpy.reshape(POINTS, (2, 3, 2)), "f8"))
        records = numpy.array([(0, value) for value in VALUES], [("flag", "u1"), ("value", "f8")])
        self.assert_values(records["value"], points=list(numpy.array(POINTS)))
        self.assert_values(numpy.broadcast_to(100.0, 6), [BLUE] * 6)
        self.squares(numpy.empty((0, 2))).set_sizes(numpy.float32(3))
        with self.assertRaisesRegex(ValueError, r"shape \(2, 6\)"):
            self.squares(table[:, :2].T)

    def test_columns_of_tables(self):
        class Series:
            def __array__(self):
                return numpy.array(VALUES)

        self.assert_values(Series())

    def test_masks(self):
        holed = [*SHADES[:2], CLEAR, *SHADES[3:]]
        for kind in "f8", "i4", ">f4":
            values = numpy.ma.masked_equal(numpy.array(VALUES, kind), 40)
            self.assert_values(values, holed)
            self.assert_values(values.reshape(2, 3), holed)
            self.assertEqual(values.data[2], 40)
        self.assert_values(numpy.ma.array(VALUES))
        points = numpy.ma.array(POINTS)
        points[2, 1] = numpy.ma.masked
        self.assert_values(VALUES, holed, points)

    def test_colors(self):
        image = numpy.array([[RED, GREEN, BLUE], [BLUE, RED, (51, 0, 0, 255)]], "u1")
        expected = list(map(tuple, image.reshape(6, 4).tolist()))
        self.assert_colors(image, expected)
        self.assert_colors(image[:, :, :3] / 255, expected)
        self.assert_colors(numpy.ma.masked_equal(image[:, :, :3], 51), [*expected[:5], CLEAR])

    def test_indices(self):
        source = Cgrad.Source.create_triangles(POINTS, numpy.array([[0, 1, 3]]))
        source.set_colors((0, 1, 0))
        image = source.render(None, None, 60, 40)
        self.assertEqual([pixel(image, x, 15) for x in (15, 35)], [GREEN, CLEAR])
