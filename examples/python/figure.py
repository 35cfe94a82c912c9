#!/usr/bin/python3
"""A field, a track and a scatter from NumPy, as a PDF. The data is made up.

Usage: figure.py [FOLDER]
"""

import sys
from pathlib import Path

import cairo
import gi
import numpy as np

gi.require_version("Cgrad", "1.0")
from gi.repository import Cgrad  # noqa: E402

WIDTH, HEIGHT, MARGIN, LEGEND = 540, 320, 24, 56
BAR_WIDTH, BAR_HEIGHT, BAR_STEP = 150, 8, 195


def show_text(cr: cairo.Context, x: float, y: float, text: str, align: float = 0) -> None:
    cr.move_to(x - align * cr.text_extents(text).x_advance, y)
    cr.show_text(text)


def draw_legend(cr: cairo.Context, index: int, title: str, ramp: Cgrad.Ramp, ticks: str) -> None:
    x, y, labels = index * BAR_STEP, HEIGHT + 30, ticks.split()
    cr.rectangle(x, y, BAR_WIDTH, BAR_HEIGHT)
    Cgrad.fill(cr, Cgrad.Source.create_linear(x, 0, x + BAR_WIDTH, 0, ramp))
    show_text(cr, x, y - 6, title)
    for i, label in enumerate(labels):
        show_text(cr, x + BAR_WIDTH * i / (len(labels) - 1), y + BAR_HEIGHT + 12, label, 0.5)


def draw_field(cr: cairo.Context) -> None:
    x, y = np.meshgrid(np.linspace(0, 3.4, 135), np.linspace(0, 2, 80))
    anomaly = 2.6 * np.sin(2 * x - 0.6) * np.cos(2.2 * y + 0.5 * x) + 0.5 * np.sin(4 * y - x)
    ramp = Cgrad.Ramp.parse("RdBu_r")
    ramp.set_bands(12)
    field = Cgrad.Source.create_grid(135, 80, 0, 0, WIDTH, HEIGHT)
    field.set_values(anomaly, -4, 4, ramp)
    Cgrad.paint(cr, field)
    draw_legend(cr, 0, "Sea temperature anomaly, °C", ramp, "−4 −2 0 2 4")


def draw_track(cr: cairo.Context) -> None:
    t = np.linspace(0, 1, 400)
    points = np.column_stack([50 + 440 * t + 45 * np.sin(11 * t), 170 - 105 * np.sin(6.5 * t)])
    ramp = Cgrad.Ramp.parse("viridis")
    track = Cgrad.Source.create_polyline(points)
    cr.set_line_cap(cairo.LineCap.ROUND)
    cr.set_line_join(cairo.LineJoin.ROUND)

    track.set_colors((1, 1, 1))
    cr.set_line_width(9)
    Cgrad.stroke(cr, track)
    track.set_values(12 + 8 * np.cos(9 * t), 0, 20, ramp)
    cr.set_line_width(6)
    Cgrad.stroke(cr, track)
    draw_legend(cr, 1, "Ship's speed, knots", ramp, "0 5 10 15 20")


def draw_scatter(cr: cairo.Context) -> None:
    random = np.random.default_rng(7)
    points = random.uniform(8, (WIDTH - 8, HEIGHT - 8), (120, 2))
    counts = np.ma.array(random.lognormal(3.5, 1.6, 120), mask=random.random(120) < 0.1)
    ramp = Cgrad.Ramp.parse("magma")
    samples = Cgrad.Source.create_markers(points, Cgrad.Marker.CIRCLE, 9)

    samples.set_colors((1, 1, 1))
    Cgrad.paint(cr, samples)
    samples.set_sizes(7)
    samples.set_log_values(counts, 1, 1000, ramp)
    samples.set_nan_color((0.65, 0.65, 0.65))
    Cgrad.paint(cr, samples)
    draw_legend(cr, 2, "Plankton per ml (grey: no count)", ramp, "1 10 100 1000")


def main() -> None:
    path = Path(sys.argv[1] if len(sys.argv) > 1 else ".") / "python-figure.pdf"
    with cairo.PDFSurface(str(path), WIDTH + 2 * MARGIN, HEIGHT + LEGEND + 2 * MARGIN) as page:
        cr = cairo.Context(page)
        cr.translate(MARGIN, MARGIN)
        cr.set_font_size(9)
        draw_field(cr)
        draw_track(cr)
        draw_scatter(cr)


if __name__ == "__main__":
    main()
