#!/usr/bin/python3
"""A GTK 4 window with two charts, a drawing of its own, a slider and Export."""

import math

import cairo
import gi

gi.require_versions({"Cgrad": "1.0", "CgradGtk": "1.0", "Gtk": "4.0"})
from gi.repository import Cgrad, CgradGtk, Gtk  # noqa: E402

HUES = Cgrad.Ramp.parse("in oklch longer hue, oklch(75% 0.12 0), oklch(75% 0.12 0)")


def draw_wheel(area: Gtk.DrawingArea, cr: cairo.Context, width: int, height: int) -> None:
    CgradGtk.prepare(area, cr)
    cr.arc(width / 2, height / 2, 0.4 * min(width, height), 0, math.tau)
    Cgrad.fill(cr, Cgrad.Source.create_sweep(width / 2, height / 2, 0, math.tau, HUES))


class Dashboard(Gtk.Window):
    def __init__(self, application: Gtk.Application | None = None) -> None:
        super().__init__(application=application, title="cgrad from Python")
        self.set_default_size(640, 560)
        self.gauge = CgradGtk.Gauge(title="Load", unit="%", hexpand=True)
        self.plot = CgradGtk.Plot(title="Response", hexpand=True, vexpand=True)
        self.wheel = Gtk.DrawingArea(hexpand=True)
        self.wheel.set_draw_func(draw_wheel)

        self.slider = Gtk.Scale.new_with_range(Gtk.Orientation.HORIZONTAL, 0, 100, 1)
        self.slider.connect("value-changed", lambda slider: self.show_load(slider.get_value()))
        self.slider.set_value(60)
        self.export = Gtk.Button(label="Export response.pdf")
        self.export.connect("clicked", lambda _: self.plot.export("response.pdf", 0, 0, 1))

        grid = Gtk.Grid(column_homogeneous=True)
        grid.attach(self.gauge, 0, 0, 1, 1)
        grid.attach(self.wheel, 1, 0, 1, 1)
        grid.attach(self.plot, 0, 1, 2, 1)
        grid.attach(self.slider, 0, 2, 1, 1)
        grid.attach(self.export, 1, 2, 1, 1)
        self.set_child(grid)

    def show_load(self, load: float) -> None:
        times = [step / 20 for step in range(200)]
        self.gauge.set_value(load)
        self.plot.set_data(times, [math.exp(-t / 4) * math.sin(t * load / 20) for t in times], None)


if __name__ == "__main__":
    app = Gtk.Application()
    app.connect("activate", lambda app: Dashboard(app).present())
    app.run()
