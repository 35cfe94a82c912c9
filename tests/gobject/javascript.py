"""Runs programs under GJS, which cannot read pixels itself."""

import subprocess
from pathlib import Path

import cairo
from support import BLUE, CLEAR, GREEN, RED, ROOT, ProgramCase, code_in, red_to_blue

START = """
import Cairo from 'cairo';
import Cgrad from 'gi://Cgrad?version=1.0';

const ramp = Cgrad.Ramp.parse('red, blue');
const source = Cgrad.Source.create_linear(0, 0, 100, 0, ramp);
let image = new Cairo.ImageSurface(Cairo.Format.ARGB32, 100, 100);
const cr = new Cairo.Context(image);

function attempt(call) {
    try {
        call();
    } catch (error) {
        print(error.code, error.message);
    }
}
"""


def run(program):
    result = subprocess.run(["gjs", "-m", program], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
    return result.stdout.splitlines()


class JavaScript(ProgramCase):
    def draw(self, code):
        """Returns what `code` prints, and makes its `image` the one whose pixels are checked."""
        Path("test.js").write_text(f"{START}{code}\nimage.writeToPNG('out.png');", encoding="utf-8")
        lines = run("test.js")
        self.cr.set_source_surface(cairo.ImageSurface.create_from_png("out.png"))
        self.cr.paint()
        return lines

    def test_example(self):
        run(ROOT / "examples/javascript/planet.js")
        image = cairo.ImageSurface.create_from_png("javascript-planet.png")
        self.assert_pixel(0, 499, (0x40, 0x30, 0x70, 255), image)
        # Only the sky is here, three twentieths of the way down, if the ring is flattened.
        self.assert_pixel(250, 75, (16.5, 14, 37.3, 255), image)

    def test_manual(self):
        Path("manual.js").write_text(code_in("languages.md", "js"), encoding="utf-8")
        run("manual.js")
        for name, x, y in [("sweep.png", 250, 450), ("twice.png", 500, 900)]:
            self.assert_pixel(x, y, (63.6, 191.4, 0, 255), cairo.ImageSurface.create_from_png(name))

    def test_set_affine(self):
        self.draw("source.set_affine([0.5, 7, 0.25, 1, 10, 3]); Cgrad.paint(cr, source);")
        self.assert_pixel(20, 60, red_to_blue((0.5 * 20.5 + 0.25 * 60.5 + 10) / 100))

    def test_render(self):
        self.draw("image = source.render_affine(null, null, 100, 100);")
        self.assert_pixel(20, 60, red_to_blue(0.205))

    def test_render_turned(self):
        self.draw("image = source.render_affine(null, [0, 2, -1, 0, 0, 10], 100, 100);")
        self.assert_pixel(20, 60, red_to_blue((60.5 - 10) / 200))

    def test_errors(self):
        lines = self.draw("""
            attempt(() => source.set_affine([1, 0, 0, 1]));
            attempt(() => source.render_affine(null, [1], 1, 1));
            attempt(() => source.render_affine(null, [0, 0, 0, 0, 0, 0], 1, 1));
            print(Cgrad.Status.INVALID_VALUE, Cgrad.Status.INVALID_MATRIX, source.status());
        """)
        invalid_value, invalid_matrix, status = lines[3].split()
        self.assertEqual(lines[0], f"{invalid_value} a matrix takes 6 numbers, but the list has 4")
        self.assertEqual(lines[1], f"{invalid_value} a matrix takes 6 numbers, but the list has 1")
        self.assertRegex(lines[2], f"^{invalid_matrix} .*matrix")
        self.assertEqual(status, "0")

    def test_patterns(self):
        self.draw("""
            const gradient = new Cairo.LinearGradient(0, 0, 100, 0);
            gradient.addColorStopRGB(0, 1, 0, 0);
            gradient.addColorStopRGB(1, 0, 0, 1);
            cr.setSource(gradient);
            const copy = Cgrad.Source.create_from_context(cr);
            cr.setSourceRGB(0, 1, 0);
            Cgrad.set_source(cr, copy);
            cr.paint();
        """)
        self.assert_pixel(20, 60, red_to_blue(0.205))

    def test_pattern_in_error(self):
        lines = self.draw("""
            const bad = Cgrad.Source.create_linear(0, 0, 1, 0, Cgrad.Ramp.parse('bleu'));
            print(Cgrad.set_source(cr, bad) === Cgrad.Status.PARSE_ERROR);
            cr.paint();
        """)
        self.assertEqual(lines, ["true"])
        self.assert_pixel(20, 60, CLEAR)

    def test_radial_check(self):
        lines = self.draw("""
            const gradient = new Cairo.RadialGradient(0, 0, 10, 0, 0, 20);
            gradient.addColorStopRGB(0, 1, 0, 0);
            gradient.addColorStopRGB(1, 0, 0, 1);
            cr.translate(50, 50);
            cr.setSource(gradient);
            const check = Cgrad.RadialCheck.create_from_context(cr, 100, 100);
            print(check.get_kind() === Cgrad.RadialKind.CONCENTRIC);
            image = check.get_picture(Cgrad.RadialPicture.CAIRO);
        """)
        self.assertEqual(lines, ["true"])
        self.assert_pixel(50, 50, RED)
        self.assert_pixel(0, 0, BLUE)

    def test_markers_with_a_path(self):
        self.draw("""
            const markers = Cgrad.Source.create_markers([20, 20, 60, 60], Cgrad.Marker.CIRCLE, 10);
            cr.rectangle(0, 0, 1, 1);
            markers.set_marker_from_context(cr);
            markers.set_colors([1, 0, 0, 1, 0, 1, 0, 1]);
            Cgrad.paint(cr, markers);
        """)
        self.assert_pixel(28, 28, RED)
        self.assert_pixel(68, 68, GREEN)
        self.assert_pixel(18, 18, CLEAR)
