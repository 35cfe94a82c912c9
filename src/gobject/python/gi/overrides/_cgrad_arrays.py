"""Turns Python's arrays and sequences into C's arrays, with no loop in Python."""

from __future__ import annotations

import array
import ctypes
from collections import deque
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from ctypes import c_bool, c_char_p, c_double, c_int, c_size_t, c_ssize_t, c_void_p
from itertools import chain
from typing import Any, NamedTuple

# The typelib has loaded it already, from wherever it is installed.
library = ctypes.CDLL("libcgrad-gobject.so.0")
library.cgrad_private_read_numbers.restype = c_bool
library.cgrad_private_make_colors.argtypes = [c_void_p, c_size_t, c_size_t, c_double, c_bool]
library.cgrad_private_make_colors.restype = None
library.cgrad_private_make_indices.argtypes = [c_void_p, c_size_t]
library.cgrad_private_make_indices.restype = c_size_t

DOUBLE = ctypes.sizeof(c_double)
PYBUF_RECORDS_RO = 0x1C
MAX_DEPTH = 8

# Fresh memory takes ten times as long to fill, so one block is kept for the next call.
MAX_SPARE = 64 << 20
spare: deque[bytearray] = deque(maxlen=1)


class Layout(NamedTuple):
    """What an item of an array is called, and how many numbers it has in C, or 0 for any."""

    noun: str
    parts: int = 0

    def accepts(self, width: int) -> bool:
        return self.parts in (0, width) or (self is COLORS and width == 3)

    def refuse(self, what: str, count: int) -> ValueError:
        parts = "3 or 4" if self is COLORS and what != "the list" else self.parts
        return ValueError(f"each {self.noun} takes {parts} numbers, but {what} has {count}")


NUMBERS = Layout("row")
COLORS = Layout("colour", 4)
INDICES = Layout("triangle", 3)
LAYOUTS = {"points": Layout("point", 2), "colors": COLORS, "indices": INDICES}


class PyBuffer(ctypes.Structure):
    """Py_buffer, which is part of Python's stable ABI."""

    _fields_ = [
        ("buf", c_void_p), ("obj", c_void_p), ("len", c_ssize_t), ("itemsize", c_ssize_t),
        ("readonly", c_int), ("ndim", c_int), ("format", c_char_p), ("shape", c_void_p),
        ("strides", c_void_p), ("suboffsets", c_void_p), ("internal", c_void_p),
    ]


def borrow(items: Any, held: ExitStack) -> PyBuffer:
    """The memory stays where it is until `held` closes."""
    buffer = PyBuffer()
    view = ctypes.py_object(memoryview(items))
    ctypes.pythonapi.PyObject_GetBuffer(view, ctypes.byref(buffer), PYBUF_RECORDS_RO)
    held.callback(ctypes.pythonapi.PyBuffer_Release, ctypes.byref(buffer))
    return buffer


def scratch(size: int, held: ExitStack) -> int:
    """Returns the address of memory that lasts until `held` closes."""
    block = bytearray()
    with suppress(IndexError):
        block = spare.pop()
    if len(block) < size:
        block = bytearray(size)
    if size <= MAX_SPARE:
        held.callback(spare.append, block)
    return int(borrow(block, held).buf)


def is_row(item: Any) -> bool:
    return isinstance(item, Iterable) and not isinstance(item, str) and getattr(item, "ndim", 1) > 0


def even_out(items: list[Any], layout: Layout) -> list[tuple[Any, ...]]:
    """The slow way with rows: it completes colours that lack alpha, or names the row at fault."""
    rows: list[tuple[Any, ...]] = []
    for index, item in enumerate(items):
        if not is_row(item):
            raise TypeError(f"{layout.noun} {index} is {item!r}, not a sequence of numbers")
        row = tuple(item)
        if layout.parts and not any(map(is_row, row)):
            if not layout.accepts(len(row)):
                raise layout.refuse(f"{layout.noun} {index}", len(row))
            row += (1.0,) * (layout.parts - len(row))
        if rows and len(row) != len(rows[0]):
            raise ValueError(f"row {index} has {len(row)} items, but row 0 has {len(rows[0])}")
        rows.append(row)
    return rows


def pack(sequence: Any, layout: Layout) -> memoryview:
    """Returns a number, or sequences nested to any depth, as doubles in rows."""
    is_number = hasattr(sequence, "__float__") and not is_row(sequence)
    items, width = [sequence] if is_number else list(sequence), 0
    for _ in range(MAX_DEPTH):
        if not items or not is_row(items[0]):
            break
        try:
            (width,) = set(map(len, items))
        except (TypeError, ValueError):
            items = even_out(items, layout)
            width = len(items[0])
        items = list(chain.from_iterable(items))
    view = memoryview(array.array("d", items))
    return view.cast("B").cast("d", (len(items) // width, width)) if items and width else view


def view_of(items: Any, layout: Layout) -> memoryview:
    try:
        return memoryview(items)
    except TypeError:
        return pack(items, layout)


def count_parts(view: memoryview, count: int, layout: Layout) -> int:
    """Returns how many numbers each item has in `view`."""
    if view.shape and view.ndim > 1 and count:
        if not layout.accepts(view.shape[-1]):
            raise layout.refuse(f"each row of shape {view.shape}", view.shape[-1])
        return view.shape[-1]
    if layout is COLORS and count == 3:
        return count
    if layout.parts and count % layout.parts:
        raise layout.refuse("the list", count)
    return layout.parts


def to_c(items: Any, layout: Layout, held: ExitStack) -> tuple[int, int]:
    """Returns the address of doubles, or of unsigned ints for indices, and their number."""
    if hasattr(items, "__array__") and not hasattr(items, "strides"):
        items = items.__array__()
    view = view_of(items, layout)
    buffer = borrow(view, held)
    count = view.nbytes // view.itemsize
    parts = count_parts(view, count, layout)
    length = count // parts * layout.parts if layout.parts else count
    mask = getattr(items, "mask", None)
    is_masked = getattr(mask, "shape", None) == view.shape

    is_ready = view.format == "d" and view.c_contiguous and count and buffer.buf % DOUBLE == 0
    if is_ready and length == count and layout is not INDICES and not is_masked:
        return buffer.buf, length

    # Never NULL, which for indices would mean every three points.
    numbers = scratch((length + 1) * DOUBLE, held)
    mask_buffer = ctypes.byref(borrow(mask, held)) if is_masked else None
    if not library.cgrad_private_read_numbers(ctypes.byref(buffer), mask_buffer, c_void_p(numbers)):
        # Such as half floats, Python objects or the other byte order.
        if not hasattr(items, "astype"):
            raise TypeError(f"an array of format {view.format!r} is not one of plain numbers")
        return to_c(items.astype("d"), layout, held)

    if layout is COLORS:
        full = 255 if view.format.endswith("B") else 1
        library.cgrad_private_make_colors(numbers, count // parts, parts, full, is_masked)
    if layout is INDICES and (index := library.cgrad_private_make_indices(numbers, count)) < count:
        number = c_double.from_address(numbers + index * DOUBLE).value
        raise ValueError(f"index {index} is {number:g}, which is not the number of a point")
    return numbers, length
