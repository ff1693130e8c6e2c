#include "scene.h"

SCENE_SUITE(overlay);

#define UNITS_IN_PIXEL (1280.0F / SCENE_WIDTH)

static const view_text_style large = {120, {1, 1, 1, 1}};

static void begin_on_black(void) {
    view_vec2 size = view_overlay_begin(scene.overlay);
    cr_assert(size.x == 1280 && size.y == 720);
    view_overlay_box(scene.overlay, (view_box){0, 0, size.x, size.y}, view_rgba(0, 1));
}

static view_box write_centrally(view_text_style style, const char *words) {
    begin_on_black();
    view_overlay_text(scene.overlay, 640, 360, &style, words);
    view_overlay_end(scene.overlay);
    return lit_box();
}

Test(overlay, text_is_aligned_and_as_large_as_it_measures) {
    view_text_style style = large;
    float width = view_overlay_measure(scene.overlay, &style, "HAH").x / UNITS_IN_PIXEL;
    for (style.alignment = VIEW_LEFT; style.alignment <= VIEW_RIGHT; style.alignment++) {
        view_box box = write_centrally(style, "HAH");
        cr_assert_leq(fabsf(box.width - width), 5);
        cr_assert_leq(fabsf(box.x + box.width * (float)style.alignment / 2 - SCENE_WIDTH / 2.0F), 3);
        cr_assert_leq(fabsf(box.y + box.height / 2 - SCENE_HEIGHT / 2.0F), 1);
    }
    view_vec2 lines = view_overlay_measure(scene.overlay, &style, "H\nHAH");
    cr_assert(lines.x / UNITS_IN_PIXEL == width && lines.y == 300);
}

Test(overlay, an_outline_surrounds_text_and_a_shadow_lies_below) {
    view_text_style style = large;
    view_box plain = write_centrally(style, "H");
    style.outline = view_rgba(0xff0000, 1);
    cr_assert_geq(write_centrally(style, "H").width, plain.width + 3);
    style = large;
    style.shadow = view_rgba(0xff0000, 1);
    view_box shadowed = write_centrally(style, "H");
    cr_assert(shadowed.y >= plain.y - 1 && shadowed.height >= plain.height + 2);
}

Test(overlay, text_is_utf8_and_broken_bytes_are_one_missing_glyph) {
    view_box plain = write_centrally(large, "E");
    view_box accented = write_centrally(large, "É");
    cr_assert(accented.y < plain.y - 2 && accented.width < plain.width + 3);
    float missing = view_overlay_measure(scene.overlay, &large, "\xf0\x9f\xa6\x81").x;
    cr_assert_eq(view_overlay_measure(scene.overlay, &large, "\xe2\x80").x, missing);
    cr_assert_eq(view_overlay_measure(scene.overlay, &large, "\x80").x, missing);
}

Test(overlay, more_glyphs_than_the_texture_holds_do_no_harm) {
    view_box before = write_centrally(large, "Wig");
    for (int character = 0xc0; character < 0x250; character++) {
        view_overlay_text(scene.overlay, 0, 0, &large,
                          text("%c%c", 0xc0 | character >> 6, 0x80 | (character & 63)));
    }
    view_box after = write_centrally(large, "Wig");
    cr_assert(after.x == before.x && after.y == before.y && after.height == before.height);
}

Test(overlay, a_bar_fills_from_the_left_and_a_gradient_runs_evenly) {
    begin_on_black();
    view_overlay_bar(scene.overlay, (view_box){0, 0, 1280, 80}, 0.25F, 0.5F, view_rgba(0xff0000, 1));
    view_overlay_gradient(scene.overlay, (view_box){0, 400, 1280, 80}, view_rgba(0xff, 0), view_rgba(0xff, 1),
                          true);
    view_overlay_end(scene.overlay);
    cr_assert(pixel_at(78, 10).red > 200 && pixel_at(78, 10).green < 50);
    cr_assert(pixel_at(82, 10).green > 200 && pixel_at(158, 10).green > 200);
    cr_assert_lt(pixel_at(162, 10).red, 30);
    cr_assert_leq(abs(pixel_at(80, 110).blue - 64), 2);
}

Test(overlay, a_point_behind_the_camera_has_no_place) {
    view_overlay_begin(scene.overlay);
    view_camera camera = {{0, 0, 0}, {0, 0, -1}, 90};
    view_vec2 place;
    cr_assert(view_overlay_project(scene.overlay, &camera, (feint_vec3){2, 1, -2}, &place));
    cr_assert(fabsf(place.x - 1000) < 0.1F && fabsf(place.y - 180) < 0.1F);
    cr_assert_not(view_overlay_project(scene.overlay, &camera, (feint_vec3){0, 0, 1}, &place));
}
