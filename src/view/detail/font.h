/// A font whose glyphs are drawn once, when first used, as distances to their edge: one map serves any size.
#ifndef FEINT_VIEW_FONT_H
#define FEINT_VIEW_FONT_H

#include "view/detail/program.h"
#include "view/overlay.h"

#include <stb_truetype.h>

/// How far a glyph's map reaches beyond its edge, in ems. The map's value falls from a half to 0 over that.
#define FONT_MARGIN 0.125F

typedef struct font_glyph {
    bool is_drawn;
    view_box place; ///< In ems from the pen on the baseline, with y down.
    view_box patch; ///< In the texture, from 0 to 1.
} font_glyph;

typedef struct view_font {
    void *file;
    stbtt_fontinfo face;
    float unit, capital_height; ///< In ems.
    font_glyph *glyphs;
    GLuint texture;
    int shelf_x, shelf_y, shelf_height; ///< Where the next glyph goes.
} view_font;

bool view_font_open(view_font *font, const char *path);
void view_font_close(view_font *font);

/// Steps over one character, and returns its glyph. Bytes that are not UTF-8 give the font's missing glyph.
int view_font_next(const view_font *font, const char **text);

/// Ems from one glyph's pen to the next's.
float view_font_advance(const view_font *font, int glyph, int next);

/// NULL when the texture is full: draw whatever uses it, then clear it.
const font_glyph *view_font_glyph(view_font *font, int glyph);
void view_font_clear(view_font *font);

#endif
