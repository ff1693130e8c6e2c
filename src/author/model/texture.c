#include "model/texture.h"

#include <math.h>
#include <stb_image.h>
#include <string.h>

enum {
    /// Of all a model's images together. One that would pass either is left out.
    MAX_PIXELS = 1 << 27,
    MAX_IMAGE_BYTES = 256 << 20,
};

image image_decode(importer *import, bytes encoded) {
    image picture = {0};
    if (encoded.size > MAX_IMAGE_BYTES - import->image_bytes) {
        return picture;
    }
    import->image_bytes += encoded.size;
    const stbi_uc *data = (const stbi_uc *)encoded.data;
    if (encoded.size == 0 ||
        !stbi_info_from_memory(data, (int)encoded.size, &picture.width, &picture.height, NULL)) {
        return picture;
    }
    // A BMP that runs from the top has a negative height.
    double pixel_count = fabs((double)picture.width * picture.height);
    if (pixel_count == 0 || pixel_count > (double)(MAX_PIXELS - import->pixel_count)) {
        return picture;
    }
    import->pixel_count += (size_t)pixel_count;
    stbi_uc *pixels =
        stbi_load_from_memory(data, (int)encoded.size, &picture.width, &picture.height, NULL, 3);
    arena_defer(import->scratch, stbi_image_free, pixels);
    picture.pixels = pixels;
    return picture;
}

image image_read(importer *import, const char *name) {
    const char *path = arena_format(import->scratch, "%s%s", import_folder(import), name);
    bytes encoded = {0};
    feint_status status =
        file_read(import->scratch, path, MAX_IMAGE_BYTES - import->image_bytes, &encoded, NULL);
    return status == FEINT_OK ? image_decode(import, encoded) : (image){0};
}

float linear_from_srgb(float level) {
    return level <= 0.04045F ? level / 12.92F : powf((level + 0.055F) / 1.055F, 2.4F);
}

static size_t pixel_along(double place, int size, texture_wrap wrap) {
    if (wrap == WRAP_REPEAT) {
        place -= floor(place);
    } else if (wrap == WRAP_MIRROR) {
        place = fabs(remainder(place, 2));
    }
    return (size_t)fmin(fmax(place * size, 0), size - 1);
}

static const unsigned char *pixel_at(const texture *source, const double *coordinates) {
    const int sizes[] = {source->picture.width, source->picture.height};
    size_t place[2];
    for (int axis = 0; axis < 2; axis++) {
        const float *row = source->placing[axis];
        place[axis] = pixel_along(row[0] * coordinates[0] + row[1] * coordinates[1] + row[2], sizes[axis],
                                  source->wraps[axis]);
    }
    return source->picture.pixels + 3 * (place[1] * (size_t)sizes[0] + place[0]);
}

/// The mean of a few pixels in the corner's part of its triangle. None is on an edge, where a palette's next
/// colour may begin.
static void shade_corner(const texture *source, const float *const *corners, size_t corner,
                         unsigned char *shade) {
    static const double shares[][3] = {
        {0.8, 0.1, 0.1}, {0.55, 0.35, 0.1}, {0.55, 0.1, 0.35}, {0.5, 0.25, 0.25}};
    const size_t count = sizeof shares / sizeof *shares;
    size_t sums[3] = {0};
    for (size_t sample = 0; sample < count; sample++) {
        double coordinates[2] = {0};
        for (size_t i = 0; i < 3; i++) {
            coordinates[0] += shares[sample][i] * corners[(corner + i) % 3][0];
            coordinates[1] += shares[sample][i] * corners[(corner + i) % 3][1];
        }
        const unsigned char *pixel = pixel_at(source, coordinates);
        for (int i = 0; i < 3; i++) {
            sums[i] += pixel[i];
        }
    }
    for (int i = 0; i < 3; i++) {
        shade[i] = (unsigned char)(UINT8_MAX - (sums[i] + count / 2) / count);
    }
}

void paint_sample(importer *import, mesh_paint *paint, texture_role role, const texture *source,
                  paint_patch patch) {
    if (!paint->shades) {
        paint->shades = arena_allocate(import->scratch, paint->corner_count, sizeof *paint->shades);
    }
    for (size_t first = patch.first_corner; first < patch.first_corner + patch.corner_count; first += 3) {
        const float *corners[3];
        for (size_t i = 0; i < 3; i++) {
            corners[i] = patch.coordinates + patch.stride * (patch.indices[first + i] - patch.first_vertex);
        }
        for (size_t i = 0; i < 3; i++) {
            shade_corner(source, corners, i, paint->shades[first + i][role]);
        }
    }
}

static float lightness(unsigned char shade) {
    return shade ? linear_from_srgb(1 - (float)shade / UINT8_MAX) : 1;
}

void paint_apply(importer *import, const mesh_paint *paint, feint_mesh *mesh, uint32_t *indices) {
    if (!paint->shades) {
        return;
    }
    // For each vertex, 1 more than the corner that last made a copy of it.
    uint32_t *copier = ARENA_NEW(import->scratch, uint32_t, mesh->vertex_count);
    uint32_t *originals = ARENA_NEW(import->scratch, uint32_t, mesh->index_count);
    uint32_t count = 0;
    for (uint32_t corner = 0; corner < mesh->index_count; corner++) {
        uint32_t *last = &copier[originals[corner] = indices[corner]];
        if (*last && memcmp(paint->shades[*last - 1], paint->shades[corner], sizeof *paint->shades) == 0) {
            indices[corner] = indices[*last - 1];
        } else {
            *last = corner + 1;
            indices[corner] = count++;
        }
    }
    import_count_mesh(import, count > mesh->vertex_count ? count - mesh->vertex_count : 0, 0);
    feint_vertex *vertices = ARENA_NEW(import->memory, feint_vertex, count);
    for (uint32_t corner = 0; corner < mesh->index_count; corner++) {
        feint_vertex *vertex = &vertices[indices[corner]];
        *vertex = mesh->vertices[originals[corner]];
        for (int i = 0; i < 3; i++) {
            vertex->colour[i] *= lightness(paint->shades[corner][ROLE_COLOUR][i]);
            vertex->emission[i] *= lightness(paint->shades[corner][ROLE_EMISSION][i]);
        }
    }
    mesh->vertices = vertices;
    mesh->vertex_count = count;
}
