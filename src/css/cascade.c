/* The last usable declaration of each longhand wins. One that is not usable is passed over in
 * silence only if a browser would drop it too, and if another takes its place. */
#include "css/cascade.h"

#include "css/font.h"

typedef struct {
    const cg_scanner_t *scanner;
    const cg_css_declaration_t *first, *end;
    cg_css_variables_t *variables;
} cascade_t;

/* An error that is already set, so that a scanner which is given it says nothing. */
#define SILENCE ((cg_error_t){ .status = CGRAD_STATUS_PARSE_ERROR })

static bool
open_value (const cascade_t *cascade, const cg_css_declaration_t *declaration, cg_error_t *error,
            cg_scanner_t *scanner)
{
    *scanner = *cascade->scanner;
    scanner->error = error;
    /* A browser cannot check a value that has a var() until the cascade is over. */
    scanner->context->fault = declaration->has_variable ? CG_CSS_FAULT_FINAL : CG_CSS_FAULT_INVALID;
    return cg_css_open_value (cascade->variables, declaration, scanner);
}

static bool
close_value (cg_scanner_t *scanner, const cg_css_declaration_t *declaration)
{
    return scanner->token.start == declaration->end ||
           cg_scanner_expected (scanner, "a comma or \";\"");
}

/* Fonts and colours -------------------------------------------------------------------------- */

/* One that only a page could know is an error only where a value uses it. */
static void
inherit_font (const cascade_t *cascade, cg_css_scope_t scope)
{
    cg_css_context_t *context = cascade->scanner->context;
    for (const cg_css_declaration_t *declaration = cascade->first; declaration < cascade->end;
         declaration++) {
        bool is_shorthand = cg_css_token_is_named (&declaration->name, "font");
        if (declaration->scope != scope ||
            !(is_shorthand || cg_css_token_is_named (&declaration->name, "font-size")))
            continue;
        cg_scanner_t scanner;
        cg_error_t silence = SILENCE;
        double size;
        bool is_read = open_value (cascade, declaration, &silence, &scanner) &&
                       (is_shorthand ? cg_css_parse_font (&scanner, declaration->end, &size)
                                     : cg_css_parse_font_size (&scanner, &size)) &&
                       close_value (&scanner, declaration);
        if (is_read)
            context->font_size = size;
        if (is_read || context->fault == CG_CSS_FAULT_FINAL) {
            context->has_font &= is_read;
            return;
        }
    }
}

static void
inherit_color (const cascade_t *cascade, cg_css_scope_t scope)
{
    cg_css_context_t *context = cascade->scanner->context;
    for (const cg_css_declaration_t *declaration = cascade->first; declaration < cascade->end;
         declaration++) {
        if (declaration->scope != scope || !cg_css_token_is_named (&declaration->name, "color"))
            continue;
        cg_scanner_t scanner;
        cg_error_t silence = SILENCE;
        cg_css_color_t color;
        bool is_open = open_value (cascade, declaration, &silence, &scanner);
        if (is_open && cg_scanner_accept_word (&scanner, "inherit"))
            return;
        bool is_read =
            is_open && cg_css_parse_color (&scanner, &color) && close_value (&scanner, declaration);
        if (is_read)
            context->color = color;
        if (is_read || context->fault == CG_CSS_FAULT_FINAL) {
            context->has_color = is_read;
            return;
        }
    }
}

static void
inherit (const cascade_t *cascade)
{
    cg_css_context_t *context = cascade->scanner->context;
    context->has_font = true;
    context->font_size = context->root_font_size = CG_CSS_MEDIUM_FONT;
    for (cg_css_scope_t scope = CG_CSS_SCOPE_ROOT; scope <= CG_CSS_SCOPE_BOX; scope++) {
        inherit_font (cascade, scope);
        inherit_color (cascade, scope);
        if (scope == CG_CSS_SCOPE_ROOT)
            context->root_font_size = context->font_size;
    }
}

/* The background ----------------------------------------------------------------------------- */

/* Sets those of the declaration's longhands that are not set yet, or none. */
static bool
apply (const cascade_t *cascade, const cg_css_declaration_t *declaration, cg_error_t *error,
       cg_css_longhands_t *longhands)
{
    g_auto (cg_css_longhands_t) parsed = { 0 };
    cg_scanner_t scanner;
    if (!open_value (cascade, declaration, error, &scanner) ||
        !cg_css_parse_property (&scanner, cg_css_longhands_of (&declaration->name),
                                !longhands->items[CG_CSS_IMAGE], declaration->end, &parsed) ||
        !close_value (&scanner, declaration))
        return false;

    for (int i = 0; i < CG_CSS_N_LONGHANDS; i++) {
        if (longhands->items[i] || !parsed.items[i])
            continue;
        longhands->items[i] = g_steal_pointer (&parsed.items[i]);
        for (guint j = 0; j < longhands->items[i]->len; j++)
            g_array_index (longhands->items[i], cg_css_item_t, j).place.error =
                cascade->scanner->error;
    }
    return true;
}

/* Reads a declaration that has failed once more, for its message. */
static bool
report (const cascade_t *cascade, const cg_css_declaration_t *declaration,
        cg_css_longhands_t *longhands)
{
    /* Only a lack of memory can have passed in the meantime. */
    return !apply (cascade, declaration, cascade->scanner->error, longhands)
               ? false
               : cg_error_set (cascade->scanner->error, CGRAD_STATUS_NO_MEMORY,
                               "there is no memory for the variables");
}

static bool
has_image (const cg_css_longhands_t *longhands)
{
    const GArray *images = longhands->items[CG_CSS_IMAGE];
    for (guint i = 0; images && i < images->len; i++)
        if (g_array_index (images, cg_css_item_t, i).place.text)
            return true;
    return false;
}

bool
cg_css_cascade (const cg_scanner_t *scanner, const GArray *declarations,
                cg_css_variables_t *variables, cg_css_longhands_t *longhands)
{
    const cg_css_declaration_t *first = &g_array_index (declarations, cg_css_declaration_t, 0);
    const cascade_t cascade = { scanner, first, first + declarations->len, variables };
    inherit (&cascade);

    const cg_css_declaration_t *dropped[CG_CSS_N_LONGHANDS] = { NULL }, *prefixed = NULL;
    unsigned set = 0;
    for (const cg_css_declaration_t *declaration = first;
         declaration < cascade.end && declaration->is_own; declaration++) {
        unsigned wanted = cg_css_longhands_of (&declaration->name) & ~set;
        cg_error_t silence = SILENCE;
        if (!wanted || apply (&cascade, declaration, &silence, longhands)) {
            set |= wanted;
            continue;
        }
        cg_css_fault_t fault = scanner->context->fault;
        if (fault == CG_CSS_FAULT_FINAL)
            return report (&cascade, declaration, longhands);
        if (fault == CG_CSS_FAULT_PREFIXED && !prefixed && wanted & 1u << CG_CSS_IMAGE)
            prefixed = declaration;

        /* A shorthand is made up for by whatever sets the first of its longhands. */
        int longhand = g_bit_nth_lsf (cg_css_longhands_of (&declaration->name), -1);
        if (!dropped[longhand] && fault != CG_CSS_FAULT_PREFIXED)
            dropped[longhand] = declaration;
    }

    for (int i = 0; i < CG_CSS_N_LONGHANDS; i++)
        if (dropped[i] && !longhands->items[i])
            return report (&cascade, dropped[i], longhands);
    return !prefixed || has_image (longhands) || report (&cascade, prefixed, longhands);
}
