"""Repeats the drawing tests and watches the heap. Meson's MALLOC_PERTURB_ spoils freed memory."""

import ctypes
import gc
import unittest

import arrays
import drawing

ROUNDS = 100
# The least that malloc hands out is 32 bytes, so one block lost each round goes past this.
ALLOWED_GROWTH = 16 * ROUNDS


class MallocInfo(ctypes.Structure):
    _fields_ = [("counts", ctypes.c_size_t * 10)]


def bytes_in_use():
    gc.collect()
    mallinfo2 = ctypes.CDLL(None).mallinfo2
    mallinfo2.restype = MallocInfo
    counts = mallinfo2().counts
    mapped, allocated = counts[4], counts[7]
    return mapped + allocated


class Memory(unittest.TestCase):
    def growth(self, case):
        before = bytes_in_use()
        for _ in range(ROUNDS):
            suite = unittest.defaultTestLoader.loadTestsFromTestCase(case)
            result = suite.run(unittest.TestResult())
            self.assertEqual(result.errors + result.failures, [])
        return bytes_in_use() - before

    def assert_steady(self, case):
        """Caches fill up at first, but a leak shows every time."""
        growths = []
        while len(growths) < 5 and min(growths, default=ALLOWED_GROWTH) >= ALLOWED_GROWTH:
            growths.append(self.growth(case))
        self.assertLess(min(growths), ALLOWED_GROWTH, growths)

    def test_ramps(self):
        self.assert_steady(drawing.Ramps)

    def test_gradients(self):
        self.assert_steady(drawing.Gradients)

    def test_strokes(self):
        self.assert_steady(drawing.Strokes)

    def test_shapes(self):
        self.assert_steady(drawing.Shapes)

    def test_arrays(self):
        self.assert_steady(arrays.Standard)

    def test_options(self):
        self.assert_steady(drawing.Options)

    def test_errors(self):
        self.assert_steady(drawing.Errors)
