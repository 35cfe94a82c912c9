#!/usr/bin/python3
"""Draws each kind of chart, light and dark, from made-up data. Usage: charts.py FILE.png [SCALE]"""

import math
import random
import sys
from typing import Any

import cairo
import gi

gi.require_versions({"CgradGtk": "1.0", "Gtk": "4.0"})
from gi.repository import CgradGtk, Gtk  # noqa: E402

HEIGHT = 250
Style = CgradGtk.SeriesStyle


def plot_table(text: str, looks: dict[str, Any], **settings: Any) -> CgradGtk.Plot:
    plot = CgradGtk.Plot(**settings)
    plot.parse_series(text)
    for index in range(text.split("\n")[0].count(",")):
        plot.get_series(index).set_properties(**looks)
    return plot


def energy() -> CgradGtk.Plot:
    rows = [
        f"2025-06-{day:02},{random.uniform(2e3, 3e3)},{random.uniform(0.5e3, 3e3)},"
        f"{2e3 + 1.2e3 * math.sin(day / 3)}" for day in range(1, 23)
    ]
    looks = {"style": Style.AREA, "stacked": True, "smooth": True}
    return plot_table("\n".join(["Day,Water,Sun,Wind", *rows]), looks, title="Power",
                      y_format=CgradGtk.Format.SI, y_unit="W")


def sales() -> CgradGtk.Plot:
    text = "Region,2024,2025\nNorth,12,18\nEast,25,21\nSouth,-6,9\nWest,17,28"
    return plot_table(text, {"style": Style.BARS}, title="Growth", y_format=CgradGtk.Format.PERCENT)


def latency() -> CgradGtk.Plot:
    rows = [
        f"{2 ** n},{2e-5 + 2 ** n * 1e-9},{3e-4 + 2 ** n * random.uniform(6e-9, 9e-9)}"
        for n in range(8, 27)
    ]
    return plot_table("\n".join(["Size,Memory,Disk", *rows]), {}, title="Time to read",
                      x_scale=CgradGtk.Scale.LOG, x_format=CgradGtk.Format.BYTES,
                      y_scale=CgradGtk.Scale.LOG, y_format=CgradGtk.Format.SI, y_unit="s")


def track() -> CgradGtk.Plot:
    plot = CgradGtk.Plot(title="Coloured by value", x_label="Time (s)")
    times = [step / 20 for step in range(201)]
    plot.set_data(times, [30 + 18 * math.sin(1.2 * t) + 6 * math.sin(6 * t) for t in times], None)
    return plot


def visits() -> CgradGtk.Plot:
    plot = CgradGtk.Plot(title="Visits", ramp_text="magma", x_label="Hour",
                         y_categories=["Sun", "Sat", "Fri", "Thu", "Wed", "Tue", "Mon"])
    values = [
        random.uniform(60, 100) * math.exp(-((hour - 14) / 5) ** 2) * (1 if day > 1 else 0.5)
        for day in range(7) for hour in range(24)
    ]
    plot.set_grid(values, 24, 0, 0, 0, 0)
    return plot


def draw_row(cr: cairo.Context, is_dark: bool, charts: list[tuple[int, CgradGtk.Chart]]) -> None:
    Gtk.Settings.get_default().props.gtk_application_prefer_dark_theme = is_dark
    cr.save()
    cr.rectangle(0, 0, sum(width for width, _ in charts), HEIGHT)
    cr.set_source_rgb(*[0.14 if is_dark else 0.98] * 3)
    cr.fill()
    for width, chart in charts:
        chart.draw(cr, width, HEIGHT)
        cr.translate(width, 0)
    cr.restore()
    cr.translate(0, HEIGHT)


def main(path: str, scale: str = "1") -> None:
    Gtk.init()
    random.seed(1)
    image = cairo.ImageSurface(cairo.FORMAT_RGB24, 1200 * int(scale), 3 * HEIGHT * int(scale))
    image.set_device_scale(int(scale), int(scale))
    cr = cairo.Context(image)
    draw_row(cr, False, [
        (270, CgradGtk.Gauge(title="Speed", value=72, unit="km/h")),
        (300, CgradGtk.Gauge(title="Boiler", value=1.8, max=4, digits=1, unit="bar",
                             show_ticks=True, zones_text="0 2.5 #2ec27e; 2.5 3 gold; 3 4 #e01b24")),
        (270, CgradGtk.Gauge(title="Trim", value=-17, min=-60, max=60, origin=0, unit="°",
                             sweep=220, show_ticks=True)),
        (360, CgradGtk.Pie(title="Spending",
                           values_text="Rent,42\nFood,23\nTravel,15\nSavings,12\nOther,8")),
    ])
    draw_row(cr, True, [(420, energy()), (360, sales()), (420, latency())])
    draw_row(cr, False, [(420, track()), (530, visits()),
                         (250, CgradGtk.Gauge(title="Battery", value=80, sweep=360, unit="%"))])
    image.write_to_png(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
