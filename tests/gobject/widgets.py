"""The GTK library from Python, and the example's window."""

import os
import runpy
import tempfile
import time
import unittest
from pathlib import Path

import gi
from support import Cgrad

gi.require_versions({"CgradGtk": "1.0", "Gtk": "4.0"})
from gi.repository import CgradGtk, GLib  # noqa: E402

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = ROOT / "examples/python/dashboard.py"
PATIENCE_SECONDS = 60


class Widgets(unittest.TestCase):
    def test_lists_and_boxed_types(self):
        pie = CgradGtk.Pie(ramp=Cgrad.Ramp.parse("lime, lime"))
        pie.set_values([3, 1.5])
        pie.set_labels(["a", "b"])
        self.assertEqual((pie.get_values(), pie.props.labels), ([3, 1.5], ["a", "b"]))
        self.assertAlmostEqual(pie.props.ramp.sample(0).green, 1)
        self.assertRaises(GLib.Error, pie.parse_values, "three")

    def test_paintable_keeps_its_source(self):
        source = Cgrad.Source.create_from_css("conic-gradient(red, blue)", 30, 20)
        paintable = CgradGtk.Paintable.new(source, 30, 20)
        del source
        self.assertEqual(paintable.get_intrinsic_width(), 30)
        self.assertEqual(paintable.get_source().render(None, None, 3, 2).get_width(), 3)

    def test_series_and_callback(self):
        plot = CgradGtk.Plot(history=10)
        series = CgradGtk.Series(label="Load", style=CgradGtk.SeriesStyle.AREA)
        plot.add_series(series)
        series.append(1, 2)
        seen = []
        plot.set_format_func(CgradGtk.Axis.Y, lambda value: seen.append(value) or "some")
        self.assertIn(2, seen)
        self.assertEqual(plot.get_series(0).get_point(0), (1, 2))

    def test_monitor(self):
        monitor = runpy.run_path(str(ROOT / "examples/gtk/monitor.py"))["Monitor"]()
        self.addCleanup(monitor.window.destroy)
        monitor.update()
        self.assertEqual(len(monitor.lines), os.cpu_count())
        memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        self.assertTrue(0 < monitor.find("used").get_point(0)[1] < memory)
        with tempfile.TemporaryDirectory() as folder:
            self.assertTrue(monitor.find("cores").export(f"{folder}/cores.svg", 0, 0, 1))

    def test_gallery(self):
        with tempfile.TemporaryDirectory() as folder:
            runpy.run_path(str(ROOT / "examples/gtk/charts.py"))["main"](f"{folder}/charts.png")
            self.assertEqual(Path(folder, "charts.png").read_bytes()[:4], b"\x89PNG")

    def test_example(self):
        example = runpy.run_path(str(EXAMPLE), run_name="dashboard")
        window = example["Dashboard"]()
        self.addCleanup(window.destroy)
        backends = []

        def draw(area, cr, width, height):
            example["draw_wheel"](area, cr, width, height)
            backends.append(Cgrad.get_last_backend(cr))

        window.wheel.set_draw_func(draw)
        window.present()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not backends and time.monotonic() < deadline:
            GLib.MainContext.default().iteration(False)
        self.assertIn(backends[0], (Cgrad.Backend.CPU, Cgrad.Backend.GPU))

        window.slider.set_value(25)
        self.assertEqual(window.gauge.get_value(), 25)
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            window.export.emit("clicked")
            self.assertEqual(Path("response.pdf").read_bytes()[:5], b"%PDF-")
            os.chdir("/")
