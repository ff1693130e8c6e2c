/// Joins each node's primitives into one mesh. Points, lines and morph targets are left out.
#include "model/gltf/gltf.h"

#include "base/matrix.h"
#include "model/meshes.h"

#include <string.h>

enum {
    TRIANGLES = 4,
    TRIANGLE_STRIP,
    TRIANGLE_FAN,
};

/// A mesh's triangles, which every node that shows it shares.
typedef struct shape {
    feint_mesh mesh;
    uint32_t bones_needed;
    bool is_read;
} shape;

static int attribute(const gltf_primitive *primitive, const char *name) {
    for (size_t i = 0; i < primitive->attributes.count; i++) {
        if (strcmp(primitive->attributes.items[i].name, name) == 0) {
            return primitive->attributes.items[i].accessor;
        }
    }
    return -1;
}

typedef struct primitive_size {
    size_t vertices, corners, triangles;
} primitive_size;

static primitive_size measure(const gltf_reader *reader, const gltf_primitive *primitive) {
    int positions = attribute(primitive, "POSITION");
    if (positions < 0 || primitive->mode < TRIANGLES || primitive->mode > TRIANGLE_FAN) {
        return (primitive_size){0};
    }
    size_t vertices = gltf_accessor_of(reader, positions, 3)->count;
    size_t corners =
        primitive->indices < 0 ? vertices : gltf_accessor_of(reader, primitive->indices, 1)->count;
    if (corners < 3) {
        return (primitive_size){0};
    }
    return (primitive_size){vertices, corners, primitive->mode == TRIANGLES ? corners / 3 : corners - 2};
}

/// Copies an attribute, if the primitive has it, into the field at `offset` in each vertex.
static void read_attribute(const gltf_reader *reader, int index, int width, feint_vertex *vertices,
                           size_t count, size_t offset) {
    if (index < 0) {
        return;
    }
    const float *floats =
        gltf_floats(reader, reader->import->scratch, gltf_accessor_of(reader, index, width), count);
    for (size_t i = 0; i < count; i++) {
        memcpy((char *)&vertices[i] + offset, floats + i * (size_t)width, (size_t)width * sizeof *floats);
    }
}

static void read_colours(const gltf_reader *reader, const gltf_primitive *primitive, feint_vertex *vertices,
                         size_t count) {
    for (size_t i = 0; i < count; i++) {
        memcpy(vertices[i].colour, (float[]){1, 1, 1, 1}, sizeof vertices[i].colour);
    }
    int own = attribute(primitive, "COLOR_0");
    int width = own >= 0 && GLTF_ITEM(reader, accessors, own, "accessor")->width == 3 ? 3 : 4;
    read_attribute(reader, own, width, vertices, count, offsetof(feint_vertex, colour));
    if (primitive->material < 0) {
        return;
    }
    const gltf_material *material = GLTF_ITEM(reader, materials, primitive->material, "material");
    gltf_numbers colour = material->diffuse.count ? material->diffuse : material->colour;
    for (feint_vertex *vertex = vertices; vertex < vertices + count; vertex++) {
        for (size_t i = 0; i < 4 && i < colour.count; i++) {
            vertex->colour[i] *= (float)colour.items[i];
        }
        for (size_t i = 0; i < 3 && i < material->emission.count; i++) {
            vertex->emission[i] = (float)(material->emission.items[i] * material->emission_strength);
        }
    }
}

static void read_weights(const gltf_reader *reader, const gltf_primitive *primitive, feint_vertex *vertices,
                         size_t count, shape *whole) {
    for (int set = 0; set < 8; set++) {
        char joints_name[] = "JOINTS_#";
        char weights_name[] = "WEIGHTS_#";
        *strchr(joints_name, '#') = *strchr(weights_name, '#') = (char)('0' + set);
        int joints_index = attribute(primitive, joints_name);
        int weights_index = attribute(primitive, weights_name);
        if (joints_index < 0 || weights_index < 0) {
            return;
        }
        const uint32_t *joints = gltf_integers(reader, gltf_accessor_of(reader, joints_index, 4), count);
        const float *weights =
            gltf_floats(reader, reader->import->scratch, gltf_accessor_of(reader, weights_index, 4), count);
        import_finite(reader->import, weights, 4 * count * sizeof *weights, "skin weights of mesh",
                      whole->mesh.name);
        for (size_t i = 0; i < 4 * count; i++) {
            if (weights[i] > 0 && joints[i] >= whole->bones_needed) {
                whole->bones_needed = joints[i] < UINT32_MAX ? joints[i] + 1 : UINT32_MAX;
            }
            vertex_add_weight(&vertices[i / 4], (uint16_t)joints[i], weights[i]);
        }
    }
}

static size_t corner_of(int mode, size_t triangle, size_t corner) {
    if (mode == TRIANGLES) {
        return 3 * triangle + corner;
    }
    if (mode == TRIANGLE_FAN) {
        return corner ? triangle + corner : 0;
    }
    // Every other triangle of a strip runs backwards.
    return triangle + (triangle % 2 && corner ? 3 - corner : corner);
}

static void read_triangles(const gltf_reader *reader, const gltf_primitive *primitive, primitive_size size,
                           const feint_mesh *mesh, uint32_t *indices) {
    const uint32_t *listed = NULL;
    if (primitive->indices >= 0) {
        listed = gltf_integers(reader, gltf_accessor_of(reader, primitive->indices, 1), size.corners);
    }
    for (size_t i = 0; i < 3 * size.triangles; i++) {
        size_t corner = corner_of(primitive->mode, i / 3, i % 3);
        size_t vertex = listed ? listed[corner] : corner;
        if (vertex >= size.vertices) {
            import_refuse(reader->import, "a triangle of mesh `%s` uses a vertex that does not exist",
                          mesh->name);
        }
        indices[i] = mesh->vertex_count + (uint32_t)vertex;
    }
}

static void read_textures(const gltf_reader *reader, const gltf_primitive *primitive, size_t vertex_count,
                          mesh_paint *paint, paint_patch patch) {
    arena *scratch = reader->import->scratch;
    for (texture_role role = 0; role < ROLE_COUNT; role++) {
        size_t set = 0;
        texture source = gltf_texture(reader, primitive->material, role, &set);
        int index =
            source.picture.pixels ? attribute(primitive, arena_format(scratch, "TEXCOORD_%zu", set)) : -1;
        const gltf_accessor *accessor = (size_t)index < reader->document->accessors.count
                                            ? &reader->document->accessors.items[index]
                                            : NULL;
        if (accessor && accessor->width == 2 && accessor->count >= vertex_count) {
            patch.coordinates = gltf_floats(reader, scratch, accessor, vertex_count);
            paint_sample(reader->import, paint, role, &source, patch);
        }
    }
}

static void read_shape(const gltf_reader *reader, const gltf_mesh *source, shape *whole) {
    importer *import = reader->import;
    primitive_size total = {0};
    for (size_t i = 0; i < source->primitives.count; i++) {
        primitive_size size = measure(reader, &source->primitives.items[i]);
        total.vertices += size.vertices;
        total.triangles += size.triangles;
    }
    import_count_mesh(import, total.vertices, total.triangles);
    feint_mesh *mesh = &whole->mesh;
    feint_vertex *vertices = ARENA_NEW(import->memory, feint_vertex, total.vertices);
    uint32_t *indices = ARENA_NEW(import->memory, uint32_t, 3 * total.triangles);
    mesh_paint paint = {.corner_count = 3 * total.triangles};
    for (size_t i = 0; i < source->primitives.count; i++) {
        const gltf_primitive *primitive = &source->primitives.items[i];
        primitive_size size = measure(reader, primitive);
        if (size.triangles == 0) {
            continue;
        }
        feint_vertex *own = vertices + mesh->vertex_count;
        read_attribute(reader, attribute(primitive, "POSITION"), 3, own, size.vertices,
                       offsetof(feint_vertex, position));
        read_attribute(reader, attribute(primitive, "NORMAL"), 3, own, size.vertices,
                       offsetof(feint_vertex, normal));
        read_colours(reader, primitive, own, size.vertices);
        if (mesh->is_skinned) {
            read_weights(reader, primitive, own, size.vertices, whole);
        }
        read_triangles(reader, primitive, size, mesh, indices + mesh->index_count);
        read_textures(
            reader, primitive, size.vertices, &paint,
            (paint_patch){indices, mesh->index_count, 3 * size.triangles, mesh->vertex_count, .stride = 2});
        mesh->vertex_count += (uint32_t)size.vertices;
        mesh->index_count += 3 * (uint32_t)size.triangles;
    }
    mesh->vertices = vertices;
    mesh->indices = indices;
    mesh_tidy(import, vertices, mesh, 0);
    paint_apply(import, &paint, mesh, indices);
    whole->is_read = true;
}

static const feint_bone *read_bones(const gltf_reader *reader, const gltf_skin *skin, const char *name) {
    importer *import = reader->import;
    size_t count = skin->joints.count;
    import_limit(import, count, MODEL_MAX_NODES, "joints in a skin");
    const float *binds = NULL;
    if (skin->inverse_binds >= 0) {
        binds =
            gltf_floats(reader, import->scratch, gltf_accessor_of(reader, skin->inverse_binds, 16), count);
        import_finite(import, binds, 16 * count * sizeof *binds, "bind pose of mesh", name);
    }
    feint_bone *bones = ARENA_NEW(import->memory, feint_bone, count);
    for (size_t i = 0; i < count; i++) {
        bones[i].node = reader->imported[skin->joints.items[i]];
        bones[i].offset = binds ? gltf_matrix(binds + 16 * i) : MATRIX_IDENTITY;
    }
    return bones;
}

/// @param skins  The bones of each skin that has been read.
static void bind(const gltf_reader *reader, int skin, const feint_bone **skins, feint_mesh *mesh) {
    if (mesh->is_skinned) {
        const gltf_skin *source = &reader->document->skins.items[skin];
        skins[skin] = skins[skin] ? skins[skin] : read_bones(reader, source, mesh->name);
        mesh->bones = skins[skin];
        mesh->bone_count = (uint32_t)source->joints.count;
    } else {
        feint_bone *own = ARENA_NEW(reader->import->memory, feint_bone, 1);
        *own = (feint_bone){mesh->node, MATRIX_IDENTITY};
        mesh->bones = own;
        mesh->bone_count = 1;
    }
}

static bool has_weights(const gltf_mesh *mesh) {
    return mesh->primitives.count && attribute(&mesh->primitives.items[0], "JOINTS_0") >= 0;
}

void gltf_read_meshes(const gltf_reader *reader) {
    importer *import = reader->import;
    const gltf_document *document = reader->document;
    // One node may show a mesh skinned and another show it rigid.
    shape *shapes = ARENA_NEW(import->scratch, shape, 2 * document->meshes.count);
    const feint_bone **skins = ARENA_NEW(import->scratch, const feint_bone *, document->skins.count);
    for (size_t i = 0; i < document->nodes.count; i++) {
        const gltf_node *node = &document->nodes.items[i];
        if (!reader->imported[i] || node->mesh < 0) {
            continue;
        }
        const gltf_mesh *source = GLTF_ITEM(reader, meshes, node->mesh, "mesh");
        const char *name = *node->name || !*source->name ? import->nodes.items[reader->imported[i]].name
                                                         : import_name(import, source->name);
        bool is_skinned = node->skin >= 0 && has_weights(source);
        shape *shown = &shapes[2 * (size_t)node->mesh + is_skinned];
        if (shown->is_read) {
            import_count_mesh(import, shown->mesh.vertex_count, shown->mesh.index_count / 3);
        } else {
            *shown = (shape){.mesh = {.name = name, .is_skinned = is_skinned}, .bones_needed = 1};
            read_shape(reader, source, shown);
        }
        if (shown->mesh.index_count == 0) {
            continue;
        }
        feint_mesh *mesh = LIST_ADD(import->memory, import->meshes);
        *mesh = shown->mesh;
        mesh->name = name;
        mesh->node = reader->imported[i];
        bind(reader, node->skin, skins, mesh);
        if (shown->bones_needed > mesh->bone_count) {
            import_refuse(import, "mesh `%s` is weighted to a joint that its skin does not have", name);
        }
    }
}
