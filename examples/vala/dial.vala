// A dial round a day's temperatures. Usage: dial [FOLDER]

const int SIZE = 500;
const int HOURS = 24;

void draw (Cairo.Context cr) {
    cr.set_source_rgb (0.06, 0.07, 0.11);
    cr.paint ();
    cr.translate (SIZE / 2, SIZE / 2);
    cr.set_line_cap (Cairo.LineCap.ROUND);

    var ramp = new Cgrad.Ramp.parse ("royalblue, gold, crimson");
    double start = 0.75 * Math.PI, end = 2.25 * Math.PI;
    cr.arc (0, 0, 210, start, end);
    cr.set_line_width (36);
    Cgrad.stroke (cr, new Cgrad.Source.sweep (0, 0, start, end, ramp));

    var points = new Cgrad.Point[HOURS + 1];
    var degrees = new double[HOURS + 1];
    for (int hour = 0; hour <= HOURS; hour++) {
        degrees[hour] = 15 - 15 * Math.cos (2 * Math.PI * hour / HOURS);
        points[hour] = { 11 * hour - 132, 70 - 6 * degrees[hour] };
    }
    var line = new Cgrad.Source.polyline (points, false);
    line.set_values (degrees, 0, 30, ramp);
    cr.set_line_width (14);
    Cgrad.stroke (cr, line);
}

int main (string[] args) {
    var image = new Cairo.ImageSurface (Cairo.Format.ARGB32, SIZE, SIZE);
    draw (new Cairo.Context (image));

    var path = Path.build_filename (args.length > 1 ? args[1] : ".", "vala-dial.png");
    if (image.write_to_png (path) != Cairo.Status.SUCCESS) {
        printerr ("Cannot write %s\n", path);
        return 1;
    }
    return 0;
}
