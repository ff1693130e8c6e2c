#include "scene.h"

SCENE_SUITE(figure);

static view_box draw_alone(view_instance instance) {
    scene_begin(VIEW_LOW);
    view_renderer_add(scene.renderer, &instance);
    view_renderer_end(scene.renderer);
    return lit_box();
}

static bool shows(float x, float y, float z) {
    return pixel_of((feint_vec3){x, y, z}).red > 30;
}

static test_rig *bake_arm(void) {
    return bake_model(write_gltf(
        "arm.gltf", NODES({"root", .box = 1}, {"arm", "root"}, {"hand", "arm", .at = {3, 0, 0}, .box = 1}),
        TAKES({"swing", CHANNELS({"arm", FEINT_ROTATION, KEYS(0, YAW(0), /**/ 1, YAW(90))})})));
}

Test(figure, a_skin_follows_a_packs_pose_and_its_place) {
    test_rig *arm = bake_arm();
    view_figure *figure = view_figure_create(arm->model, &arm->pack);
    view_instance instance = {figure, view_place((feint_vec3){0}, 0, 1)};
    draw_alone(instance);
    cr_assert(shows(0, 0, 0) && shows(3, 0, 0) && !shows(0, 0, -3));
    instance.pose = pose_of(arm, SAMPLES({SECONDS(1), 1}));
    draw_alone(instance);
    cr_assert(shows(0, 0, 0) && !shows(3, 0, 0) && shows(0, 0, -3));
    instance.matrix = view_place((feint_vec3){-1, 0, 0}, 90, 1);
    draw_alone(instance);
    cr_assert(shows(-4, 0, 0) && !shows(0, 0, -3));
    view_figure_destroy(figure);
}

Test(figure, a_pack_of_another_model_is_refused) {
    const feint_model *other = kept_model(write_gltf("other.gltf", NODES({"one", .box = 1}), NULL));
    cr_assert_null(view_figure_create(other, &bake_arm()->pack));
    cr_assert_not_null(strstr(SDL_GetError(), "another model"));
}

Test(figure, a_skin_blends_among_thousands_of_bones) {
    static feint_bone bones[5000];
    bones[3000].offset = view_place((feint_vec3){4, 0, 0}, 0, 1);
    bones[4999].offset = view_place((feint_vec3){0, 8, 0}, 0, 1);
    feint_model model;
    feint_mesh mesh;
    feint_vertex *vertices = edit_cube(&model, &mesh);
    for (uint32_t i = 0; i < mesh.vertex_count; i++) {
        memcpy(vertices[i].bones, (uint16_t[4]){3000, 4999}, sizeof vertices[i].bones);
        memcpy(vertices[i].weights, (float[4]){0.75F, 0.25F}, sizeof vertices[i].weights);
    }
    mesh.bones = bones;
    mesh.bone_count = 5000;
    view_figure *figure = view_figure_create(&model, NULL);
    draw_alone((view_instance){figure, view_place((feint_vec3){0}, 0, 1)});
    cr_assert(shows(3, 2, 0) && !shows(4, 0, 0));
    view_figure_destroy(figure);
}

// The Knight's weapons, shields, helmet and cape hang from nodes that are not joints. The cape is one
// sheet, seen here from behind.
Test(figure, each_mesh_of_a_real_rig_is_where_its_model_has_it) {
    const feint_model *model = kept_model(corpus_path("rigs/kaykit/Knight.glb"));
    test_rig *knight =
        bake_rig((rig_source){model, FEINT_NONE, &(rig_clip_source){model, take_named(model, "Cheer")},
                              &(rig_layer_source){0}, 1, 1});
    feint_transform *locals = test_memory(model->node_count, sizeof *locals);
    feint_matrix *worlds = test_memory(model->node_count, sizeof *worlds);
    feint_model_sample(model, take_named(model, "Cheer"), 0.5, locals);
    feint_model_compose(model, locals, worlds);
    view_instance plain = {view_figure_create(model, NULL), view_place((feint_vec3){0}, 0, 2),
                           .pose = worlds};
    view_instance baked = {view_figure_create(model, &knight->pack), plain.matrix,
                           .pose = pose_of(knight, SAMPLES({SECONDS(0.5), 1}))};
    view_box whole = draw_alone(plain);
    for (uint32_t i = 0; i < model->mesh_count; i++) {
        plain.mesh = baked.mesh = model->meshes[i].name;
        view_box expected = draw_alone(plain);
        view_box drawn = draw_alone(baked);
        cr_assert(expected.width > 0 && expected.height < whole.height, "%s", plain.mesh);
        cr_assert(fabsf(drawn.x - expected.x) <= 1 && fabsf(drawn.y - expected.y) <= 1, "%s", plain.mesh);
    }
    view_figure_destroy((view_figure *)plain.figure);
    view_figure_destroy((view_figure *)baked.figure);
}

Test(figure, a_small_glowing_mesh_has_a_halo_and_a_large_one_has_none) {
    feint_model model;
    feint_mesh mesh;
    feint_vertex *vertices = edit_cube(&model, &mesh);
    for (uint32_t i = 0; i < mesh.vertex_count; i++) {
        vertices[i].emission[0] = 1;
    }
    view_figure *lantern = view_figure_create(&model, NULL);
    draw_alone((view_instance){lantern, view_place((feint_vec3){0}, 0, 1)});
    cr_assert(shows(0.8F, 0, 0) && !shows(2.5F, 0, 0));
    draw_alone((view_instance){lantern, view_place((feint_vec3){0}, 0, 2)});
    cr_assert(shows(0, 0, 0) && !shows(1.6F, 0, 0));
    view_figure_destroy(lantern);
}

Test(figure, a_stand_in_fills_its_capsule_whatever_the_pose) {
    view_figure *figure = view_figure_stand_in(1, 3);
    scene.lighting.sky_light.alpha = scene.lighting.ground_light.alpha = 1;
    scene.camera = (view_camera){{0, 1.5F, 12}, {0, 1.5F, 0}, 30};
    draw_alone((view_instance){figure, view_place((feint_vec3){0}, 0, 1), .pose = &(feint_matrix){{{0}}}});
    cr_assert(shows(0, 2.9F, 0) && shows(0.85F, 0.6F, 0) && shows(0, 0.1F, 0));
    cr_assert(!shows(0, 3.2F, 0) && !shows(1.15F, 0.6F, 0));
    view_figure_destroy(figure);
}
