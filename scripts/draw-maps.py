#!/usr/bin/python3
"""Draws docs/images/maps.png from the names in docs/scales.md. Run it under `meson devenv`."""

import math
import re
from pathlib import Path

import cairo
import gi

gi.require_version("Cgrad", "1.0")
from gi.repository import Cgrad  # noqa: E402

DOCS = Path(__file__).resolve().parents[1] / "docs"
COLUMNS, COLUMN, BAR, ROW, MARGIN = 3, 290, 170, 22, 12


def main() -> None:
    manual = (DOCS / "scales.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (Sequential|Diverging|Cyclic|Categorical) .*\|(.*)\|$", manual, re.M)
    kinds = {kind: re.findall(r"`(\w+)`", names) for kind, names in rows}
    lines = sum(1 + math.ceil(len(names) / COLUMNS) for names in kinds.values())
    image = cairo.ImageSurface(cairo.FORMAT_RGB24, COLUMNS * COLUMN + MARGIN, lines * ROW + MARGIN)
    cr = cairo.Context(image)
    cr.set_source_rgb(1, 1, 1)
    cr.paint()
    cr.set_source_rgb(0.1, 0.1, 0.1)
    cr.set_font_size(12)

    y = 0
    for kind, names in kinds.items():
        y += ROW
        cr.select_font_face("sans", cairo.FontSlant.NORMAL, cairo.FontWeight.BOLD)
        cr.move_to(MARGIN, y)
        cr.show_text(kind)
        cr.select_font_face("sans")
        for index, name in enumerate(names):
            x = MARGIN + index % COLUMNS * COLUMN
            y += 0 if index % COLUMNS else ROW
            cr.move_to(x + BAR + MARGIN / 2, y)
            cr.show_text(name)
            cr.rectangle(x, y - 13, BAR, 17)
            ramp = Cgrad.Ramp.parse(name)
            Cgrad.fill(cr, Cgrad.Source.create_linear(x, 0, x + BAR, 0, ramp))
    image.write_to_png(str(DOCS / "images/maps.png"))


if __name__ == "__main__":
    main()
