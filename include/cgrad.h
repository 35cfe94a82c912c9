/* cgrad: exact, fast gradients for cairo.
 *
 * A ramp maps a number to a colour. A source says what colour each point has. Patterns and verbs
 * draw a source on a cairo_t.
 *
 * Objects are counted references, as in cairo. Constructors never return NULL: bad input gives an
 * object in an error state, the first error sticks, and it passes to whatever is made from the
 * object. Setters need exclusive access; any number of threads may read or draw an object at once.
 *
 * Words in parentheses, such as (nullable), are annotations for GObject introspection. A
 * cairo_format_t is an integer there, since cairo's typelib may lack the float formats.
 */
#ifndef CGRAD_H
#define CGRAD_H

#include <cairo.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(CGRAD_BUILDING_DLL)
#define CGRAD_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define CGRAD_API __attribute__ ((visibility ("default")))
#else
#define CGRAD_API /* Functions need no dllimport, so this suits a DLL and a static library. */
#endif

/**
 * cgrad_point_t:
 * @x: across
 * @y: down
 *
 * A position in the source's space.
 */
typedef struct {
    double x, y;
} cgrad_point_t;

/**
 * cgrad_color_t:
 * @red: from 0 to 1
 * @green: from 0 to 1
 * @blue: from 0 to 1
 * @alpha: from 0, for clear, to 1
 *
 * A colour in sRGB with straight alpha.
 */
typedef struct {
    double red, green, blue, alpha;
} cgrad_color_t;

/* Errors ------------------------------------------------------------------------------------- */

/**
 * cgrad_status_t:
 * @CGRAD_STATUS_SUCCESS: Nothing failed.
 * @CGRAD_STATUS_NO_MEMORY: A large allocation failed.
 * @CGRAD_STATUS_NULL_POINTER: A required argument is NULL.
 * @CGRAD_STATUS_INVALID_VALUE: A number is NaN, infinite or out of range.
 * @CGRAD_STATUS_INVALID_MATRIX: A matrix has no inverse.
 * @CGRAD_STATUS_PARSE_ERROR: A text is malformed.
 * @CGRAD_STATUS_TOO_LARGE: Input or output is past a stated limit.
 * @CGRAD_STATUS_NO_DEVICE: The GPU back end is needed and cannot start.
 * @CGRAD_STATUS_DEVICE_ERROR: An EGL or OpenGL ES call failed.
 * @CGRAD_STATUS_CAIRO_ERROR: The cairo context or surface is in an error state.
 * @CGRAD_STATUS_WRONG_SOURCE: The verb or setter is not for this kind of source.
 * @CGRAD_STATUS_COMPILE_ERROR: GLSL does not compile or link.
 *
 * The kind of a failure. A message always goes with it and names the cause.
 */
typedef enum /*< underscore_name=cgrad_status >*/ {
    CGRAD_STATUS_SUCCESS = 0,
    CGRAD_STATUS_NO_MEMORY,
    CGRAD_STATUS_NULL_POINTER,
    CGRAD_STATUS_INVALID_VALUE,
    CGRAD_STATUS_INVALID_MATRIX,
    CGRAD_STATUS_PARSE_ERROR,
    CGRAD_STATUS_TOO_LARGE,
    CGRAD_STATUS_NO_DEVICE,
    CGRAD_STATUS_DEVICE_ERROR,
    CGRAD_STATUS_CAIRO_ERROR,
    CGRAD_STATUS_WRONG_SOURCE,
    CGRAD_STATUS_COMPILE_ERROR
} cgrad_status_t;

/**
 * cgrad_status_to_string:
 * @status: a status
 *
 * Returns a few words for @status, in static storage.
 */
CGRAD_API const char *cgrad_status_to_string (cgrad_status_t status);

/* Ramps -------------------------------------------------------------------------------------- */

/**
 * cgrad_ramp_t:
 *
 * Colour stops, and the rules for the colours between and beyond them.
 */
typedef struct cgrad_ramp cgrad_ramp_t;

/**
 * cgrad_color_space_t:
 * @CGRAD_COLOR_SPACE_SRGB: sRGB as it is stored, as in cairo.
 * @CGRAD_COLOR_SPACE_SRGB_LINEAR: sRGB in linear light.
 * @CGRAD_COLOR_SPACE_OKLAB: Oklab, whose steps look even.
 * @CGRAD_COLOR_SPACE_OKLCH: Oklab as lightness, chroma and hue.
 * @CGRAD_COLOR_SPACE_LAB: CIELAB.
 * @CGRAD_COLOR_SPACE_LCH: CIELAB as lightness, chroma and hue.
 * @CGRAD_COLOR_SPACE_HSL: Hue, saturation and lightness.
 * @CGRAD_COLOR_SPACE_HWB: Hue, whiteness and blackness.
 *
 * The space in which a ramp interpolates, as CSS Color 4 defines it.
 */
typedef enum /*< underscore_name=cgrad_color_space >*/ {
    CGRAD_COLOR_SPACE_SRGB,
    CGRAD_COLOR_SPACE_SRGB_LINEAR,
    CGRAD_COLOR_SPACE_OKLAB,
    CGRAD_COLOR_SPACE_OKLCH,
    CGRAD_COLOR_SPACE_LAB,
    CGRAD_COLOR_SPACE_LCH,
    CGRAD_COLOR_SPACE_HSL,
    CGRAD_COLOR_SPACE_HWB
} cgrad_color_space_t;

/**
 * cgrad_hue_method_t:
 * @CGRAD_HUE_METHOD_SHORTER: Half a turn or less.
 * @CGRAD_HUE_METHOD_LONGER: Half a turn or more.
 * @CGRAD_HUE_METHOD_INCREASING: Towards greater angles.
 * @CGRAD_HUE_METHOD_DECREASING: Towards lesser angles.
 *
 * The way round the hue circle from one stop to the next, in spaces that have a hue.
 */
typedef enum /*< underscore_name=cgrad_hue_method >*/ {
    CGRAD_HUE_METHOD_SHORTER,
    CGRAD_HUE_METHOD_LONGER,
    CGRAD_HUE_METHOD_INCREASING,
    CGRAD_HUE_METHOD_DECREASING
} cgrad_hue_method_t;

/**
 * cgrad_ramp_create: (constructor)
 *
 * Creates a ramp with cairo's rules: sRGB, straight alpha, padded. With no stops it is transparent.
 *
 * Returns: (transfer full): a new ramp
 */
CGRAD_API cgrad_ramp_t *cgrad_ramp_create (void);

/**
 * cgrad_ramp_parse: (constructor)
 * @text: the stops, or a map's name
 *
 * Creates a ramp from a CSS stop list such as "in oklch, red, 30%, #00f8", with CSS's rules, or
 * from the name of a map, such as viridis, RdBu, twilight or tab10, with "_r" to reverse it.
 *
 * Returns: (transfer full): a new ramp
 */
CGRAD_API cgrad_ramp_t *cgrad_ramp_parse (const char *text);

/**
 * cgrad_ramp_create_from_colors: (constructor)
 * @colors: (array length=n): the colours
 * @n: how many
 *
 * Creates a ramp as cgrad_ramp_create() does, with @colors as evenly spaced stops.
 *
 * Returns: (transfer full): a new ramp
 */
CGRAD_API cgrad_ramp_t *cgrad_ramp_create_from_colors (const cgrad_color_t *colors, size_t n);

/**
 * cgrad_ramp_reference: (skip)
 * @ramp: a ramp
 *
 * Adds a reference to @ramp and returns it.
 *
 * Returns: (transfer full): @ramp
 */
CGRAD_API cgrad_ramp_t *cgrad_ramp_reference (cgrad_ramp_t *ramp);

/**
 * cgrad_ramp_destroy: (skip)
 * @ramp: (nullable): a ramp
 *
 * Drops a reference to @ramp, which may be NULL.
 */
CGRAD_API void cgrad_ramp_destroy (cgrad_ramp_t *ramp);

/**
 * cgrad_ramp_status:
 * @ramp: a ramp
 *
 * Returns the ramp's first error.
 */
CGRAD_API cgrad_status_t cgrad_ramp_status (const cgrad_ramp_t *ramp);

/**
 * cgrad_ramp_get_message:
 * @ramp: a ramp
 *
 * Returns the cause of the ramp's error, or "". The ramp owns the text.
 */
CGRAD_API const char *cgrad_ramp_get_message (const cgrad_ramp_t *ramp);

/**
 * cgrad_ramp_add_color_stop_rgb:
 * @ramp: a ramp
 * @offset: the place along the ramp, from 0 to 1
 * @red: from 0 to 1
 * @green: from 0 to 1
 * @blue: from 0 to 1
 *
 * Adds an opaque stop. See cgrad_ramp_add_color_stop_rgba().
 */
CGRAD_API void cgrad_ramp_add_color_stop_rgb (cgrad_ramp_t *ramp, double offset, double red,
                                              double green, double blue);

/**
 * cgrad_ramp_add_color_stop_rgba:
 * @ramp: a ramp
 * @offset: the place along the ramp, from 0 to 1
 * @red: from 0 to 1
 * @green: from 0 to 1
 * @blue: from 0 to 1
 * @alpha: from 0, for clear, to 1
 *
 * Adds a stop. As in cairo, all five numbers are clamped to 0..1, and stops at one offset keep the
 * order in which they were added and make a hard edge.
 */
CGRAD_API void cgrad_ramp_add_color_stop_rgba (cgrad_ramp_t *ramp, double offset, double red,
                                               double green, double blue, double alpha);

/**
 * cgrad_ramp_add_hint:
 * @ramp: a ramp
 * @offset: the place along the ramp, from 0 to 1
 *
 * Adds a CSS transition hint: the stops on either side of @offset mix half and half there.
 */
CGRAD_API void cgrad_ramp_add_hint (cgrad_ramp_t *ramp, double offset);

/**
 * cgrad_ramp_set_extend:
 * @ramp: a ramp
 * @extend: the extend mode
 *
 * Sets what lies outside 0..1.
 */
CGRAD_API void cgrad_ramp_set_extend (cgrad_ramp_t *ramp, cairo_extend_t extend);

/**
 * cgrad_ramp_set_color_space:
 * @ramp: a ramp
 * @space: the colour space
 *
 * Sets the space in which the ramp interpolates.
 */
CGRAD_API void cgrad_ramp_set_color_space (cgrad_ramp_t *ramp, cgrad_color_space_t space);

/**
 * cgrad_ramp_set_hue_method:
 * @ramp: a ramp
 * @method: the way round
 *
 * Sets the way round the hue circle. Spaces without a hue ignore it.
 */
CGRAD_API void cgrad_ramp_set_hue_method (cgrad_ramp_t *ramp, cgrad_hue_method_t method);

/**
 * cgrad_ramp_set_premultiplied:
 * @ramp: a ramp
 * @premultiplied: (type gboolean): whether to weight them
 *
 * Sets whether colours are weighted by their alpha as they mix, as in CSS, or not, as in cairo and
 * the HTML canvas.
 */
CGRAD_API void cgrad_ramp_set_premultiplied (cgrad_ramp_t *ramp, cairo_bool_t premultiplied);

/**
 * cgrad_ramp_set_bands:
 * @ramp: a ramp
 * @count: the number of bands
 *
 * Cuts 0..1 into @count equal bands of flat colour, or with 0, the default, does not. They take
 * evenly spaced colours of the smooth ramp, from its first to its last.
 */
CGRAD_API void cgrad_ramp_set_bands (cgrad_ramp_t *ramp, int count);

/**
 * cgrad_ramp_sample: (skip)
 * @ramp: a ramp
 * @t: the place along the ramp
 *
 * Returns the colour at @t, extend mode included. Exactly on a hard stop it is the later colour. A
 * ramp in error, or a NaN @t, gives transparent black.
 */
CGRAD_API cgrad_color_t cgrad_ramp_sample (const cgrad_ramp_t *ramp, double t);

/* Sources ------------------------------------------------------------------------------------ */

/**
 * cgrad_source_t:
 *
 * What colour each point has. It belongs to no device, so keep it between frames.
 */
typedef struct cgrad_source cgrad_source_t;

/**
 * cgrad_source_create_sweep: (constructor)
 * @cx: the centre's x
 * @cy: the centre's y
 * @angle1: where the ramp starts
 * @angle2: where it ends
 * @ramp: the colours
 *
 * Creates a sweep (conic) gradient round (cx, cy), with a copy of @ramp.
 *
 * Angles are cairo_arc()'s: radians from +x towards +y. The ramp runs from @angle1 to @angle2,
 * backwards if @angle2 is less. A sweep of a turn or more has its seam at @angle1; a shorter one
 * has it in the middle of the gap. Equal angles give a hard edge when the ramp is padded, and
 * otherwise nothing. cgrad_source_set_seam() moves the seam.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_sweep (double cx, double cy, double angle1,
                                                     double angle2, const cgrad_ramp_t *ramp);

/**
 * cgrad_source_create_linear: (constructor)
 * @x0: the start's x
 * @y0: the start's y
 * @x1: the end's x
 * @y1: the end's y
 * @ramp: the colours
 *
 * Creates a linear gradient from (x0, y0) to (x1, y1), with a copy of @ramp. If the two are equal
 * it paints nothing.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_linear (double x0, double y0, double x1, double y1,
                                                      const cgrad_ramp_t *ramp);

/**
 * cgrad_source_create_radial: (constructor)
 * @cx0: the x of the start circle's centre
 * @cy0: its y
 * @r0: the start circle's radius
 * @cx1: the x of the end circle's centre
 * @cy1: its y
 * @r1: the end circle's radius
 * @ramp: the colours
 *
 * Creates a gradient between two circles, with a copy of @ramp, by the HTML canvas rule.
 *
 * A point takes the largest t whose circle passes through it with a positive radius, and is clear
 * if there is none. With CAIRO_EXTEND_NONE only 0..1 counts. Equal circles paint nothing.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_radial (double cx0, double cy0, double r0, double cx1,
                                                      double cy1, double r1,
                                                      const cgrad_ramp_t *ramp);

/**
 * cgrad_source_create_from_css: (constructor)
 * @css: the CSS text
 * @width: the box's width
 * @height: its height
 *
 * Creates the source that CSS makes in a box from (0, 0) to (width, height). A unit is a CSS pixel.
 * The text is a gradient such as "conic-gradient(from 45deg, red, blue)", or a whole background as
 * declarations or a rule.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_from_css (const char *css, double width,
                                                        double height);

/**
 * cgrad_source_create_from_pattern: (constructor)
 * @pattern: a gradient of cairo's
 *
 * Creates a copy of a linear, radial or mesh gradient of cairo's, with its stops or patches, matrix
 * and extend mode, and with the meaning that cairo gives them.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_from_pattern (cairo_pattern_t *pattern);

/**
 * cgrad_source_create_stroke: (constructor)
 * @along: (nullable): the colours from start to end
 * @across: (nullable): the colours from left to right
 *
 * Creates a source that follows the path and pen of the context that draws it, with cgrad_stroke()
 * or a pattern.
 *
 * @along runs over the arc length in user space, through all subpaths. @across runs from the left
 * edge to the right, facing forward with y down, and multiplies it. Either may be NULL, or both if
 * the source gets a shade function, which is then given opaque white.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_stroke (const cgrad_ramp_t *along,
                                                      const cgrad_ramp_t *across);

/**
 * cgrad_source_create_polyline: (constructor)
 * @points: (array length=n): the points
 * @n: how many
 * @closed: (type gboolean): whether the last point joins the first
 *
 * Creates a line through a copy of @points, which cgrad_stroke() draws with the context's pen in
 * place of its path. A point with a NaN leaves a gap. Give it values, colours or a ramp.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_polyline (const cgrad_point_t *points, size_t n,
                                                        cairo_bool_t closed);

/**
 * cgrad_source_create_triangles: (constructor)
 * @points: (array length=n): the points
 * @n: how many
 * @indices: (array length=n_indices) (nullable): places in @points, from 0
 * @n_indices: how many indices
 *
 * Creates triangles with corners at a copy of @points. Each three @indices make one, or with NULL
 * each three points. Later ones lie on top, and one with a NaN point or value is left out. Give
 * them values or colours, and draw them with cgrad_paint().
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_triangles (const cgrad_point_t *points, size_t n,
                                                         const unsigned *indices, size_t n_indices);

/**
 * cgrad_source_create_grid: (constructor)
 * @columns: how many across
 * @rows: how many down
 * @x: the x of the box's corner
 * @y: its y
 * @width: the box's width
 * @height: its height
 *
 * Creates @columns by @rows cells that fill a box, row by row from @y. With a negative @height the
 * rows run the other way. Give them values or colours, and draw them with cgrad_paint().
 *
 * Each value or colour is at its cell's centre, and the outer ones hold to the edge. Cells smaller
 * than a pixel are averaged. A NaN leaves its cell clear.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_grid (size_t columns, size_t rows, double x, double y,
                                                    double width, double height);

/**
 * cgrad_source_create_mesh: (constructor)
 * @points: (array): the points, row by row
 * @columns: how many across
 * @rows: how many down
 *
 * Creates a lattice through a copy of @points, with a patch between each four. Give them values or
 * colours, and draw it with cgrad_paint().
 *
 * Smooth interpolation also curves the lattice's lines. Where it folds, later rows replace earlier
 * ones. A patch with a NaN point or value is left out.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_mesh (const cgrad_point_t *points, size_t columns,
                                                    size_t rows);

/**
 * cgrad_interpolation_t:
 * @CGRAD_INTERPOLATION_NEAREST: Flat cells with antialiased edges.
 * @CGRAD_INTERPOLATION_LINEAR: Bilinear.
 * @CGRAD_INTERPOLATION_SMOOTH: Bicubic, with no creases, and within the neighbours' range.
 *
 * How a grid or a mesh gets from one value or colour to the next.
 */
typedef enum /*< underscore_name=cgrad_interpolation >*/ {
    CGRAD_INTERPOLATION_NEAREST,
    CGRAD_INTERPOLATION_LINEAR,
    CGRAD_INTERPOLATION_SMOOTH
} cgrad_interpolation_t;

/**
 * cgrad_marker_t:
 * @CGRAD_MARKER_CIRCLE: A disc.
 * @CGRAD_MARKER_SQUARE: Its sides run along the axes.
 * @CGRAD_MARKER_TRIANGLE: Equal sides, pointing towards -y.
 * @CGRAD_MARKER_STAR: Five points, one towards -y.
 *
 * The shape of a marker. Its size is a square's side, and otherwise the diameter of the circle
 * through its corners.
 */
typedef enum /*< underscore_name=cgrad_marker >*/ {
    CGRAD_MARKER_CIRCLE,
    CGRAD_MARKER_SQUARE,
    CGRAD_MARKER_TRIANGLE,
    CGRAD_MARKER_STAR
} cgrad_marker_t;

/**
 * cgrad_source_create_markers: (constructor)
 * @points: (array length=n): the points
 * @n: how many
 * @shape: the markers' shape
 * @size: their size
 *
 * Creates a marker centred on each of a copy of @points. They blend in order, and one with a NaN
 * point, value or size is left out. They are black until given values or colours. Draw them with
 * cgrad_paint().
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_markers (const cgrad_point_t *points, size_t n,
                                                       cgrad_marker_t shape, double size);

/**
 * cgrad_source_create_shader: (constructor)
 * @glsl: the GLSL text
 * @width: the box's width
 * @height: its height
 *
 * Creates a source from a GLSL fragment shader, for a box from (0, 0) to (width, height).
 *
 * The text may be in the style of WebGL 1 or 2, or define Shadertoy's mainImage. `gl_FragCoord` is
 * in device pixels from the box's bottom left, `u_resolution` is the box's size in them, and
 * colours have straight alpha, though mainImage's are opaque. The text has at most 1 MiB. GLSL
 * always runs through EGL, whatever the back end.
 *
 * Returns: (transfer full): a new source
 */
CGRAD_API cgrad_source_t *cgrad_source_create_shader (const char *glsl, double width,
                                                      double height);

/**
 * cgrad_source_reference: (skip)
 * @source: a source
 *
 * Adds a reference to @source and returns it.
 *
 * Returns: (transfer full): @source
 */
CGRAD_API cgrad_source_t *cgrad_source_reference (cgrad_source_t *source);

/**
 * cgrad_source_destroy: (skip)
 * @source: (nullable): a source
 *
 * Drops a reference to @source, which may be NULL.
 */
CGRAD_API void cgrad_source_destroy (cgrad_source_t *source);

/**
 * cgrad_source_status:
 * @source: a source
 *
 * Returns the source's first error.
 */
CGRAD_API cgrad_status_t cgrad_source_status (const cgrad_source_t *source);

/**
 * cgrad_source_get_message:
 * @source: a source
 *
 * Returns the cause of the source's error, or "". The source owns the text.
 */
CGRAD_API const char *cgrad_source_get_message (const cgrad_source_t *source);

/**
 * cgrad_source_set_matrix:
 * @source: a source
 * @matrix: an invertible matrix
 *
 * Sets the matrix from user space to the source's space, as cairo_pattern_set_matrix() does.
 */
CGRAD_API void cgrad_source_set_matrix (cgrad_source_t *source, const cairo_matrix_t *matrix);

/**
 * cgrad_source_set_dither:
 * @source: a source
 * @dither: (type gboolean): whether to dither
 *
 * Sets whether pixels are dithered, which hides the bands of a slow gradient. Off by default.
 */
CGRAD_API void cgrad_source_set_dither (cgrad_source_t *source, cairo_bool_t dither);

/**
 * cgrad_source_set_seam:
 * @source: a source
 * @angle: the seam's angle, in radians
 *
 * Makes a sweep show the angles from @angle up to one turn more, so that its seam is there. With 0
 * it is the sweep of Skia and of COLRv1 fonts.
 */
CGRAD_API void cgrad_source_set_seam (cgrad_source_t *source, double angle);

/**
 * cgrad_source_set_values:
 * @source: a source
 * @values: (array length=n): the values
 * @n: how many
 * @min: the value at the ramp's 0
 * @max: the value at its 1
 * @ramp: the colours
 *
 * Gives each point a value. Values are interpolated first, and then looked up in @ramp, whose 0 is
 * at @min and 1 at @max. A NaN leaves a gap, and an infinite value is out of range. Replaces the
 * colours or the ramp along.
 */
CGRAD_API void cgrad_source_set_values (cgrad_source_t *source, const double *values, size_t n,
                                        double min, double max, const cgrad_ramp_t *ramp);

/**
 * cgrad_source_set_log_values:
 * @source: a source
 * @values: (array length=n): the values
 * @n: how many
 * @min: the value at the ramp's 0
 * @max: the value at its 1
 * @ramp: the colours
 *
 * Does cgrad_source_set_values() on a log scale: it is the logarithms that are interpolated and
 * looked up. @min and @max must be positive. Values that are not count as minus infinity.
 */
CGRAD_API void cgrad_source_set_log_values (cgrad_source_t *source, const double *values, size_t n,
                                            double min, double max, const cgrad_ramp_t *ramp);

/**
 * cgrad_source_set_nan_color:
 * @source: a source
 * @color: (nullable): the colour
 *
 * Sets the colour of whatever a NaN value would leave out, or with NULL leaves it out again.
 */
CGRAD_API void cgrad_source_set_nan_color (cgrad_source_t *source, const cgrad_color_t *color);

/**
 * cgrad_source_set_colors:
 * @source: a source
 * @colors: (array length=n): the colours
 * @n: how many
 *
 * Gives each point a colour, or with @n of 1, all the same one. They mix premultiplied. Replaces
 * the values or the ramp along.
 */
CGRAD_API void cgrad_source_set_colors (cgrad_source_t *source, const cgrad_color_t *colors,
                                        size_t n);

/**
 * cgrad_source_set_points:
 * @source: a source
 * @points: (array length=n): the points
 * @n: how many
 *
 * Moves the points of a polyline, triangles, markers or a mesh. @n must be their number.
 */
CGRAD_API void cgrad_source_set_points (cgrad_source_t *source, const cgrad_point_t *points,
                                        size_t n);

/**
 * cgrad_source_set_interpolation:
 * @source: a source
 * @interpolation: the way to interpolate
 *
 * Sets how a grid or a mesh is interpolated. The default is linear.
 */
CGRAD_API void cgrad_source_set_interpolation (cgrad_source_t *source,
                                               cgrad_interpolation_t interpolation);

/**
 * cgrad_source_set_color_space:
 * @source: a mesh
 * @space: sRGB, linear sRGB, Oklab or Lab
 *
 * Sets the space in which a mesh's colours mix. The default is sRGB.
 */
CGRAD_API void cgrad_source_set_color_space (cgrad_source_t *source, cgrad_color_space_t space);

/**
 * cgrad_source_set_sizes:
 * @source: a source
 * @sizes: (array length=n): the sizes
 * @n: how many
 *
 * Gives each marker a size, or with @n of 1, all the same one.
 */
CGRAD_API void cgrad_source_set_sizes (cgrad_source_t *source, const double *sizes, size_t n);

/**
 * cgrad_source_set_marker_path:
 * @source: a source
 * @path: the shape
 * @rule: the fill rule
 *
 * Gives markers the shape of a copy of @path, filled by @rule. The path is scaled by each marker's
 * size and its origin is put on the point, so one that spans -0.5 to 0.5 has that size.
 */
CGRAD_API void cgrad_source_set_marker_path (cgrad_source_t *source, const cairo_path_t *path,
                                             cairo_fill_rule_t rule);

/**
 * cgrad_source_set_widths:
 * @source: a source
 * @factors: (array length=n) (nullable): factors of the pen's width
 * @n: how many
 *
 * Varies the width of a stroke or polyline, evenly from each factor to the next. A polyline takes
 * one for each point, and a stroke two or more, spread evenly along its path. A NaN leaves a gap.
 * With @n of 0 the width is the pen's again.
 */
CGRAD_API void cgrad_source_set_widths (cgrad_source_t *source, const double *factors, size_t n);

/**
 * cgrad_source_set_outline:
 * @source: a source
 * @width: in user units, or 0 for none
 * @color: (nullable): the colour
 *
 * Puts a band round a stroke or polyline, or round each marker. It lies outside the shape, so it
 * does not show through a translucent one.
 */
CGRAD_API void cgrad_source_set_outline (cgrad_source_t *source, double width,
                                         const cgrad_color_t *color);

/**
 * cgrad_source_set_along_ramp:
 * @source: a source
 * @ramp: (nullable): the colours
 *
 * Sets the ramp along a stroke or polyline, or with NULL none. Replaces the values or colours.
 */
CGRAD_API void cgrad_source_set_along_ramp (cgrad_source_t *source, const cgrad_ramp_t *ramp);

/**
 * cgrad_source_set_across_ramp:
 * @source: a source
 * @ramp: (nullable): the colours
 *
 * Sets the ramp across a stroke or polyline, or with NULL none.
 */
CGRAD_API void cgrad_source_set_across_ramp (cgrad_source_t *source, const cgrad_ramp_t *ramp);

/**
 * cgrad_source_set_along_range:
 * @source: a source
 * @start: the arc length at the ramp's 0
 * @end: the arc length at its 1
 *
 * Puts the 0 and 1 of the ramp along at these arc lengths, in user units, which must differ. By
 * default they are at the path's ends.
 */
CGRAD_API void cgrad_source_set_along_range (cgrad_source_t *source, double start, double end);

/**
 * cgrad_source_set_along_restart:
 * @source: a source
 * @restart: (type gboolean): whether to start again
 *
 * Sets whether the ramp along starts again on each subpath, as if that were the whole path.
 */
CGRAD_API void cgrad_source_set_along_restart (cgrad_source_t *source, cairo_bool_t restart);

/**
 * cgrad_source_set_blend_crossings:
 * @source: a source
 * @blend: (type gboolean): whether crossings blend
 *
 * Sets whether a translucent stroke shows its earlier parts through the later ones that cross them.
 * By default it paints once. Joins never darken.
 */
CGRAD_API void cgrad_source_set_blend_crossings (cgrad_source_t *source, cairo_bool_t blend);

/* GLSL --------------------------------------------------------------------------------------- */

/**
 * cgrad_source_set_shade:
 * @source: a source
 * @glsl: (nullable): the GLSL text
 *
 * Changes the colours of any source with GLSL that defines `vec4 shade (vec4 color)`, in straight
 * alpha. On a stroke it also sees `cgrad_along` and `cgrad_across`, from 0 to 1, and
 * `cgrad_distance` and `cgrad_length`, in user units; on a marker, `cgrad_point_coord`. The text
 * may also be a whole fragment shader, whose varyings get the vertex colour of triangles, markers
 * or a polyline, and whose `gl_PointCoord` is the place in a marker. NULL removes it.
 */
CGRAD_API void cgrad_source_set_shade (cgrad_source_t *source, const char *glsl);

/**
 * cgrad_source_set_uniform:
 * @source: a source
 * @name: the uniform's name
 * @values: (array length=n): the numbers
 * @n: how many
 *
 * Sets a uniform of the source's GLSL from @n numbers, which take the type that it declares.
 * Matrices go column by column. An unused name is ignored, and nothing is compiled again.
 */
CGRAD_API void cgrad_source_set_uniform (cgrad_source_t *source, const char *name,
                                         const double *values, size_t n);

/**
 * cgrad_source_set_uniform_surface:
 * @source: a source
 * @name: the uniform's name
 * @surface: the texture
 * @extend: the extend mode
 *
 * Gives the `sampler2D` called @name a copy of the pixels of @surface, with straight alpha and (0,
 * 0) at their bottom left. @extend says what lies outside them.
 */
CGRAD_API void cgrad_source_set_uniform_surface (cgrad_source_t *source, const char *name,
                                                 cairo_surface_t *surface, cairo_extend_t extend);

/**
 * cgrad_source_set_uniform_ramp:
 * @source: a source
 * @name: the uniform's name
 * @ramp: the colours
 *
 * Gives the `sampler2D` called @name the colours of @ramp, along its first coordinate.
 */
CGRAD_API void cgrad_source_set_uniform_ramp (cgrad_source_t *source, const char *name,
                                              const cgrad_ramp_t *ramp);

/**
 * cgrad_source_prepare:
 * @source: a source
 *
 * Compiles the source's GLSL now, if it has any, so that no frame has to. A failure becomes the
 * source's error: the driver's message with the text's own line numbers, or the lack of EGL.
 *
 * Returns: success, or the kind of failure
 */
CGRAD_API cgrad_status_t cgrad_source_prepare (cgrad_source_t *source);

/* Back ends and options ---------------------------------------------------------------------- */

/**
 * cgrad_backend_t:
 * @CGRAD_BACKEND_AUTO: Whichever is faster for the job.
 * @CGRAD_BACKEND_GPU: EGL, or an error.
 * @CGRAD_BACKEND_CPU: SIMD, with threads for large jobs.
 *
 * What shades the pixels.
 */
typedef enum /*< underscore_name=cgrad_backend >*/ {
    CGRAD_BACKEND_AUTO,
    CGRAD_BACKEND_GPU,
    CGRAD_BACKEND_CPU
} cgrad_backend_t;

/**
 * cgrad_backend_start:
 * @backend: a back end
 *
 * Starts @backend now and waits for it, so that no frame has to. Drawing starts what it needs
 * without this call. cgrad_backend_describe() explains a failure.
 *
 * Returns: success, or the kind of failure
 */
CGRAD_API cgrad_status_t cgrad_backend_start (cgrad_backend_t backend);

/**
 * cgrad_backend_describe:
 * @backend: a back end
 *
 * Starts @backend and returns lines for people to read: its devices, or why it has none. The text
 * lasts as long as the process.
 */
CGRAD_API const char *cgrad_backend_describe (cgrad_backend_t backend);

/**
 * cgrad_lazy_t:
 * @CGRAD_LAZY_AUTO: Under a clip of about 300 by 300 pixels or more.
 * @CGRAD_LAZY_NEVER: Never: the clip is shaded at once.
 * @CGRAD_LAZY_ALWAYS: On every target but a document.
 *
 * When a pattern puts off shading each of its tiles until cairo needs it.
 */
typedef enum /*< underscore_name=cgrad_lazy >*/ {
    CGRAD_LAZY_AUTO,
    CGRAD_LAZY_NEVER,
    CGRAD_LAZY_ALWAYS
} cgrad_lazy_t;

/**
 * cgrad_output_t:
 * @CGRAD_OUTPUT_AUTO: Vectors in PDF, PostScript, SVG, and recordings with no pixel scale.
 * @CGRAD_OUTPUT_PIXELS: An image of each shape.
 * @CGRAD_OUTPUT_VECTORS: Vectors on every target. Too many repeats are then an error.
 *
 * What cairo is given to draw.
 */
typedef enum /*< underscore_name=cgrad_output >*/ {
    CGRAD_OUTPUT_AUTO,
    CGRAD_OUTPUT_PIXELS,
    CGRAD_OUTPUT_VECTORS
} cgrad_output_t;

/**
 * cgrad_options_t:
 *
 * How sources are drawn.
 */
typedef struct cgrad_options cgrad_options_t;

/**
 * cgrad_options_create: (constructor)
 *
 * Creates options that equal the process's defaults.
 *
 * Returns: (transfer full): new options
 */
CGRAD_API cgrad_options_t *cgrad_options_create (void);

/**
 * cgrad_options_reference: (skip)
 * @options: some options
 *
 * Adds a reference to @options and returns them.
 *
 * Returns: (transfer full): @options
 */
CGRAD_API cgrad_options_t *cgrad_options_reference (cgrad_options_t *options);

/**
 * cgrad_options_destroy: (skip)
 * @options: (nullable): some options
 *
 * Drops a reference to @options, which may be NULL.
 */
CGRAD_API void cgrad_options_destroy (cgrad_options_t *options);

/**
 * cgrad_options_status:
 * @options: some options
 *
 * Returns the first error of @options.
 */
CGRAD_API cgrad_status_t cgrad_options_status (const cgrad_options_t *options);

/**
 * cgrad_options_get_message:
 * @options: some options
 *
 * Returns the cause of the error of @options, or "". They own the text.
 */
CGRAD_API const char *cgrad_options_get_message (const cgrad_options_t *options);

/**
 * cgrad_options_set_backend:
 * @options: some options
 * @backend: a back end
 *
 * Sets the back end. The default is CGRAD_BACKEND from the environment, or else auto.
 */
CGRAD_API void cgrad_options_set_backend (cgrad_options_t *options, cgrad_backend_t backend);

/**
 * cgrad_options_set_output:
 * @options: some options
 * @output: what cairo is given
 *
 * Sets whether sources become vectors or pixels. What a format cannot hold is an image even so: see
 * cgrad_get_rasterized_count().
 */
CGRAD_API void cgrad_options_set_output (cgrad_options_t *options, cgrad_output_t output);

/**
 * cgrad_options_set_tolerance:
 * @options: some options
 * @levels: the tolerance
 *
 * Sets how far the colours of vectors may stray, in levels of 255, from 0.25 to 64. Files grow as
 * it shrinks. The default is 2.5, and the mean error is about half of it or less.
 */
CGRAD_API void cgrad_options_set_tolerance (cgrad_options_t *options, double levels);

/**
 * cgrad_options_set_pixel_scale:
 * @options: some options
 * @scale: pixels a unit
 *
 * Sets the pixels for each device unit of images on targets that have none of their own:
 * recordings, PDF, PostScript and SVG. With 0, the default, documents use their fallback resolution
 * and recordings one pixel a unit.
 */
CGRAD_API void cgrad_options_set_pixel_scale (cgrad_options_t *options, double scale);

/**
 * cgrad_options_set_format:
 * @options: some options
 * @format: (type gint): the format
 *
 * Sets the format of the images that cgrad_source_render() returns: ARGB32, the default, RGB24,
 * RGB30, or with cairo 1.18, RGB96F or RGBA128F. Those without alpha show the source over black.
 * Verbs and patterns follow their target instead.
 */
CGRAD_API void cgrad_options_set_format (cgrad_options_t *options, cairo_format_t format);

/**
 * cgrad_options_get_format:
 * @options: some options
 *
 * Returns the format of the images that cgrad_source_render() returns.
 *
 * Returns: (type gint): a cairo_format_t
 */
CGRAD_API cairo_format_t cgrad_options_get_format (const cgrad_options_t *options);

/**
 * cgrad_options_set_lazy:
 * @options: some options
 * @lazy: when to be lazy
 *
 * Sets when patterns are lazy. With CGRAD_BACKEND_GPU they never are, so that a failure of the
 * device can be reported.
 */
CGRAD_API void cgrad_options_set_lazy (cgrad_options_t *options, cgrad_lazy_t lazy);

/**
 * cgrad_set_options:
 * @cr: a context
 * @options: (nullable): the options to copy
 *
 * Gives @cr a copy of @options, which cairo_save() and cairo_restore() do not touch. NULL goes back
 * to the process's defaults. Options in error are refused, and their status is returned.
 *
 * Returns: success, or the kind of failure
 */
CGRAD_API cgrad_status_t cgrad_set_options (cairo_t *cr, const cgrad_options_t *options);

/**
 * cgrad_copy_options:
 * @cr: a context
 *
 * Creates options that equal those of @cr, so that one can be changed and the rest kept.
 *
 * Returns: (transfer full): new options
 */
CGRAD_API cgrad_options_t *cgrad_copy_options (cairo_t *cr);

/**
 * cgrad_set_default_options:
 * @options: (nullable): the options to copy
 *
 * Makes a copy of @options the process's defaults. NULL goes back to the initial ones. Options in
 * error are refused, and their status is returned.
 *
 * Returns: success, or the kind of failure
 */
CGRAD_API cgrad_status_t cgrad_set_default_options (const cgrad_options_t *options);

/* Patterns ----------------------------------------------------------------------------------- */

/**
 * cgrad_pattern_create:
 * @cr: (nullable): the context that will draw it
 * @source: a source
 *
 * Creates an ordinary cairo pattern that shows @source exactly under the present matrix, clip and
 * antialiasing of @cr.
 *
 * It can be moved, turned, scaled, given a matrix and used elsewhere: it still shows the whole
 * source. With a NULL @cr, any source but a stroke or GLSL gives a pattern that is sharp under
 * every matrix. On failure it is transparent, so that @cr stays usable: see cgrad_pattern_status().
 * Free it with cairo_pattern_destroy().
 *
 * Returns: (transfer full): a new pattern
 */
CGRAD_API cairo_pattern_t *cgrad_pattern_create (cairo_t *cr, const cgrad_source_t *source);

/**
 * cgrad_pattern_create_sweep:
 * @cr: (nullable): the context that will draw it
 * @cx: the centre's x
 * @cy: the centre's y
 * @angle1: where the ramp starts
 * @angle2: where it ends
 * @ramp: the colours
 *
 * Does cgrad_source_create_sweep() and cgrad_pattern_create() in one call.
 *
 * Returns: (transfer full): a new pattern
 */
CGRAD_API cairo_pattern_t *cgrad_pattern_create_sweep (cairo_t *cr, double cx, double cy,
                                                       double angle1, double angle2,
                                                       const cgrad_ramp_t *ramp);

/**
 * cgrad_pattern_create_stroke:
 * @cr: a context
 * @along: (nullable): the colours from start to end
 * @across: (nullable): the colours from left to right
 *
 * Does cgrad_source_create_stroke() and cgrad_pattern_create() in one call. The pattern is for
 * cairo_stroke() with the present path and pen of @cr, and is undefined away from that stroke.
 *
 * Returns: (transfer full): a new pattern
 */
CGRAD_API cairo_pattern_t *cgrad_pattern_create_stroke (cairo_t *cr, const cgrad_ramp_t *along,
                                                        const cgrad_ramp_t *across);

/**
 * cgrad_pattern_status:
 * @pattern: a pattern from cgrad
 *
 * Returns why a pattern from cgrad is transparent. cgrad_get_last_message() has the cause.
 */
CGRAD_API cgrad_status_t cgrad_pattern_status (cairo_pattern_t *pattern);

/* Verbs -------------------------------------------------------------------------------------- */

/**
 * cgrad_paint:
 * @cr: a context
 * @source: what to draw with
 *
 * Paints @source everywhere within the clip.
 *
 * This and the other verbs act as cairo's do, but shade only what the shape needs and leave the
 * source of @cr alone. On failure they draw nothing, and still clear the path if they would have.
 *
 * Returns: success, or the kind of failure
 */
CGRAD_API cgrad_status_t cgrad_paint (cairo_t *cr, const cgrad_source_t *source);

/**
 * cgrad_fill:
 * @cr: a context
 * @source: what to draw with
 *
 * Fills the current path with @source, and clears the path.
 *
 * Returns: success, or the kind of failure
 */
CGRAD_API cgrad_status_t cgrad_fill (cairo_t *cr, const cgrad_source_t *source);

/**
 * cgrad_fill_preserve:
 * @cr: a context
 * @source: what to draw with
 *
 * Fills the current path with @source, and keeps the path.
 *
 * Returns: success, or the kind of failure
 */
CGRAD_API cgrad_status_t cgrad_fill_preserve (cairo_t *cr, const cgrad_source_t *source);

/**
 * cgrad_stroke:
 * @cr: a context
 * @source: what to draw with
 *
 * Strokes the current path with @source, and clears the path.
 *
 * Returns: success, or the kind of failure
 */
CGRAD_API cgrad_status_t cgrad_stroke (cairo_t *cr, const cgrad_source_t *source);

/**
 * cgrad_stroke_preserve:
 * @cr: a context
 * @source: what to draw with
 *
 * Strokes the current path with @source, and keeps the path.
 *
 * Returns: success, or the kind of failure
 */
CGRAD_API cgrad_status_t cgrad_stroke_preserve (cairo_t *cr, const cgrad_source_t *source);

/**
 * cgrad_source_render:
 * @source: a source
 * @options: (nullable): how to draw it
 * @matrix: (nullable): from user space to pixels
 * @width: in pixels
 * @height: in pixels
 *
 * Returns the pixels of @source as a new image surface in the options' format, which is ARGB32 by
 * default, or a surface in an error state.
 *
 * @matrix maps user space to pixels. It and @options may be NULL. The surface is ordinary memory,
 * except that CGRAD_BACKEND_GPU saves a copy by handing out the driver's.
 *
 * Returns: (transfer full): a new image
 */
CGRAD_API cairo_surface_t *cgrad_source_render (const cgrad_source_t *source,
                                                const cgrad_options_t *options,
                                                const cairo_matrix_t *matrix, int width,
                                                int height);

/* The last drawing --------------------------------------------------------------------------- */

/**
 * cgrad_get_last_status:
 * @cr: (nullable): a context, or NULL for this thread's last cgrad_source_render()
 *
 * Returns the status of the last drawing: the last verb or pattern of @cr.
 */
CGRAD_API cgrad_status_t cgrad_get_last_status (cairo_t *cr);

/**
 * cgrad_get_last_message:
 * @cr: (nullable): a context, or NULL for this thread's last cgrad_source_render()
 *
 * Returns why the last drawing failed, or "". The text lasts until the next drawing.
 */
CGRAD_API const char *cgrad_get_last_message (cairo_t *cr);

/**
 * cgrad_get_last_backend:
 * @cr: (nullable): a context, or NULL for this thread's last cgrad_source_render()
 *
 * Returns the back end of the last drawing, or CGRAD_BACKEND_AUTO if it shaded no pixels.
 */
CGRAD_API cgrad_backend_t cgrad_get_last_backend (cairo_t *cr);

/* Images in vector files --------------------------------------------------------------------- */

/**
 * cgrad_get_rasterized_count:
 * @cr: a context
 *
 * Returns how many of the verbs and patterns of @cr have become images in place of vectors, since
 * it was created. Pixels that the options ask for count in PDF, PostScript and SVG.
 */
CGRAD_API size_t cgrad_get_rasterized_count (cairo_t *cr);

/**
 * cgrad_get_rasterized_reason:
 * @cr: a context
 *
 * Returns why the latest of those became an image, or "", in static storage.
 */
CGRAD_API const char *cgrad_get_rasterized_reason (cairo_t *cr);

/* Checking cairo's own radial gradients ------------------------------------------------------ */

/**
 * cgrad_radial_check_t:
 *
 * A comparison of the installed cairo's picture of a gradient with the HTML canvas rule.
 */
typedef struct cgrad_radial_check cgrad_radial_check_t;

/**
 * cgrad_radial_kind_t:
 * @CGRAD_RADIAL_KIND_CONCENTRIC: One centre, two radii.
 * @CGRAD_RADIAL_KIND_NESTED: One inside the other, off its centre.
 * @CGRAD_RADIAL_KIND_TANGENT: One inside the other, touching it to within rounding.
 * @CGRAD_RADIAL_KIND_OVERLAPPING: Two radii, and the circles cross.
 * @CGRAD_RADIAL_KIND_CONE: Two radii, and each circle is outside the other.
 * @CGRAD_RADIAL_KIND_CYLINDER: One radius, two centres.
 * @CGRAD_RADIAL_KIND_EQUAL: The same circle twice.
 * @CGRAD_RADIAL_KIND_LINEAR: No circles: the gradient is linear.
 *
 * How the two circles lie.
 */
typedef enum /*< underscore_name=cgrad_radial_kind >*/ {
    CGRAD_RADIAL_KIND_CONCENTRIC,
    CGRAD_RADIAL_KIND_NESTED,
    CGRAD_RADIAL_KIND_TANGENT,
    CGRAD_RADIAL_KIND_OVERLAPPING,
    CGRAD_RADIAL_KIND_CONE,
    CGRAD_RADIAL_KIND_CYLINDER,
    CGRAD_RADIAL_KIND_EQUAL,
    CGRAD_RADIAL_KIND_LINEAR
} cgrad_radial_kind_t;

/**
 * cgrad_radial_cause_t:
 * @CGRAD_RADIAL_CAUSE_NONE: It did not: no pixel is wrong.
 * @CGRAD_RADIAL_CAUSE_UNKNOWN: None of the causes below fits.
 * @CGRAD_RADIAL_CAUSE_TANGENT: Rounding decides whether the circles touch.
 * @CGRAD_RADIAL_CAUSE_NEARLY_EQUAL: Rounding swamps the circles' difference.
 * @CGRAD_RADIAL_CAUSE_LARGE_COORDINATES: The area reaches past coordinate 32767.
 * @CGRAD_RADIAL_CAUSE_LARGE_TRANSLATION: The area starts past coordinate 32767.
 * @CGRAD_RADIAL_CAUSE_LARGE_SCALE: The matrix magnifies cairo's rounding.
 * @CGRAD_RADIAL_CAUSE_FAR_CENTER: A centre is far from the origin.
 * @CGRAD_RADIAL_CAUSE_HUGE_RADIUS: The gradient is very large or long.
 * @CGRAD_RADIAL_CAUSE_ZERO_LENGTH: A linear gradient's ends are equal.
 *
 * Why cairo left the rule. Coordinates are the pattern's own.
 */
typedef enum /*< underscore_name=cgrad_radial_cause >*/ {
    CGRAD_RADIAL_CAUSE_NONE,
    CGRAD_RADIAL_CAUSE_UNKNOWN,
    CGRAD_RADIAL_CAUSE_TANGENT,
    CGRAD_RADIAL_CAUSE_NEARLY_EQUAL,
    CGRAD_RADIAL_CAUSE_LARGE_COORDINATES,
    CGRAD_RADIAL_CAUSE_LARGE_TRANSLATION,
    CGRAD_RADIAL_CAUSE_LARGE_SCALE,
    CGRAD_RADIAL_CAUSE_FAR_CENTER,
    CGRAD_RADIAL_CAUSE_HUGE_RADIUS,
    CGRAD_RADIAL_CAUSE_ZERO_LENGTH
} cgrad_radial_cause_t;

/**
 * cgrad_radial_picture_t:
 * @CGRAD_RADIAL_PICTURE_CAIRO: What cairo drew.
 * @CGRAD_RADIAL_PICTURE_RULE: The rule at each pixel's centre, with no antialiasing.
 * @CGRAD_RADIAL_PICTURE_DIFFERENCE: Black if right, and from red to yellow as errors grow.
 *
 * The pictures that a check keeps.
 */
typedef enum /*< underscore_name=cgrad_radial_picture >*/ {
    CGRAD_RADIAL_PICTURE_CAIRO,
    CGRAD_RADIAL_PICTURE_RULE,
    CGRAD_RADIAL_PICTURE_DIFFERENCE
} cgrad_radial_picture_t;

/**
 * cgrad_radial_kind_to_string:
 * @kind: a kind
 *
 * Returns a word for @kind, in static storage.
 */
CGRAD_API const char *cgrad_radial_kind_to_string (cgrad_radial_kind_t kind);

/**
 * cgrad_radial_cause_to_string:
 * @cause: a cause
 *
 * Returns a line that explains @cause, in static storage.
 */
CGRAD_API const char *cgrad_radial_cause_to_string (cgrad_radial_cause_t cause);

/**
 * cgrad_radial_check_create: (constructor)
 * @pattern: a gradient of cairo's
 * @matrix: (nullable): from user space to pixels
 * @width: in pixels
 * @height: in pixels
 *
 * Paints a radial or linear cairo @pattern with cairo, and compares each pixel with the rule.
 *
 * @matrix maps user space to pixels, and may be NULL. The area runs from pixel (0, 0), and has at
 * most 32767 pixels a side and 4096 x 4096 in all. A pixel is wrong if it is more than 1 level (of
 * 255) from the rule's colours within an eighth of a pixel of its centre. Rounding on an edge, or
 * among stripes far finer than a pixel, is no finding. A check in error has no wrong pixels and no
 * pictures: ask for its status first.
 *
 * Returns: (transfer full): a new check
 */
CGRAD_API cgrad_radial_check_t *cgrad_radial_check_create (cairo_pattern_t *pattern,
                                                           const cairo_matrix_t *matrix, int width,
                                                           int height);

/**
 * cgrad_radial_check_reference: (skip)
 * @check: a check
 *
 * Adds a reference to @check and returns it.
 *
 * Returns: (transfer full): @check
 */
CGRAD_API cgrad_radial_check_t *cgrad_radial_check_reference (cgrad_radial_check_t *check);

/**
 * cgrad_radial_check_destroy: (skip)
 * @check: (nullable): a check
 *
 * Drops a reference to @check, which may be NULL.
 */
CGRAD_API void cgrad_radial_check_destroy (cgrad_radial_check_t *check);

/**
 * cgrad_radial_check_status:
 * @check: a check
 *
 * Returns why the check could not be made. Wrong pixels are a result, not an error.
 */
CGRAD_API cgrad_status_t cgrad_radial_check_status (const cgrad_radial_check_t *check);

/**
 * cgrad_radial_check_get_message:
 * @check: a check
 *
 * Returns the cause of the check's error, or "". The check owns the text.
 */
CGRAD_API const char *cgrad_radial_check_get_message (const cgrad_radial_check_t *check);

/**
 * cgrad_radial_check_get_kind:
 * @check: a check
 *
 * Returns how the pattern's circles lie.
 */
CGRAD_API cgrad_radial_kind_t cgrad_radial_check_get_kind (const cgrad_radial_check_t *check);

/**
 * cgrad_radial_check_get_wrong_pixels:
 * @check: a check
 *
 * Returns the number of wrong pixels, which is 0 if cairo follows the rule.
 */
CGRAD_API size_t cgrad_radial_check_get_wrong_pixels (const cgrad_radial_check_t *check);

/**
 * cgrad_radial_check_get_worst_error:
 * @check: a check
 * @x: (out) (optional): the pixel's column
 * @y: (out) (optional): its row
 *
 * Returns the greatest error in a premultiplied channel, in levels of 255, leaving out rounding on
 * edges. Stores its pixel in @x and @y, which may be NULL.
 */
CGRAD_API double cgrad_radial_check_get_worst_error (const cgrad_radial_check_t *check, int *x,
                                                     int *y);

/**
 * cgrad_radial_check_get_cause:
 * @check: a check
 *
 * Returns the known fault of cairo that fits the geometry, if any pixel is wrong.
 */
CGRAD_API cgrad_radial_cause_t cgrad_radial_check_get_cause (const cgrad_radial_check_t *check);

/**
 * cgrad_radial_check_get_picture:
 * @check: a check
 * @picture: which picture
 *
 * Returns an ARGB32 image of the area, which the check owns, or NULL if it has no such picture.
 *
 * Returns: (transfer none) (nullable): the image
 */
CGRAD_API cairo_surface_t *cgrad_radial_check_get_picture (const cgrad_radial_check_t *check,
                                                           cgrad_radial_picture_t picture);

#ifdef __cplusplus
}
#endif

#endif
