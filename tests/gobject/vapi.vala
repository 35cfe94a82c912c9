// Calls what the metadata changes, where a wrong VAPI would still compile.

Cgrad.Ramp red_to_blue () {
    Cgrad.Color[] colors = { { 1, 0, 0, 1 }, { 0, 0, 1, 1 } };
    return new Cgrad.Ramp.from_colors (colors);
}

uint32 first_pixel (Cairo.Surface surface) {
    surface.flush ();
    return *(uint32 *) ((Cairo.ImageSurface) surface).get_data ();
}

void test_colors () {
    var color = red_to_blue ().sample (0.25);
    assert_cmpfloat_with_epsilon (color.red, 0.75, 1e-6);
    assert_cmpfloat_with_epsilon (color.blue, 0.25, 1e-6);
}

void test_references () {
    Cgrad.Ramp? ramp = red_to_blue ();
    var same = ramp;
    ramp.add_color_stop_rgb (0.5, 0, 1, 0);
    ramp = null;
    assert_cmpfloat_with_epsilon (same.sample (0.5).green, 1, 1e-6);
}

void test_status () {
    var ramp = new Cgrad.Ramp.parse ("bleu");
    assert_true (ramp.status () == Cgrad.Status.PARSE_ERROR);
    assert_true ("bleu" in ramp.get_message ());
}

void test_render () {
    var source = new Cgrad.Source.linear (10, 0, 20, 0, red_to_blue ());
    var options = new Cgrad.Options ();
    assert_true (options.get_format () == Cairo.Format.ARGB32);
    assert_true (first_pixel (source.render (options, null, 1, 1)) == 0xffff0000U);
    source.set_matrix (Cairo.Matrix (1, 0, 0, 1, 30, 0));
    assert_true (first_pixel (source.render (null, null, 1, 1)) == 0xff0000ffU);
}

void test_cairo_picture () {
    var pattern = new Cairo.Pattern.radial (0, 0, 0, 0, 0, 8);
    pattern.add_color_stop_rgb (0, 0, 1, 0);
    var check = new Cgrad.RadialCheck (pattern, null, 4, 4);
    assert_true (first_pixel (check.get_picture (Cgrad.RadialPicture.CAIRO)) == 0xff00ff00U);
}

int main (string[] args) {
    Test.init (ref args);
    Test.add_func ("/gobject/vapi/colors", test_colors);
    Test.add_func ("/gobject/vapi/references", test_references);
    Test.add_func ("/gobject/vapi/status", test_status);
    Test.add_func ("/gobject/vapi/render", test_render);
    Test.add_func ("/gobject/vapi/cairo-picture", test_cairo_picture);
    return Test.run ();
}
