#ifndef FEINT_VIEW_COLOUR_H
#define FEINT_VIEW_COLOUR_H

/// sRGB, as a colour picker gives it, and opacity. Each is 0 to 1.
typedef struct view_colour {
    float red, green, blue, alpha;
} view_colour;

/// An initialiser, so that it serves in constant tables: `.tint = VIEW_RGBA(0xff8020, 0.5F)`.
#define VIEW_RGBA(hex, alpha)                                                                                \
    { (float)((hex) >> 16) / 255, (float)((hex) >> 8 & 255) / 255, (float)((hex)&255) / 255, (alpha) }

/// The same as a value, for an argument.
static inline view_colour view_rgba(unsigned hex, float alpha) {
    return (view_colour)VIEW_RGBA(hex, alpha);
}

static inline view_colour view_colour_mix(view_colour a, view_colour b, float fraction) {
    return (view_colour){a.red + (b.red - a.red) * fraction, a.green + (b.green - a.green) * fraction,
                         a.blue + (b.blue - a.blue) * fraction, a.alpha + (b.alpha - a.alpha) * fraction};
}

#endif
