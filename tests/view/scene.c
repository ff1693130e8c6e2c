#include "scene.h"

#include <SDL.h>
#include <epoxy/gl.h>

test_scene scene;

feint_vertex *edit_cube(feint_model *model, feint_mesh *mesh) {
    *model = *kept_model(write_gltf("edited.gltf", NODES({"cube", .box = 1}), NULL));
    *mesh = model->meshes[0];
    model->meshes = mesh;
    feint_vertex *vertices = test_memory(mesh->vertex_count, sizeof *vertices);
    mesh->vertices = memcpy(vertices, mesh->vertices, mesh->vertex_count * sizeof *vertices);
    return vertices;
}

static view_figure *make_cube(void) {
    feint_model model;
    feint_mesh mesh;
    feint_vertex *vertices = edit_cube(&model, &mesh);
    for (uint32_t i = 0; i < mesh.vertex_count; i++) {
        vertices[i].normal = (feint_vec3){0, 1, 0};
    }
    return view_figure_create(&model, NULL);
}

void scene_open(void) {
    setenv("SDL_VIDEODRIVER", "offscreen", true);
    scene.window = view_window_open("test", SCENE_WIDTH, SCENE_HEIGHT);
    cr_assert_not_null(scene.window, "%s", SDL_GetError());
    scene.renderer = view_renderer_create(scene.window);
    scene.overlay = view_overlay_create(scene.window);
    scene.cube = make_cube();
    cr_assert(scene.renderer && scene.overlay && scene.cube, "%s", SDL_GetError());
    scene.camera = (view_camera){{0, 6, 8}, {0, 0, 0}, 50};
    scene.lighting = (view_lighting){
        .sun_heading = -90,
        .sun_elevation = 45,
        .sun = {1, 1, 1, 0.5F},
        .sky_light = {1, 1, 1, 0.1F},
        .ground_light = {1, 1, 1, 0.1F},
        .fog_distance = 1000,
        .lower = {-5, 0, -5},
        .upper = {5, 3, 5},
    };
}

void scene_close(void) {
    view_figure_destroy(scene.cube);
    view_overlay_destroy(scene.overlay);
    view_renderer_destroy(scene.renderer);
    view_window_close(scene.window);
    release_rigs();
}

view_shapes *scene_begin(view_quality quality) {
    return view_renderer_begin(scene.renderer, &scene.camera, &scene.lighting, quality);
}

view_instance cube_at(feint_vec3 centre, float side) {
    return (view_instance){scene.cube, view_place(centre, 0, side)};
}

void scene_add_floor(void) {
    view_instance floor = cube_at((feint_vec3){0, -7, 0}, 14);
    view_renderer_add(scene.renderer, &floor);
}

pixel pixel_at(int x, int y) {
    cr_assert(x >= 0 && x < SCENE_WIDTH && y >= 0 && y < SCENE_HEIGHT, "%d,%d is off the picture", x, y);
    unsigned char rgb[3];
    glReadPixels(x, SCENE_HEIGHT - 1 - y, 1, 1, GL_RGB, GL_UNSIGNED_BYTE, rgb);
    cr_assert_eq(glGetError(), GL_NO_ERROR);
    return (pixel){rgb[0], rgb[1], rgb[2]};
}

pixel pixel_of(feint_vec3 point) {
    float scale = SCENE_WIDTH / view_overlay_begin(scene.overlay).x;
    view_vec2 place;
    cr_assert(view_overlay_project(scene.overlay, &scene.camera, point, &place));
    return pixel_at((int)(place.x * scale), (int)(place.y * scale));
}

view_box lit_box(void) {
    static unsigned char rows[SCENE_HEIGHT][SCENE_WIDTH][3];
    glReadPixels(0, 0, SCENE_WIDTH, SCENE_HEIGHT, GL_RGB, GL_UNSIGNED_BYTE, rows);
    cr_assert_eq(glGetError(), GL_NO_ERROR);
    SDL_Rect box = {0};
    for (int y = 0; y < SCENE_HEIGHT; y++) {
        for (int x = 0; x < SCENE_WIDTH; x++) {
            if (rows[y][x][0] + rows[y][x][1] + rows[y][x][2] > 30) {
                SDL_UnionRect(&box, &(SDL_Rect){x, SCENE_HEIGHT - 1 - y, 1, 1}, &box);
            }
        }
    }
    return (view_box){(float)box.x, (float)box.y, (float)box.w, (float)box.h};
}
