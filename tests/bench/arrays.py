#!/usr/bin/python3
"""Times a million points from NumPy into a source, beside a copy of the same array."""

import time
import timeit
from collections.abc import Callable
from functools import partial
from typing import Any

import gi
import numpy

gi.require_version("Cgrad", "1.0")
from gi.repository import Cgrad  # noqa: E402

N = 1_000_000
ROUNDS = 30


def best_time(work: Callable[[], Any]) -> float:
    """In ms. A copy is timed in a run of its own, where malloc hands it warm memory."""
    return 1000 * min(timeit.repeat(work, timer=time.thread_time, repeat=ROUNDS, number=1))


def main() -> None:
    random = numpy.random.default_rng(1)
    points, table = random.random((N, 2)), random.random((N, 3))
    values, holes = random.random((1000, 1000)), random.random((N, 2)) < 0.1
    markers = Cgrad.Source.create_markers(points, Cgrad.Marker.CIRCLE, 3)
    ramp = Cgrad.Ramp.parse("viridis")

    def create(items: Any) -> Any:
        return Cgrad.Source.create_markers(items, Cgrad.Marker.CIRCLE, 3)

    def set_values(items: Any) -> None:
        markers.set_values(items, 0, 1, ramp)

    scenes: list[tuple[str, Callable[[Any], Any], Any]] = [
        ("Points, float64", create, points),
        ("Points, float32", create, points.astype("f4")),
        ("Points, two columns of three", create, table[:, :2]),
        ("Points, transposed", create, numpy.asfortranarray(points)),
        ("Points, masked", create, numpy.ma.array(points, mask=holes)),
        ("Values, float64, 2-D", set_values, values),
        ("Values, float32, 2-D", set_values, values.astype("f4")),
        ("Colours, RGB", markers.set_colors, table),
    ]
    print("| Array | ms | Copies' time |\n|---|--:|--:|")
    for name, call, items in scenes:
        ours, copy = best_time(partial(call, items)), best_time(partial(items.copy, order="K"))
        print(f"| {name} | {ours:.1f} | {ours / copy:.1f} |")


if __name__ == "__main__":
    main()
