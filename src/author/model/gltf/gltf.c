#include "model/gltf/gltf.h"

size_t gltf_index(const gltf_reader *reader, int index, size_t count, const char *kind) {
    if (index < 0 || (size_t)index >= count) {
        import_refuse(reader->import, "refers to %s %d, which does not exist", kind, index);
    }
    return (size_t)index;
}

feint_matrix gltf_matrix(const float *numbers) {
    feint_matrix matrix;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 4; column++) {
            matrix.m[row][column] = numbers[4 * column + row];
        }
    }
    return matrix;
}

void gltf_read(importer *import) {
    gltf_reader reader = {.import = import, .document = gltf_parse(import)};
    gltf_check_accessors(&reader);
    if (import->wants_textures) {
        gltf_open_textures(&reader);
    }
    gltf_read_nodes(&reader);
    gltf_read_meshes(&reader);
    gltf_read_takes(&reader);
}
