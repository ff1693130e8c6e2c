#include "showroom.h"

#include <SDL.h>
#include <epoxy/gl.h>

enum {
    WIDTH = 240,
    HEIGHT = 180,
};

typedef struct picture {
    uint8_t pixels[WIDTH * HEIGHT][4];
} picture;

static view_window *window;
static view_renderer *renderer;
static furnishings *furniture;
static picture honest, shown;

static void start(void) {
    setenv("SDL_VIDEODRIVER", "offscreen", true);
    showroom_open();
    window = view_window_open("test", WIDTH, HEIGHT);
    renderer = window ? view_renderer_create(window) : NULL;
    cr_assert_not_null(renderer, "%s", SDL_GetError());
    furniture = furnishings_create(showroom.home, SHARE_FOLDER "/organs.glb", showroom.creature_files);
    cr_assert_not_null(furniture, "%s", SDL_GetError());
}

static void finish(void) {
    furnishings_destroy(furniture);
    view_renderer_destroy(renderer);
    view_window_close(window);
    showroom_close();
}

TestSuite(furnishings, .init = start, .fini = finish, .timeout = 120);

static const house_spot *spot_of_mimic(void) {
    return &showroom.home->pieces[showroom.mimic.piece].spot;
}

static feint_vec3 in_front(const house_spot *spot, float distance, float height) {
    return (feint_vec3){spot->position.x + distance * spot->facing.x, spot->position.y + height,
                        spot->position.z + distance * spot->facing.z};
}

static void begin(void) {
    view_camera camera = {in_front(spot_of_mimic(), 3, 1.6f), in_front(spot_of_mimic(), 0, 1), 60};
    view_lighting lighting = {.sky_light = {1, 1, 1, 0.4f}, .fog_distance = 100, .upper = {1, 1, 1}};
    view_renderer_begin(renderer, &camera, &lighting, VIEW_LOW);
}

static void end(picture *taken) {
    view_renderer_end(renderer);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, taken->pixels);
}

/// Photographs a kind as honest furniture, and puts a mimic in its place.
static void possess(uint32_t kind) {
    uint32_t piece = showroom_piece(kind);
    const house_spot *spot = &showroom.home->pieces[piece].spot;
    showroom_possess(piece, *spot, in_front(spot, 1.5f, 0));
    begin();
    furnishings_draw_piece(furniture, renderer, piece);
    end(&honest);
}

static int count_changes(void) {
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        count += memcmp(honest.pixels[i], shown.pixels[i], 3) != 0;
    }
    return count;
}

static int changes_by(const mimic_sight *mimic) {
    begin();
    furnishings_draw_mimic(furniture, renderer, mimic);
    end(&shown);
    return count_changes();
}

static int count_irises(const picture *taken) {
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const uint8_t *pixel = taken->pixels[i];
        count += pixel[0] > 215 && pixel[1] > 190 && pixel[2] < 120;
    }
    return count;
}

Test(furnishings, a_sleeping_mimic_has_the_pixels_of_honest_furniture_until_it_stirs) {
    for (uint32_t kind = 0; kind < showroom.home->kind_count; kind++) {
        const char *name = showroom.home->kinds[kind].name;
        possess(kind);
        cr_expect_eq(changes_by(&showroom.mimic), 0, "the %s, asleep", name);
        showroom_stimulate("gunfire");
        showroom_advance(0.25);
        cr_expect_gt(changes_by(&showroom.mimic), 20, "the %s, shivering", name);
        showroom_advance(1);
        cr_expect_eq(changes_by(&showroom.mimic), 0, "the %s, still again", name);
    }
}

Test(furnishings, a_waking_mimic_shows_eyes_and_legs) {
    for (uint32_t kind = 0; kind < showroom.home->kind_count; kind++) {
        const char *name = showroom.home->kinds[kind].name;
        possess(kind);
        showroom_stimulate("shot");
        showroom_advance(0.9);
        mimic_sight legless = showroom.mimic;
        legless.stance = NULL;
        changes_by(&legless);
        cr_expect_gt(count_irises(&shown), count_irises(&honest) + 4, "the %s's eyes", name);
        honest = shown;
        cr_expect_gt(changes_by(&showroom.mimic), 100, "the %s's legs", name);
    }
}

static int changes_by_debris(void) {
    begin();
    furnishings_draw_debris(furniture, renderer);
    end(&shown);
    return count_changes();
}

Test(furnishings, debris_is_drawn_as_it_falls_and_until_it_is_cleared) {
    static const hunt_piece pieces[HOUSE_MOST_PIECES];
    possess(0);
    furnishings_shatter(furniture, showroom.mimic.piece, &showroom.mimic.body, showroom.mimic.pose);
    changes_by_debris();
    honest = shown;
    furnishings_advance(furniture, pieces, 0.1f);
    cr_expect_gt(changes_by_debris(), 500);
    furnishings_clear(furniture);
    begin();
    end(&honest);
    cr_expect_eq(changes_by_debris(), 0);
}

static void expect_refusal(const char *organs, const char *words) {
    cr_expect_null(furnishings_create(showroom.home, organs, showroom.creature_files));
    cr_expect(strstr(SDL_GetError(), words), "%s", SDL_GetError());
}

Test(furnishings, a_missing_or_mismatched_file_is_named) {
    expect_refusal("absent.glb", "absent.glb");
    showroom.creature_files[0] = showroom.creature_files[1];
    expect_refusal(SHARE_FOLDER "/organs.glb", ".yaml: this is not the mimic");
    showroom.creature_files[0] = "absent.yaml";
    expect_refusal(SHARE_FOLDER "/organs.glb", "absent.yaml");
}
