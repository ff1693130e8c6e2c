#include "model/assimp/reader.h"

#include "model/assimp/obj_file.h"
#include "model/geometry.h"

#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <string.h>

feint_matrix assimp_matrix(const struct aiMatrix4x4 *matrix) {
    return (feint_matrix){{{matrix->a1, matrix->a2, matrix->a3, matrix->a4},
                           {matrix->b1, matrix->b2, matrix->b3, matrix->b4},
                           {matrix->c1, matrix->c2, matrix->c3, matrix->c4}}};
}

feint_vec3 assimp_vector(struct aiVector3D vector) {
    return (feint_vec3){vector.x, vector.y, vector.z};
}

double assimp_number(const struct aiMetadata *metadata, const char *key, double absent) {
    for (unsigned i = 0; metadata && i < metadata->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &metadata->mValues[i];
        if (strcmp(metadata->mKeys[i].data, key) != 0) {
            continue;
        }
        if (entry->mType == AI_INT32) {
            return *(const int32_t *)entry->mData;
        }
        if (entry->mType == AI_FLOAT) {
            return *(const float *)entry->mData;
        }
    }
    return absent;
}

static void release_scene(void *scene) {
    aiReleaseImport(scene);
}

static assimp_reader open_scene(importer *import, const struct aiScene *scene, const char *format) {
    if (!scene) {
        import_refuse(import, "not valid %s: %.200s", format, aiGetErrorString());
    }
    arena_defer(import->scratch, release_scene, (void *)scene);
    return (assimp_reader){.import = import, .scene = scene};
}

/// The file says which of its axes are right, up and front, and how many centimetres its unit is.
static feint_transform to_metres_and_y_up(importer *import, const struct aiMetadata *settings) {
    static const char *const keys[][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    double unit = assimp_number(settings, "UnitScaleFactor", 1) / 100;
    feint_matrix conversion = {0};
    for (int row = 0; row < 3; row++) {
        double axis = assimp_number(settings, keys[row][0], row);
        if (axis >= 0 && axis < 3) {
            conversion.m[row][(int)axis] = (float)copysign(unit, assimp_number(settings, keys[row][1], 1));
        }
    }
    if (!(unit > 0 && isfinite(unit)) || matrix_volume(&conversion) == 0) {
        import_refuse(import, "its GlobalSettings give no usable unit, or not three different axes");
    }
    return matrix_split(&conversion);
}

void fbx_read(importer *import) {
    fbx_file file = fbx_prepare(import);
    struct aiPropertyStore *options = aiCreatePropertyStore();
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, true);
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_READ_TEXTURES, import->wants_textures);
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_READ_CAMERAS, false);
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_READ_LIGHTS, false);
    const struct aiScene *scene = aiImportFileFromMemoryWithProperties(
        import->contents.data, (unsigned)import->contents.size, aiProcess_Triangulate, "fbx", options);
    aiReleasePropertyStore(options);

    assimp_reader reader = open_scene(import, scene, "FBX");
    reader.fbx = file;
    import->nodes.items[0].rest = to_metres_and_y_up(import, reader.scene->mMetaData);
    assimp_read_nodes(&reader);
    assimp_read_meshes(&reader);
    assimp_read_takes(&reader);
}

void obj_read(importer *import) {
    assimp_reader reader = open_scene(import, obj_import(import), "OBJ");
    assimp_read_nodes(&reader);
    assimp_read_meshes(&reader);
    if (import->meshes.count == 0) {
        import_refuse(import, "has no faces");
    }
}
