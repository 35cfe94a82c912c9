#!/usr/bin/python3
"""A system monitor for Linux: the charts of monitor.ui, and a timer that reads /proc."""

import time
from pathlib import Path

import gi

gi.require_versions({"CgradGtk": "1.0", "Gtk": "4.0"})
from gi.repository import CgradGtk, GLib, Gtk  # noqa: E402

INTERVAL_MS = 1000
KIB = 1024


def read_rows(name: str) -> dict[str, list[int]]:
    """The lines of a file in /proc that are a name and then numbers."""
    lines = Path("/proc", name).read_text(encoding="utf-8").splitlines()
    rows = (line.replace(":", " ").split() for line in lines)
    return {row[0]: [int(cell) for cell in row[1:] if cell.isdigit()] for row in rows if row}


def read_cores() -> dict[str, tuple[int, int]]:
    """The idle time and the whole time so far, of "cpu0" and so on, and of all as "cpu"."""
    stat = read_rows("stat")
    return {name: (sum(row[3:5]), sum(row[:8])) for name, row in stat.items() if name[:3] == "cpu"}


def read_traffic() -> dict[str, int]:
    """The bytes so far, by the id of their series."""
    links = [row for name, row in read_rows("net/dev").items() if row and name != "lo"]
    paging = read_rows("vmstat")
    return {
        "received": sum(row[0] for row in links),
        "sent": sum(row[8] for row in links),
        "read": paging["pgpgin"][0] * KIB,
        "written": paging["pgpgout"][0] * KIB,
    }


class Monitor:
    def __init__(self) -> None:
        CgradGtk.init()
        builder = Gtk.Builder.new_from_file(str(Path(__file__).with_name("monitor.ui")))
        self.find = builder.get_object
        self.window = self.find("window")
        self.time, self.cores, self.traffic = time.monotonic(), read_cores(), read_traffic()
        self.lines = {
            name: CgradGtk.Series(label=f"CPU {int(name[3:]) + 1}", smooth=True)
            for name in self.cores if name != "cpu"
        }
        for series in self.lines.values():
            self.find("cores").add_series(series)
        GLib.timeout_add(INTERVAL_MS, self.update)

    def update(self) -> bool:
        now = time.time()
        self.update_cores(now)
        self.update_memory(now)
        self.update_traffic(now)
        return GLib.SOURCE_CONTINUE

    def update_cores(self, now: float) -> None:
        before, self.cores = self.cores, read_cores()
        for name in before.keys() & self.cores.keys():
            idle, whole = (new - old for new, old in zip(self.cores[name], before[name]))
            busy = 100 * (1 - idle / whole) if whole else 0
            if name == "cpu":
                self.find("load").set_value(busy)
            elif name in self.lines:
                self.lines[name].append(now, busy)

    def update_memory(self, now: float) -> None:
        info = {name: row[0] * KIB for name, row in read_rows("meminfo").items()}
        used = info["MemTotal"] - info["MemAvailable"]
        cached = max(info["MemAvailable"] - info["MemFree"], 0)
        self.find("used").append(now, used)
        self.find("cached").append(now, cached)
        self.find("memory").set_values([used, cached, info["MemTotal"] - used - cached])

    def update_traffic(self, now: float) -> None:
        then, before = self.time, self.traffic
        self.time, self.traffic = time.monotonic(), read_traffic()
        for name, total in self.traffic.items():
            self.find(name).append(now, round(max(total - before[name], 0) / (self.time - then)))


def activate(application: Gtk.Application) -> None:
    window = Monitor().window
    window.set_application(application)
    window.present()


if __name__ == "__main__":
    app = Gtk.Application()
    app.connect("activate", activate)
    app.run()
