#include "checks.h"

#include <string.h>

TestSuite(texture, .fini = close_model);

enum {
    FLOAT = 5126
};

/// A TGA of two pixels by two: red and green above, blue and mid grey below.
static const unsigned char palette[] = {0, 0,  2,  0, 0, 0,   0, 0,   0, 0,   0, 0, 2,   0,   2,
                                        0, 24, 32, 0, 0, 255, 0, 255, 0, 255, 0, 0, 128, 128, 128};
static const char palette_uri[] = "data:image/tga;base64,AAACAAAAAAAAAAAAAgACABggAAD/AP8A/wAAgICA";
static const float grey = 0.21586F;

static void open_textured(const char *path) {
    close_model();
    feint_error error;
    cr_assert_eq(feint_model_load_textured(path, &model, &error), FEINT_OK, "%s", error.message);
}

static const feint_vertex *corner(size_t index) {
    return &model->meshes[0].vertices[model->meshes[0].indices[index]];
}

static void assert_triangle(size_t triangle, feint_vec3 expected) {
    for (size_t i = 3 * triangle; i < 3 * triangle + 3; i++) {
        const float *colour = corner(i)->colour;
        assert_at((feint_vec3){colour[0], colour[1], colour[2]}, expected, text("corner %zu", i), __LINE__);
    }
}

/// A strip of two triangles, whose shared edge is where red meets green.
/// @param image, use  JSON: the image, and any more fields of the material's reference to it.
static const char *saved_strip(const char *image, const char *use) {
    json_t *document = gltf_json(NODES({"strip", .is_plain = true}), NULL);
    const float positions[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0};
    const float coordinates[] = {0, 0, 0.5F, 0, 0.5F, 0.5F, 1, 0};
    int position = gltf_add_accessor(document, FLOAT, "VEC3", 4, positions, sizeof positions);
    int coordinate = gltf_add_accessor(document, FLOAT, "VEC2", 4, coordinates, sizeof coordinates);
    const char *fields =
        text("{\"nodes\": [{\"mesh\": 0}], \"images\": [%s], \"textures\": [{\"source\": 0}],"
             "\"meshes\": [{\"primitives\": [{\"mode\": 5, \"material\": 0,"
             "\"attributes\": {\"POSITION\": %d, \"TEXCOORD_0\": %d}}]}],"
             "\"materials\": [{\"emissiveFactor\": [1, 1, 1], \"emissiveTexture\": {\"index\": 0},"
             "\"pbrMetallicRoughness\": {\"baseColorFactor\": [0.5, 1, 1, 1], \"baseColorTexture\": "
             "{\"index\": 0%s}}}]}",
             image, position, coordinate, use);
    cr_assert_eq(json_object_update_new(document, json_loads(fields, 0, NULL)), 0);
    return save_gltf("strip.gltf", document);
}

Test(texture, each_triangle_takes_its_own_colour_when_that_is_asked_for) {
    scratch_bytes("my palette.tga", palette, sizeof palette);
    const char *uris[] = {"my%20palette.tga", palette_uri};
    for (int i = 0; i < 2; i++) {
        const char *path = saved_strip(text("{\"uri\": \"%s\"}", uris[i]), "");
        open_textured(path);
        assert_triangle(0, (feint_vec3){0.5F, 0, 0});
        assert_triangle(1, (feint_vec3){0, 1, 0});
        cr_assert(corner(3)->emission[0] == 0 && corner(3)->emission[1] == 1);
        ASSERT_AT(corner(4)->position, 1, 1, 0);
        open_model(path);
        assert_triangle(1, (feint_vec3){0.5F, 1, 1});
        cr_assert_eq(model->meshes[0].vertex_count, 4);
    }
}

Test(texture, coordinates_are_moved_and_wrapped_and_srgb_becomes_linear) {
    open_textured(saved_strip(text("{\"uri\": \"%s\"}", palette_uri),
                              ", \"extensions\": {\"KHR_texture_transform\": {\"offset\": [-2.5, 0.5]}}"));
    assert_triangle(0, (feint_vec3){grey / 2, grey, grey});
    assert_triangle(1, (feint_vec3){0, 0, 1});
}

Test(texture, one_that_cannot_be_read_is_left_out) {
    unsigned char huge[sizeof palette];
    memcpy(huge, palette, sizeof huge);
    memset(huge + 12, 0xFF, 4);
    scratch_bytes("huge.tga", huge, sizeof huge);
    const char *images[] = {"{\"uri\": \"lost.png\"}",
                            "{\"uri\": \"strip.gltf\"}",
                            "{\"uri\": \"huge.tga\"}",
                            "{\"uri\": \".\"}",
                            "{\"uri\": \"data:,A\"}",
                            "{\"bufferView\": 0}",
                            "{\"bufferView\": 99}",
                            "7",
                            ""};
    for (size_t i = 0; i < sizeof images / sizeof *images; i++) {
        open_textured(saved_strip(images[i], ""));
        assert_triangle(0, (feint_vec3){0.5F, 1, 1});
    }
    open_textured(saved_strip(text("{\"uri\": \"%s\"}", palette_uri), ", \"texCoord\": 1"));
    assert_triangle(0, (feint_vec3){0.5F, 1, 1});
}

Test(texture, an_obj_finds_its_image_beside_it_and_v_runs_upwards) {
    scratch_text("paint.mtl", "newmtl paint\nKd 0 0 0.25\nmap_Kd C:\\art\\palette.tga\n");
    const char *path = scratch_text("one.obj", "mtllib paint.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nvt 0.2 0.9\n"
                                               "usemtl paint\nf 1/1 2/1 3/1\n");
    open_textured(path);
    assert_triangle(0, (feint_vec3){0, 0, 0.25F});
    scratch_bytes("palette.tga", palette, sizeof palette);
    open_textured(path);
    assert_triangle(0, (feint_vec3){1, 0, 0});
}

Test(texture, artists_models_that_are_white_without_it_gain_colours) {
    const char *names[] = {"furniture/kaykit-dungeon/chest.glb",
                           "furniture/kaykit-furniture/couch_pillows.gltf"};
    for (int i = 0; i < 2; i++) {
        open_textured(corpus_path(names[i]));
        uint32_t coloured = 0;
        for (uint32_t index = 0; index < model->meshes[0].index_count; index++) {
            coloured += fabsf(corner(index)->colour[0] - corner(index)->colour[2]) > 0.02F;
        }
        cr_assert_gt(coloured, model->meshes[0].index_count / 4, "%s", names[i]);
    }
}
