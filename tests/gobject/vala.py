"""Runs the Vala example and the manual's Vala, and checks that the VAPIs are whole."""

import os
import re
import subprocess
import sys
from pathlib import Path

import cairo
from support import BUILT, ProgramCase, code_in, exported

DIAL, BUILD = (Path(path).resolve() for path in sys.argv[1:3])
PACKAGES = sys.argv[3:]


class Vala(ProgramCase):
    def test_example(self):
        subprocess.run([DIAL], check=True)
        image = cairo.ImageSurface.create_from_png("vala-dial.png")
        # The top of the dial is the ramp's middle, and the top of the line is its end.
        self.assert_pixel(250, 40, (255, 215, 0, 255), image)
        self.assert_pixel(250, 140, (220, 20, 60, 255), image)

    def test_manual(self):
        Path("sweep.vala").write_text(code_in("languages.md", "vala"), encoding="utf-8")
        env = {**os.environ, "PKG_CONFIG_PATH": str(BUILD / "meson-uninstalled")}
        command = ["valac", "--vapidir", BUILT, "--pkg", "cgrad-gobject", "--pkg", "cairo"]
        subprocess.run([*command, "-X", "-w", "sweep.vala"], env=env, check=True)
        subprocess.run(["./sweep"], check=True)
        image = cairo.ImageSurface.create_from_png("sweep.png")
        self.assert_pixel(250, 450, (63.6, 191.4, 0, 255), image)

    def test_has_every_function(self):
        found = set()
        for package in PACKAGES:
            text = (BUILT / f"{package}.vapi").read_text(encoding="utf-8")
            found.update(re.findall(r'"(cgrad_\w+?)(?:_into)?"', text), c_names(text))
        libraries = ["cgrad"] + ["cgrad-gtk"] * ("cgrad-gtk4" in PACKAGES)
        wanted = {name for name in exported(*libraries) if not name.endswith("_get_type")}
        self.assertEqual(wanted - found, set())


def c_names(vapi):
    """Yields the names that valac derives for the methods of a VAPI."""
    def snake(name):
        return re.sub(r"\B([A-Z])", r"_\1", name).lower()

    for line in vapi.split("\n"):
        if match := re.match(r"namespace (\w+)", line):
            namespace = snake(match[1])
        elif match := re.match(r"\tpublic .*?(?:class|enum|errordomain) (\w+)", line):
            owner = f"{namespace}_{snake(match[1])}"
        elif match := re.match(r"(\t+)public .*?(\w+) \(", line):
            name = "new" if match[2][0].isupper() else match[2]
            yield f"{owner if len(match[1]) > 1 else namespace}_{name}"
