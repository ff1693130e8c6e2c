#include "scene.h"

SCENE_SUITE(renderer);

static const feint_vec3 origin = {0};

static void draw_over_floor(view_quality quality, view_instance instance) {
    scene_begin(quality);
    view_renderer_add(scene.renderer, &instance);
    scene_add_floor();
    view_renderer_end(scene.renderer);
}

Test(renderer, a_shadow_falls_away_from_the_sun_and_nowhere_else) {
    for (view_quality quality = VIEW_LOW; quality <= VIEW_HIGH; quality++) {
        view_instance cube = cube_at((feint_vec3){0, 2, 0}, 1);
        draw_over_floor(quality, cube);
        int sunlit = pixel_of((feint_vec3){-2, 0, 0}).red;
        cr_assert_lt(pixel_of((feint_vec3){2, 0, 0}).red, sunlit - 60);
        for (int step = -65; step <= 65; step++) {
            int red = pixel_of((feint_vec3){(float)step / 10, 0, 1}).red;
            cr_assert_leq(abs(red - sunlit), 1, "the floor shades itself at step %d: %d, not %d", step, red,
                          sunlit);
        }
        cube.casts_no_shadow = true;
        draw_over_floor(quality, cube);
        cr_assert_eq(pixel_of((feint_vec3){2, 0, 0}).red, sunlit);
    }
}

Test(renderer, a_tint_covers_a_figure_and_a_fade_shows_what_is_behind) {
    view_instance cube = cube_at((feint_vec3){0, 0.5F, 0}, 1);
    const feint_vec3 top = {0, 1, 0};
    cube.tint = view_rgba(0xff0000, 1);
    draw_over_floor(VIEW_LOW, cube);
    cr_assert(pixel_of(top).red == 255 && pixel_of(top).green == 0);
    cube.fade = 1;
    draw_over_floor(VIEW_LOW, cube);
    int floor = pixel_of(top).green;
    cr_assert_gt(floor, 100);
    cube.fade = 0.75F;
    draw_over_floor(VIEW_LOW, cube);
    cr_assert_leq(abs(pixel_of(top).green - floor * 3 / 4), 2);
}

Test(renderer, the_nearest_of_many_lights_colours_the_floor_within_its_reach) {
    scene.lighting.sun.alpha = 0;
    scene_begin(VIEW_HIGH);
    scene_add_floor();
    for (int i = 0; i < 20; i++) {
        feint_vec3 position = {i == 15 ? 0.0F : 50.0F, 1, 0};
        view_renderer_light(scene.renderer, (view_light){position, {1, 0, 0, 3}, 3});
    }
    view_renderer_end(scene.renderer);
    pixel beyond = pixel_of((feint_vec3){4, 0, 0});
    cr_assert_eq(beyond.red, beyond.green);
    cr_assert_gt(pixel_of(origin).red, beyond.red + 80);
}

Test(renderer, fog_takes_on_the_colour_of_the_sky) {
    scene.camera = (view_camera){{0, 0, 100}, {0, 0, 0}, 50};
    scene.lighting.horizon = scene.lighting.sunset = view_rgba(0x0000ff, 0.5F);
    scene.lighting.fog_distance = 5;
    view_instance cube = cube_at(origin, 10);
    scene_begin(VIEW_HIGH);
    view_renderer_add(scene.renderer, &cube);
    view_renderer_end(scene.renderer);
    pixel sky = pixel_of((feint_vec3){-20, 0, 0});
    cr_assert_gt(sky.blue, pixel_at(0, 0).blue + 40);
    cr_assert(pixel_of(origin).red < 5 && abs(pixel_of(origin).blue - sky.blue) < 5);
}

Test(renderer, only_the_high_setting_smooths_edges) {
    for (view_quality quality = VIEW_LOW; quality <= VIEW_HIGH; quality++) {
        view_instance cube = {scene.cube, view_place(origin, 30, 3), .tint = {1, 1, 1, 1}};
        scene_begin(quality);
        view_renderer_add(scene.renderer, &cube);
        view_renderer_end(scene.renderer);
        int greys = 0;
        for (int x = 0; x < SCENE_WIDTH * 10; x++) {
            int red = pixel_at(x % SCENE_WIDTH, SCENE_HEIGHT / 2 + x / SCENE_WIDTH).red;
            greys += red > 30 && red < 225;
        }
        cr_assert_eq(greys > 0, quality == VIEW_HIGH);
    }
}

Test(renderer, each_torch_lights_its_cone_but_for_the_shadows_in_it) {
    for (view_quality quality = VIEW_LOW; quality <= VIEW_HIGH; quality++) {
        view_instance cube = cube_at((feint_vec3){-3, 1.5F, 0}, 0.4F);
        scene_begin(quality);
        view_renderer_add(scene.renderer, &cube);
        scene_add_floor();
        view_renderer_torch(scene.renderer,
                            (view_torch){{{3, 3, 0}, VIEW_RGBA(0x00ff00, 9), 9}, {0, -1, 0}, 70});
        view_renderer_torch(scene.renderer,
                            (view_torch){{{-3, 3, 0}, VIEW_RGBA(0xff0000, 9), 9}, {0, -1, 0}, 70});
        view_renderer_end(scene.renderer);
        pixel dark = pixel_of(origin);
        cr_assert_gt(pixel_of((feint_vec3){3, 0, 0}).green, dark.green + 60);
        cr_assert_gt(pixel_of((feint_vec3){-2.3F, 0, 0}).red, dark.red + 60);
        cr_assert_eq(pixel_of((feint_vec3){-2.8F, 0, 0.2F}).red, dark.red);
    }
}
