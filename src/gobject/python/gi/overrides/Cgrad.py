"""Makes cgrad at home in Python: failures raise, as in pycairo, and points may be tuples."""

from __future__ import annotations

import inspect
import operator
from collections.abc import Callable, Iterator
from numbers import Number
from typing import Any

import cairo
from gi.module import get_introspection_module

Cgrad = get_introspection_module("Cgrad")
Cgrad.status_quark()  # Loads the library, which the next module needs.

from ._cgrad_calls import LENGTHS, bind, takes_arrays  # noqa: E402

Function = Callable[..., Any]
Check = Callable[[Any, Any], None]

__all__ = ["Error"]


class Error(Exception):
    """A failure of cgrad. Its text names the cause, and `status` is its Cgrad.Status."""

    def __init__(self, message: str, status: Any = None) -> None:
        super().__init__(message)
        self.status = status


# When PyGObject 3.42 refuses an argument, it frees the cairo objects before it, which it does not
# own. So the arguments that follow one are checked here first.
NONE: type = type(None)
KINDS: dict[str, tuple[type, ...]] = {
    "source": (Cgrad.Source,),
    "ramp": (Cgrad.Ramp,),
    "matrix": (cairo.Matrix, NONE),
    "options": (Cgrad.Options, NONE),
    **dict.fromkeys(["along", "across"], (Cgrad.Ramp, NONE)),
}
INT_MAX = 2**31 - 1
INTEGERS = {
    "extend": range(cairo.EXTEND_PAD + 1),
    "rule": range(cairo.FILL_RULE_EVEN_ODD + 1),
    **dict.fromkeys(["width", "height"], range(-INT_MAX, INT_MAX + 1)),
}
CAIRO_ARGUMENTS = {"cr", "matrix", "path", "pattern", "surface"}


def vet(name: str, value: Any) -> Any:
    if name in INTEGERS:
        if operator.index(value) not in INTEGERS[name]:
            raise ValueError(f"{name} cannot be {value}")
        return operator.index(value)
    kinds = KINDS.get(name, (Number,))
    if not isinstance(value, kinds):
        raise TypeError(f"{name} must be a {kinds[0].__name__}, not {type(value).__name__}")
    return value if name in KINDS else float(value)


def to_color(color: Any) -> Any:
    parts = tuple(color)
    if len(parts) not in (3, 4):
        raise ValueError(f"a colour takes 3 or 4 numbers, but {color!r} has {len(parts)}")
    return Cgrad.Color(*parts)


def convert(arguments: dict[str, Any]) -> list[Any]:
    values: dict[str, Any] = {}
    for name, value in arguments.items():
        values[name] = vet(name, value) if CAIRO_ARGUMENTS & values.keys() else value
        if name == "color" and value is not None:
            values[name] = to_color(value)
    return list(values.values())


DEFAULTS = {"across": None, "closed": False, "indices": None}


def check_object(subject: Any) -> None:
    if subject.status():
        raise Error(subject.get_message(), subject.status())


def check_drawing(cr: Any, _result: Any) -> None:
    if Cgrad.get_last_status(cr):
        raise Error(Cgrad.get_last_message(cr), Cgrad.get_last_status(cr))


def check_start(backend: Any, status: Any) -> None:
    if status:
        raise Error(Cgrad.backend_describe(backend), status)


def check_status(_first: Any, status: Any) -> None:
    if status:
        raise Error(Cgrad.status_to_string(status), status)


def signature_of(info: Any) -> inspect.Signature:
    """Leaves out the lengths of arrays, as PyGObject does."""
    names = [argument.get_name() for argument in info.get_arguments()]
    names = ["self"] * info.is_method() + [name for name in names if name not in LENGTHS]
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    return inspect.Signature(
        [inspect.Parameter(name, kind, default=DEFAULTS.get(name, inspect.Parameter.empty))
         for name in names]
    )


def wrap(info: Any, check: Check, call: Function) -> Function:
    """Converts the arguments of `call`, and shows `check` the first of them and the result."""
    signature = signature_of(info)

    def wrapper(*args: Any, **kwargs: Any) -> Any:
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        values = convert(bound.arguments)
        try:
            result = call(*values)
        except cairo.Error:
            # pycairo refuses a surface in error, and cgrad knows the cause.
            check(values[0], None)
            raise
        check(values[0] if values else None, result)
        return result

    wrapper.__name__ = wrapper.__qualname__ = info.get_name()
    wrapper.__signature__ = signature  # type: ignore[attr-defined]
    return wrapper


def wrap_methods(cls: Any) -> None:
    for info in cls.__info__.get_methods():
        name = info.get_name()
        if name.endswith("_affine"):  # For languages that have no cairo.Matrix.
            delattr(cls, name)
            continue
        call = bind(info, cls.__gtype__) if takes_arrays(info) else getattr(cls, name)
        if info.is_constructor():
            setattr(cls, name, staticmethod(wrap(info, lambda _, made: check_object(made), call)))
        elif name.startswith(("add_", "set_", "prepare")):
            setattr(cls, name, wrap(info, lambda self, _: check_object(self), call))
        elif name == "render":
            setattr(cls, name, wrap(info, lambda *_: check_drawing(None, None), call))


def construct_with_create(cls: Any) -> None:
    cls.__new__ = staticmethod(lambda _, *args, **kwargs: cls.create(*args, **kwargs))
    cls.__init__ = lambda *args, **kwargs: None


def act_as_tuple(cls: Any, fields: tuple[str, ...], defaults: tuple[float, ...]) -> None:
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    signature = inspect.Signature(
        [inspect.Parameter(name, kind, default=value) for name, value in zip(fields, defaults)]
    )

    def init(self: Any, *args: float, **kwargs: float) -> None:
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        for name, value in bound.arguments.items():
            setattr(self, name, value)

    def parts(self: Any) -> Iterator[float]:
        return (getattr(self, name) for name in fields)

    cls.__init__ = init
    cls.__iter__ = parts
    cls.__repr__ = lambda self: f"Cgrad.{cls.__name__}{tuple(self)}"


FUNCTION_CHECKS: dict[str, Check] = {
    "backend_start": check_start,
    "fill": check_drawing,
    "fill_preserve": check_drawing,
    "paint": check_drawing,
    "pattern_create": check_drawing,
    "pattern_create_stroke": check_drawing,
    "pattern_create_sweep": check_drawing,
    "set_default_options": check_status,
    "set_options": check_status,
    "set_source": check_drawing,
    "stroke": check_drawing,
    "stroke_preserve": check_drawing,
}

for _name, _check in FUNCTION_CHECKS.items():
    globals()[_name] = wrap(getattr(Cgrad, _name), _check, getattr(Cgrad, _name))
    __all__.append(_name)

for _class in (Cgrad.Ramp, Cgrad.Source, Cgrad.Options, Cgrad.RadialCheck):
    wrap_methods(_class)
for _class in (Cgrad.Ramp, Cgrad.Options, Cgrad.RadialCheck):
    construct_with_create(_class)

act_as_tuple(Cgrad.Point, ("x", "y"), (0, 0))
act_as_tuple(Cgrad.Color, ("red", "green", "blue", "alpha"), (0, 0, 0, 1))
