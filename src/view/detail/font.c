#include "view/detail/font.h"

#include "view/detail/memory.h"

#include <SDL.h>

#define EM_TEXELS 64
#define TEXTURE_SIDE 1024

bool view_font_open(view_font *font, const char *path) {
    font->file = SDL_LoadFile(path, NULL);
    if (!font->file || !stbtt_InitFont(&font->face, font->file, 0)) {
        SDL_SetError("%s: cannot read this font", path);
        return false;
    }
    font->unit = stbtt_ScaleForMappingEmToPixels(&font->face, 1);
    int top = 0;
    stbtt_GetCodepointBox(&font->face, 'H', NULL, NULL, NULL, &top);
    font->capital_height = (float)top * font->unit;

    glGenTextures(1, &font->texture);
    glActiveTexture(GL_TEXTURE0 + UNIT_GLYPHS);
    glBindTexture(GL_TEXTURE_2D, font->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, TEXTURE_SIDE, TEXTURE_SIDE, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    font->glyphs = view_allocate((size_t)font->face.numGlyphs, sizeof *font->glyphs);
    return font->glyphs;
}

void view_font_close(view_font *font) {
    glDeleteTextures(1, &font->texture);
    free(font->glyphs);
    SDL_free(font->file);
}

int view_font_next(const view_font *font, const char **text) {
    int lead = (unsigned char)*(*text)++;
    int owed = (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    int character = lead & 0x7f >> owed;
    bool is_stray = lead >= 0x80 && !owed;
    for (; owed && (**text & 0xc0) == 0x80; owed--) {
        character = character << 6 | (*(*text)++ & 0x3f);
    }
    return owed || is_stray ? 0 : stbtt_FindGlyphIndex(&font->face, character);
}

float view_font_advance(const view_font *font, int glyph, int next) {
    int advance;
    stbtt_GetGlyphHMetrics(&font->face, glyph, &advance, NULL);
    return (float)(advance + stbtt_GetGlyphKernAdvance(&font->face, glyph, next)) * font->unit;
}

static bool find_room(view_font *font, SDL_Rect *room) {
    if (font->shelf_x + room->w > TEXTURE_SIDE) {
        font->shelf_y += font->shelf_height;
        font->shelf_x = font->shelf_height = 0;
    }
    room->x = font->shelf_x;
    room->y = font->shelf_y;
    font->shelf_x += room->w;
    font->shelf_height = SDL_max(font->shelf_height, room->h);
    return room->y + room->h <= TEXTURE_SIDE;
}

/// From the middle of the first texel to the middle of the last, so that no neighbour bleeds in.
static view_box inside(int x, int y, SDL_Rect room, float unit) {
    return (view_box){((float)x + 0.5F) / unit, ((float)y + 0.5F) / unit, (float)(room.w - 1) / unit,
                      (float)(room.h - 1) / unit};
}

const font_glyph *view_font_glyph(view_font *font, int glyph) {
    font_glyph *entry = &font->glyphs[glyph];
    if (entry->is_drawn) {
        return entry;
    }
    const float margin = FONT_MARGIN * EM_TEXELS;
    SDL_Rect room = {0};
    SDL_Point offset = {0};
    unsigned char *map = stbtt_GetGlyphSDF(&font->face, font->unit * EM_TEXELS, glyph, (int)margin, 128,
                                           128 / margin, &room.w, &room.h, &offset.x, &offset.y);
    entry->is_drawn = !map || find_room(font, &room);
    if (map && entry->is_drawn) {
        glActiveTexture(GL_TEXTURE0 + UNIT_GLYPHS);
        glTexSubImage2D(GL_TEXTURE_2D, 0, room.x, room.y, room.w, room.h, GL_RED, GL_UNSIGNED_BYTE, map);
        entry->place = inside(offset.x, offset.y, room, EM_TEXELS);
        entry->patch = inside(room.x, room.y, room, TEXTURE_SIDE);
    }
    stbtt_FreeSDF(map, NULL);
    return entry->is_drawn ? entry : NULL;
}

void view_font_clear(view_font *font) {
    memset(font->glyphs, 0, (size_t)font->face.numGlyphs * sizeof *font->glyphs);
    font->shelf_x = font->shelf_y = font->shelf_height = 0;
}
