"""Calls the functions that take arrays through ctypes, since PyGObject boxes every number."""

from __future__ import annotations

import ctypes
import operator
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from gi.repository import GObject

from ._cgrad_arrays import LAYOUTS, NUMBERS, library, to_c

LENGTHS = ("n", "n_indices")
INTEGERS = {"gint32": ctypes.c_int32, "guint32": ctypes.c_uint32, "guint64": ctypes.c_uint64}


class GError(ctypes.Structure):
    _fields_ = [("domain", ctypes.c_uint32), ("code", ctypes.c_int), ("message", ctypes.c_char_p)]


def pass_integer(name: str, value: Any, c_type: Any) -> Any:
    result = c_type(operator.index(value))
    if result.value != value:
        raise ValueError(f"{name} cannot be {value}")
    return result


def pass_object(name: str, value: Any, gtype: Any, held: ExitStack) -> Any:
    if not isinstance(value, gtype.pytype):
        raise TypeError(f"{name} must be a {gtype.pytype.__name__}, not {type(value).__name__}")
    holder = GObject.Value(gtype, value)
    held.callback(holder.unset)
    return ctypes.c_void_p(holder.peek_pointer())


def pass_argument(argument: Any, value: Any, held: ExitStack) -> list[Any]:
    """An array comes with its length."""
    name, kind = argument.get_name(), argument.get_type()
    tag = kind.get_tag_as_string()
    if tag == "array":
        is_null = value is None and argument.may_be_null()
        address, length = (0, 0) if is_null else to_c(value, LAYOUTS.get(name, NUMBERS), held)
        return [ctypes.c_void_p(address), ctypes.c_size_t(length)]
    if tag == "gdouble":
        return [ctypes.c_double(value)]
    if tag == "gboolean":
        return [ctypes.c_int(bool(value))]
    if tag == "utf8":
        return [str.encode(value)]
    if tag in INTEGERS:
        return [pass_integer(name, value, INTEGERS[tag])]
    gtype = kind.get_interface().get_g_type()
    if gtype.is_a(GObject.TYPE_ENUM):
        return [pass_integer(name, value, ctypes.c_int)]
    return [pass_object(name, value, gtype, held)]


def adopt(address: int, gtype: Any) -> Any:
    """Returns the Python object for a new reference."""
    holder = GObject.Value(gtype)
    holder.take_boxed(address)
    made = holder.get_boxed()
    holder.unset()
    return made


def takes_arrays(info: Any) -> bool:
    return any(each.get_type().get_tag_as_string() == "array" for each in info.get_arguments())


def bind(info: Any, gtype: Any) -> Callable[..., Any]:
    """Returns a stand-in for a constructor or setter of `gtype`."""
    function = library[info.get_symbol()]
    function.restype = ctypes.c_void_p if info.is_constructor() else None
    arguments = [each for each in info.get_arguments() if each.get_name() not in LENGTHS]

    def call(*values: Any) -> Any:
        error = ctypes.POINTER(GError)()
        with ExitStack() as held:
            passed = [pass_object("self", values[0], gtype, held)] if info.is_method() else []
            for argument, value in zip(arguments, values[info.is_method():]):
                passed += pass_argument(argument, value, held)
            if info.can_throw_gerror():
                passed.append(ctypes.byref(error))
            address = function(*passed)
        if error:
            message = error.contents.message.decode()
            library.g_error_free(error)
            raise ValueError(message)
        return adopt(address, gtype) if info.is_constructor() else None

    return call
