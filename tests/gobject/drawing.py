"""Calls every function of the typelib from Python, and checks what each does."""

import array
import io
import math

import cairo
from support import BLUE, CLEAR, GREEN, RED, Cgrad, PixelCase, canvas, red_to_blue


class Ramps(PixelCase):
    def assert_color(self, color, expected):
        for found, part in zip(color, expected, strict=True):
            self.assertAlmostEqual(found, part, places=4)

    def test_stops(self):
        ramp = Cgrad.Ramp()
        ramp.add_color_stop_rgb(0, 1, 0, 0)
        ramp.add_color_stop_rgba(1, 0, 0, 1, alpha=0)
        self.assert_color(ramp.sample(0.25), (0.75, 0, 0.25, 0.75))
        ramp.set_premultiplied(True)
        ramp.set_extend(cairo.Extend.REPEAT)
        ramp.add_hint(0.25)
        self.assert_color(ramp.sample(1.25), (1, 0, 0, 0.5))

    def test_hues(self):
        self.ramp.set_color_space(Cgrad.ColorSpace.HSL)
        self.ramp.set_hue_method(Cgrad.HueMethod.LONGER)
        self.assert_color(self.ramp.sample(0.5), (0, 1, 0, 1))

    def test_structures(self):
        self.assertEqual(tuple(Cgrad.Point(1, y=2)), (1, 2))
        self.assertEqual(repr(Cgrad.Color(1, 0.5, 0)), "Cgrad.Color(1.0, 0.5, 0.0, 1.0)")


class Gradients(PixelCase):
    SWEEP_AT_20_70 = red_to_blue(math.atan2(20.5, -29.5) / math.tau)

    def test_sweep(self):
        self.cr.rectangle(0, 50, 100, 50)
        source = Cgrad.Source.create_sweep(50, 50, 0, math.tau, self.ramp)
        source.set_seam(-1)
        Cgrad.fill(self.cr, source)
        self.assert_pixel(20, 70, self.SWEEP_AT_20_70)
        self.assert_pixel(20, 20, CLEAR)
        self.assertFalse(self.cr.has_current_point())

    def test_patterns(self):
        source = Cgrad.Source.create_sweep(50, 50, 0, math.tau, self.ramp)
        for pattern in (
            Cgrad.pattern_create(self.cr, source),
            Cgrad.pattern_create_sweep(self.cr, 50, 50, 0, math.tau, self.ramp),
        ):
            self.assertEqual(Cgrad.pattern_status(pattern), Cgrad.Status.SUCCESS)
            cr = canvas()
            cr.set_source(pattern)
            cr.paint()
            self.assert_pixel(20, 70, self.SWEEP_AT_20_70, cr.get_target())

    def test_linear_three_ways(self):
        pattern = cairo.LinearGradient(0, 0, 100, 0)
        pattern.add_color_stop_rgb(0, 1, 0, 0)
        pattern.add_color_stop_rgb(1, 0, 0, 1)
        for source in (
            Cgrad.Source.create_linear(0, 0, 100, 0, self.ramp),
            Cgrad.Source.create_from_css("linear-gradient(to right, red, blue)", 100, 100),
            Cgrad.Source.create_from_pattern(pattern),
        ):
            self.assert_pixel(30, 5, red_to_blue(0.305), source.render(None, None, 100, 10))

    def test_matrices(self):
        source = Cgrad.Source.create_radial(0, 0, 0, 0, 0, 100, self.ramp)
        source.set_matrix(cairo.Matrix(x0=-10))
        source.set_dither(False)
        image = source.render(Cgrad.Options(), cairo.Matrix(xx=2, yy=2), 100, 100)
        self.assert_pixel(80, 80, red_to_blue(math.hypot(30.25, 40.25) / 100), image)

    def test_radial_check(self):
        pattern = cairo.RadialGradient(20, 20, 0, 20, 20, 15)
        pattern.add_color_stop_rgb(0, 0, 1, 0)
        check = Cgrad.RadialCheck(pattern, None, 40, 40)
        self.assertEqual(Cgrad.radial_kind_to_string(check.get_kind()), "concentric")
        self.assertEqual((check.get_wrong_pixels(), check.get_cause()), (0, Cgrad.RadialCause.NONE))
        self.assertTrue(Cgrad.radial_cause_to_string(check.get_cause()))
        error, _x, _y = check.get_worst_error()
        self.assertLessEqual(error, 1)
        picture = check.get_picture(Cgrad.RadialPicture.RULE)
        del check
        self.assert_pixel(5, 5, GREEN, picture)


class Strokes(PixelCase):
    def setUp(self):
        super().setUp()
        self.cr.set_line_width(20)
        self.cr.move_to(0, 50)
        self.cr.line_to(100, 50)

    def test_along(self):
        source = Cgrad.Source.create_stroke(self.ramp)
        source.set_along_range(0, 200)
        source.set_along_restart(True)
        source.set_blend_crossings(True)
        Cgrad.stroke_preserve(self.cr, source)
        Cgrad.fill_preserve(self.cr, Cgrad.Source.create_linear(0, 0, 1, 0, self.ramp))
        self.assertTrue(self.cr.has_current_point())
        self.assert_pixel(30, 50, red_to_blue(30.5 / 200))

    def test_across(self):
        source = Cgrad.Source.create_stroke(self.ramp, None)
        source.set_along_ramp(None)
        source.set_across_ramp(self.ramp)
        Cgrad.stroke(self.cr, source)
        self.assert_pixel(30, 45, red_to_blue(5.5 / 20))

    def test_pattern(self):
        self.cr.set_source(Cgrad.pattern_create_stroke(self.cr, self.ramp, None))
        self.cr.stroke()
        self.assert_pixel(30, 50, red_to_blue(0.305))

    def test_each_spelling_of_points(self):
        flat = array.array("d", [0, 20, 100, 20])
        for points in (
            [(0, 20), (100, 20)],
            [[0, 20], [100, 20]],
            [0, 20, 100, 20],
            [Cgrad.Point(0, 20), Cgrad.Point(100, 20)],
            zip([0, 100], [20, 20]),
            flat,
            memoryview(flat).cast("B").cast("d", (2, 2)),
        ):
            cr = canvas()
            line = Cgrad.Source.create_polyline(points)
            line.set_values(range(10, 30, 10), 10, 20, self.ramp)
            Cgrad.stroke(cr, line)
            self.assert_pixel(30, 20, red_to_blue(0.305), cr.get_target())

    def test_each_spelling_of_colors(self):
        for colors in (
            [(1, 0, 0), (0, 0, 1, 1)],
            [1, 0, 0, 1, 0, 0, 1, 1],
            [self.ramp.sample(0), Cgrad.Color(0, 0, 1)],
        ):
            cr = canvas()
            line = Cgrad.Source.create_polyline([(0, 0), (1, 1)], closed=False)
            line.set_points([(0, 20), (100, 20)])
            line.set_colors(colors)
            Cgrad.stroke(cr, line)
            self.assert_pixel(30, 20, red_to_blue(0.305), cr.get_target())


class Shapes(PixelCase):
    CORNERS = [(0, 0), (100, 0), (0, 100), (100, 100)]

    def test_triangles(self):
        source = Cgrad.Source.create_triangles(self.CORNERS[:3])
        source.set_values([0, 1, 0], 0, 1, self.ramp)
        Cgrad.paint(self.cr, source)
        self.assert_pixel(30, 20, red_to_blue(0.305))
        self.assert_pixel(90, 90, CLEAR)

    def test_grid(self):
        source = Cgrad.Source.create_grid(2, 2, 0, 0, 100, 100)
        source.set_values([[0, 1], [1, 1]], 0, 1, self.ramp)
        self.assert_pixel(40, 20, red_to_blue(0.31), source.render(None, None, 100, 100))
        source.set_interpolation(Cgrad.Interpolation.NEAREST)
        self.assert_pixel(40, 20, RED, source.render(None, None, 100, 100))

    def test_mesh(self):
        source = Cgrad.Source.create_mesh([self.CORNERS[:2], self.CORNERS[2:]], 2, 2)
        source.set_colors([(1, 0, 0), (0, 0, 1)] * 2)
        source.set_color_space(Cgrad.ColorSpace.SRGB)
        Cgrad.paint(self.cr, source)
        self.assert_pixel(30, 20, red_to_blue(0.305))
        with self.assertRaisesRegex(ValueError, "4 points for a mesh of 3 by 2"):
            Cgrad.Source.create_mesh(self.CORNERS, 3, 2)

    def test_indices(self):
        for indices, expected in ([(1, 2, 3)], GREEN), ([1, 2, 3], GREEN), ([], CLEAR):
            source = Cgrad.Source.create_triangles(self.CORNERS, indices)
            source.set_colors([(0, 1, 0)])
            image = source.render(None, None, 100, 100)
            self.assert_pixel(90, 90, expected, image)
            self.assert_pixel(10, 10, CLEAR, image)

    def test_widths_and_outline(self):
        source = Cgrad.Source.create_polyline([(0, 50), (100, 50)], False)
        source.set_colors([(1, 0, 0)])
        source.set_widths([0, 2])
        source.set_outline(5, (0, 1, 0))
        self.cr.set_line_width(20)
        Cgrad.stroke(self.cr, source)
        self.assert_pixel(90, 65, RED)
        self.assert_pixel(50, 62, GREEN)
        self.assert_pixel(20, 62, CLEAR)

    def test_markers(self):
        source = Cgrad.Source.create_markers([(20, 20), (70, 70)], Cgrad.Marker.SQUARE, 4)
        source.set_colors([(1, 0, 0), (0, 0, 1)])
        source.set_sizes([10, 40])
        Cgrad.paint(self.cr, source)
        self.assert_pixel(24, 24, RED)
        self.assert_pixel(26, 26, CLEAR)
        self.assert_pixel(88, 88, BLUE)

    def test_marker_path(self):
        outline = canvas()
        outline.rectangle(0, 0, 0.5, 0.5)
        source = Cgrad.Source.create_markers([(50, 50)], Cgrad.Marker.CIRCLE, 40)
        source.set_marker_path(outline.copy_path(), cairo.FillRule.WINDING)
        source.set_colors([(0, 1, 0)])
        Cgrad.paint(self.cr, source)
        self.assert_pixel(68, 68, GREEN)
        self.assert_pixel(45, 45, CLEAR)

    def test_no_points(self):
        for verb, source in (
            (Cgrad.stroke, Cgrad.Source.create_polyline([])),
            (Cgrad.paint, Cgrad.Source.create_triangles([])),
            (Cgrad.paint, Cgrad.Source.create_markers([], Cgrad.Marker.STAR, 5)),
        ):
            source.set_values([], 0, 1, self.ramp)
            verb(self.cr, source)
        self.assertFalse(any(self.cr.get_target().get_data()))


class Glsl(PixelCase):
    def setUp(self):
        super().setUp()
        try:
            Cgrad.backend_start(Cgrad.Backend.GPU)
        except Cgrad.Error as error:
            self.skipTest(str(error).splitlines()[0])

    def test_uniforms(self):
        source = Cgrad.Source.create_shader(
            """uniform vec2 tint; uniform float level; uniform sampler2D ramp, image;
            void main () {
                float sampled = texture2D (ramp, vec2 (0.25)).b * texture2D (image, vec2 (0.5)).g;
                gl_FragColor = vec4 (tint.x + tint.y, level, sampled, 1.0);
            }""", 100, 100)
        self.cr.set_source_rgb(0, 1, 0)
        self.cr.paint()
        source.set_uniform("tint", (0.1, 0.3))
        source.set_uniform("level", 0.2)
        source.set_uniform_ramp("ramp", self.ramp)
        source.set_uniform_surface("image", self.cr.get_target(), cairo.Extend.PAD)
        source.prepare()
        Cgrad.paint(self.cr, source)
        self.assert_pixel(5, 5, (102, 51, 63.75, 255))

    def test_matrix(self):
        source = Cgrad.Source.create_shader(
            "uniform mat3 m; void main () { gl_FragColor = vec4 (m[1], 1.0); }", 100, 100)
        source.set_uniform("m", [(0, 0, 0), (0.2, 0.4, 0.6), (1, 1, 1)])
        Cgrad.paint(self.cr, source)
        self.assert_pixel(5, 5, (51, 102, 153, 255))

    def test_shade(self):
        source = Cgrad.Source.create_linear(0, 0, 1, 0, self.ramp)
        for glsl, expected in ("vec4 shade (vec4 c) { return c.bgra; }", RED), (None, BLUE):
            source.set_shade(glsl)
            Cgrad.paint(self.cr, source)
            self.assert_pixel(50, 50, expected)

    def test_compile_error(self):
        with self.assertRaisesRegex(Cgrad.Error, "missing") as caught:
            Cgrad.Source.create_shader("void main () { gl_FragColor = missing; }", 9, 9).prepare()
        self.assertEqual(caught.exception.status, Cgrad.Status.COMPILE_ERROR)


class Options(PixelCase):
    def test_default_backend(self):
        options = Cgrad.Options.create()
        options.set_backend(Cgrad.Backend.CPU)
        options.set_lazy(Cgrad.Lazy.NEVER)
        Cgrad.set_default_options(options)
        self.addCleanup(Cgrad.set_default_options, None)
        Cgrad.paint(self.cr, Cgrad.Source.create_sweep(0, 0, 0, 1, self.ramp))
        self.assertEqual(Cgrad.get_last_backend(self.cr), Cgrad.Backend.CPU)
        self.assertTrue(Cgrad.backend_describe(Cgrad.Backend.CPU))

    def test_deep_render(self):
        options = Cgrad.Options()
        self.assertEqual(options.get_format(), cairo.FORMAT_ARGB32)
        options.set_format(cairo.FORMAT_RGB30)
        self.assertEqual(options.get_format(), cairo.FORMAT_RGB30)
        source = Cgrad.Source.create_linear(0, 0, 1000, 0, Cgrad.Ramp.parse("black, #003"))
        image = source.render(options, None, 1000, 1)
        self.assertEqual(image.get_format(), cairo.FORMAT_RGB30)
        self.assertEqual(len(set(image.get_data().cast("I"))), 205)
        if cairo.cairo_version() >= 11800:
            options.set_format(7)
            self.assertEqual(source.render(options, None, 1000, 1).get_stride(), 16000)
        with self.assertRaisesRegex(Cgrad.Error, "must be ARGB32"):
            options.set_format(cairo.FORMAT_A8)

    def test_documents(self):
        for output, images in (Cgrad.Output.VECTORS, 0), (Cgrad.Output.PIXELS, 1):
            pdf = io.BytesIO()
            with cairo.PDFSurface(pdf, 50, 50) as surface:
                cr = cairo.Context(surface)
                options = Cgrad.Options()
                options.set_output(output)
                options.set_tolerance(8)
                options.set_pixel_scale(1)
                Cgrad.set_options(cr, options)
                Cgrad.paint(cr, Cgrad.Source.create_sweep(25, 25, 0, math.tau, self.ramp))
            self.assertEqual(Cgrad.get_rasterized_count(cr), images)
            self.assertEqual(bool(Cgrad.get_rasterized_reason(cr)), bool(images))
            self.assertEqual(b"/Subtype /Image" in pdf.getvalue(), bool(images))


class Errors(PixelCase):
    def test_each_kind_of_call_raises(self):
        sweep = Cgrad.Source.create_sweep(0, 0, 0, 1, self.ramp)
        tube = Cgrad.Source.create_stroke(self.ramp)
        status = Cgrad.Status
        for expected, call in (
            (status.PARSE_ERROR, lambda: Cgrad.Ramp.parse("red, bleu")),
            (status.INVALID_VALUE, lambda: Cgrad.Options().set_tolerance(-1)),
            (status.INVALID_VALUE, lambda: sweep.render(None, None, -1, 1)),
            (status.WRONG_SOURCE, lambda: Cgrad.paint(self.cr, tube)),
            (status.WRONG_SOURCE, lambda: sweep.set_points([(0, 0)])),
        ):
            with self.assertRaisesRegex(Cgrad.Error, r"\w") as caught:
                call()
            self.assertEqual(caught.exception.status, expected)

    def test_messages_keep_their_text(self):
        with self.assertRaisesRegex(Cgrad.Error, "grün"):
            Cgrad.Ramp.parse("red, grün")

    def test_misshapen_lists(self):
        for points, kind, message in (
            ([0, 1, 2], ValueError, "the list has 3"),
            ([(0, 1), (2, 3, 4), (5,)], ValueError, "point 1 has 3"),
            ([(0, 1), 2], TypeError, "point 1 is 2"),
            ([(0, "one")], TypeError, "str"),
        ):
            with self.assertRaisesRegex(kind, message):
                Cgrad.Source.create_polyline(points)

    def test_wrong_objects(self):
        sweep = Cgrad.Source.create_sweep(0, 0, 0, 1, self.ramp)
        for call in (
            lambda: Cgrad.paint(None, sweep),
            lambda: Cgrad.paint(self.cr.get_target(), sweep),
            lambda: Cgrad.paint(self.cr, self.ramp),
            lambda: Cgrad.pattern_create_sweep(self.cr, 0, 0, 0, "1", self.ramp),
            lambda: sweep.render(None, cairo.Matrix(), 1.5j, 1),
            lambda: Cgrad.Source.create_from_pattern(self.cr),
            lambda: sweep.set_matrix((1, 0, 0, 1, 0, 0)),
        ):
            self.assertRaises(TypeError, call)
        Cgrad.paint(self.cr, sweep)
        self.assert_pixel(0, 99, BLUE)
