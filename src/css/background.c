/* cgrad_source_create_from_css(): lays a background's layers out in its box, after CSS
 * Backgrounds 3. */
#include "css/cascade.h"
#include "css/position.h"

/* In pixels. Far past any picture, and far enough from overflow and underflow. */
#define MIN_SIDE 1e-9
#define MAX_SIDE 1e9

/* A count of tiles this close to a whole number missed it by rounding. */
#define COUNT_ROUNDING 1e-9

/* Copies the item for a layer, where a short list starts over. Returns whether there is one. */
static bool
find_item (const cg_css_longhands_t *longhands, cg_css_longhand_t longhand, guint layer,
           cg_css_item_t *item)
{
    const GArray *items = longhands->items[longhand];
    *item = items && items->len > 0 ? g_array_index (items, cg_css_item_t, layer % items->len)
                                    : (cg_css_item_t){ 0 };
    return item->place.text != NULL;
}

/* `round` fits a whole number of tiles into the box. An automatic other side keeps in proportion.
 */
static void
round_sides (const double box[2], const cg_css_repeat_t repeats[2], cg_css_side_t sides[2])
{
    for (int axis = 0; axis < 2; axis++) {
        if (repeats[axis] != CG_CSS_REPEAT_ROUND || sides[axis].length < MIN_SIDE)
            continue;
        double length = box[axis] / fmax (round (box[axis] / sides[axis].length), 1);
        if (sides[!axis].is_auto && repeats[!axis] != CG_CSS_REPEAT_ROUND &&
            length != sides[axis].length)
            sides[!axis] =
                (cg_css_side_t){ .length = sides[!axis].length * length / sides[axis].length };
        sides[axis].length = length;
    }
}

/* `room` is what a percentage is of: the box less the tile. */
static bool
read_start (const cg_css_longhands_t *longhands, guint layer, int axis, cgrad_point_t room,
            double *start)
{
    cg_css_item_t item;
    cgrad_point_t point = { 0 };
    bool is_given =
        find_item (longhands, axis ? CG_CSS_POSITION_Y : CG_CSS_POSITION_X, layer, &item);
    if (is_given && item.is_coordinate)
        return cg_css_parse_coordinate (&item.place, axis, axis ? room.y : room.x, start);
    bool is_read = !is_given || cg_css_parse_position (&item.place, room, true, &point);
    *start = axis ? point.y : point.x;
    return is_read;
}

static cg_tiling_t
tile_axis (double box, cg_css_side_t side, double start, cg_css_repeat_t repeat)
{
    /* Tiling would bring the far end's colour up to the box's edge, and antialiasing into it. */
    if (side.is_whole && start == 0)
        return (cg_tiling_t){ .size = box, .is_endless = true };

    double size = side.length, n = floor (box / size + COUNT_ROUNDING);
    if (repeat == CG_CSS_REPEAT_SPACE && n >= 2)
        return (cg_tiling_t){ .size = size, .period = fmax ((box - size) / (n - 1), size) };
    if (repeat == CG_CSS_REPEAT_SPACE || repeat == CG_CSS_REPEAT_NONE)
        return (cg_tiling_t){ .start = start, .size = size };
    return (cg_tiling_t){ .start = fmod (start, size), .size = size, .period = size };
}

/* Leaves the layer without a gradient if it paints nothing. */
static bool
read_layer (const cg_css_longhands_t *longhands, guint index, cgrad_point_t box, cg_layer_t *layer)
{
    cg_css_item_t image, item;
    if (!find_item (longhands, CG_CSS_IMAGE, index, &image))
        return true;

    const double lengths[] = { box.x, box.y };
    cg_css_side_t sides[] = { { box.x, true, true }, { box.y, true, true } };
    cg_css_repeat_t repeats[] = { CG_CSS_REPEAT_TILE, CG_CSS_REPEAT_TILE };
    if ((find_item (longhands, CG_CSS_BLEND_MODE, index, &item) &&
         !cg_css_parse_blend_mode (&item.place, &layer->blend)) ||
        (find_item (longhands, CG_CSS_SIZE, index, &item) &&
         !cg_css_parse_size (&item.place, box, sides)))
        return false;
    if (find_item (longhands, CG_CSS_REPEAT, index, &item))
        cg_css_accept_repeat (&item.place, repeats);
    round_sides (lengths, repeats, sides);

    cgrad_point_t tile = { sides[0].length, sides[1].length };
    if (fmin (tile.x, tile.y) < MIN_SIDE)
        return true;
    if (fmax (tile.x, tile.y) > MAX_SIDE * (1 + COUNT_ROUNDING))
        return cg_scanner_refuse (&image.place, &image.place.token, CGRAD_STATUS_TOO_LARGE,
                                  "has a size past the limit of " G_STRINGIFY (MAX_SIDE) " pixels");
    for (int axis = 0; axis < 2; axis++) {
        double start;
        cgrad_point_t room = { sides[0].is_whole ? 0 : box.x - tile.x,
                               sides[1].is_whole ? 0 : box.y - tile.y };
        if (!read_start (longhands, index, axis, room, &start))
            return false;
        layer->tiling[axis] = tile_axis (lengths[axis], sides[axis], start, repeats[axis]);
    }

    g_auto (cg_css_gradient_t) gradient = { 0 };
    if (!cg_css_parse_gradient (&image.place, tile, &gradient))
        return false;
    cg_css_fill_layer (layer, &gradient);
    return true;
}

/* Returns NULL on failure. */
static cgrad_source_t *
create_background (const cg_css_longhands_t *longhands, cgrad_point_t box)
{
    guint n_images = longhands->items[CG_CSS_IMAGE] ? longhands->items[CG_CSS_IMAGE]->len : 0;
    cg_css_item_t item;
    cg_css_color_t color = { 0 };
    double opacity = 1;
    const GArray *colors = longhands->items[CG_CSS_COLOR];
    if ((colors && find_item (longhands, CG_CSS_COLOR, colors->len - 1, &item) &&
         !cg_css_parse_color (&item.place, &color)) ||
        (find_item (longhands, CG_CSS_OPACITY, 0, &item) &&
         !cg_css_parse_opacity (&item.place, &opacity)))
        return NULL;

    cg_layer_t layers[CG_MAX_LAYERS];
    size_t n = 0;
    for (guint i = 0; i < n_images; i++) {
        layers[n] = (cg_layer_t){ .blend = CG_BLEND_NORMAL };
        if (!read_layer (longhands, i, box, &layers[n])) {
            while (n > 0)
                cgrad_source_destroy (layers[--n].gradient);
            return NULL;
        }
        n += layers[n].gradient != NULL;
    }
    return cg_layers_create (layers, n, cg_space_to_screen (color.color), opacity);
}

static cgrad_source_t *
read_background (const char *text, cgrad_point_t box, cg_error_t *error)
{
    cg_css_context_t context = { 0 };
    cg_scanner_t scanner;
    if (!cg_scanner_init (&scanner, text, &context, error))
        return NULL;
    g_autoptr (GArray) declarations = cg_css_parse_declarations (&scanner);
    if (!declarations)
        return NULL;

    cg_css_variables_t *variables = cg_css_variables_create (declarations);
    g_auto (cg_css_longhands_t) longhands = { 0 };
    cgrad_source_t *source = cg_css_cascade (&scanner, declarations, variables, &longhands)
                                 ? create_background (&longhands, box)
                                 : NULL;
    cg_css_variables_destroy (variables);
    return source;
}

static bool
check_side (cg_error_t *error, const char *name, double side)
{
    return cg_error_check_finite (error, name, side) &&
           ((side >= MIN_SIDE && side <= MAX_SIDE) ||
            cg_error_set (error,
                          side > MAX_SIDE ? CGRAD_STATUS_TOO_LARGE : CGRAD_STATUS_INVALID_VALUE,
                          "%s is %g, but must lie from %g to %g", name, side, MIN_SIDE, MAX_SIDE));
}

cgrad_source_t *
cgrad_source_create_from_css (const char *css, double width, double height)
{
    cg_error_t error = { 0 };
    cgrad_source_t *source =
        check_side (&error, "width", width) && check_side (&error, "height", height)
            ? read_background (css, (cgrad_point_t){ width, height }, &error)
            : NULL;
    return source ? source : cg_source_create_failed (&error);
}
