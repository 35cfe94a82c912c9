#!/usr/bin/python3
"""A spiral coloured by speed inside a sweep, as PNG and PDF. Usage: track.py [FOLDER]"""

import math
import sys
from pathlib import Path

import cairo
import gi

gi.require_version("Cgrad", "1.0")
from gi.repository import Cgrad  # noqa: E402

SIZE = 500


def draw(cr: cairo.Context) -> None:
    cr.set_source_rgb(0.06, 0.07, 0.11)
    cr.paint()
    cr.translate(SIZE / 2, SIZE / 2)

    rim = Cgrad.Ramp.parse("gold, crimson, royalblue, gold")
    cr.arc(0, 0, 225, 0, math.tau)
    cr.set_line_width(16)
    Cgrad.stroke(cr, Cgrad.Source.create_sweep(0, 0, 0, math.tau, rim))

    angles = [step / 20 for step in range(20, 380)]
    points = [(10 * a * math.cos(a), 10 * a * math.sin(a)) for a in angles]
    speeds = [30 + 20 * math.sin(1.3 * a) for a in angles]
    track = Cgrad.Source.create_polyline(points)
    track.set_values(speeds, 10, 50, Cgrad.Ramp.parse("viridis"))
    cr.set_line_width(26)
    cr.set_line_cap(cairo.LineCap.ROUND)
    Cgrad.stroke(cr, track)

    milestones = Cgrad.Source.create_markers(points[::20], Cgrad.Marker.STAR, 18)
    milestones.set_colors([(1, 1, 1)])
    Cgrad.paint(cr, milestones)


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else ".")
    image = cairo.ImageSurface(cairo.FORMAT_ARGB32, SIZE, SIZE)
    draw(cairo.Context(image))
    image.write_to_png(str(folder / "python-track.png"))
    with cairo.PDFSurface(str(folder / "python-track.pdf"), SIZE, SIZE) as page:
        draw(cairo.Context(page))


if __name__ == "__main__":
    main()
