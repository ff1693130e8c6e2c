#include "mimic/furniture.h"
#include "model/importer.h"

#include <locale.h>
#include <string.h>

typedef struct import_job {
    furniture piece;
    feint_mimic *made;
} import_job;

/// What the caller is given, and the memory behind it.
typedef struct owned_mimic {
    feint_mimic mimic;
    arena *memory;
} owned_mimic;

static const unsigned char body_text[] = {
#include "body.yaml.inc"
};

static const unsigned char brain_text[] = {
#include "mimic.yaml.inc"
};

static void destroy_model(void *model) {
    feint_model_destroy(model);
}

static feint_mimic_file file_of(const char *path, bytes contents, bool is_generated) {
    return (feint_mimic_file){path, contents.data, contents.size, is_generated};
}

static feint_status write_files(const furniture *self, feint_mimic *made) {
    arena *memory = self->memory;
    const char *name = self->options->name;
    const char *brain = self->options->brain ? self->options->brain : "shared/mimic.yaml";
    const char *rig = arena_format(memory, "%s.glb", name);
    const char *generated = arena_format(memory, "generated/%s.yaml", name);
    feint_mimic_file *files = ARENA_NEW(memory, feint_mimic_file, 5);
    files[0] = file_of(arena_format(memory, "%s.yaml", name), creature_write(self, generated), false);
    files[1] = file_of(arena_format(memory, "generated/%s", rig), rig_write(self), true);
    files[2] = file_of(
        generated, generated_write(self, rig, *brain == '/' ? brain : arena_format(memory, "../%s", brain)),
        true);
    files[3] = (feint_mimic_file){"shared/mimic.yaml", brain_text, sizeof brain_text - 1, false};
    files[4] = (feint_mimic_file){"shared/body.yaml", body_text, sizeof body_text - 1, false};
    made->files = files;
    made->file_count = self->options->brain ? 3 : 5;
    return files[1].size ? FEINT_OK : FEINT_ERROR_MEMORY;
}

static feint_status show(import_job *job) {
    const furniture *self = &job->piece;
    feint_mimic_chunk *chunks = ARENA_NEW(self->memory, feint_mimic_chunk, self->chunks.count);
    for (uint32_t i = 0; i < self->chunks.count; i++) {
        const chunk *each = &self->chunks.items[i];
        chunks[i] = (feint_mimic_chunk){each->name, chunk_role(each), each->mesh};
    }
    owned_mimic *owned = ARENA_NEW(self->memory, owned_mimic, 1);
    *owned = (owned_mimic){{.chunks = chunks,
                            .notes = self->notes.items,
                            .chunk_count = self->chunks.count,
                            .note_count = self->notes.count,
                            .scale = self->scale,
                            .turn = self->turn,
                            .offset = self->offset},
                           self->memory};
    job->made = &owned->mimic;
    return write_files(self, job->made);
}

static feint_status import(void *context) {
    static void (*const steps[])(furniture * self) = {chunks_split, body_choose,  furniture_place,
                                                      jaws_choose,  parts_name,   hinges_find,
                                                      riders_find,  sockets_place};
    import_job *job = context;
    furniture *self = &job->piece;
    feint_model *model = NULL;
    feint_status status = feint_model_load_textured(self->path, &model, self->error);
    arena_defer(self->memory, destroy_model, model);
    self->model = model;
    status = status == FEINT_OK ? chunks_gather(self) : status;
    status = status == FEINT_OK ? size_choose(self) : status;
    if (status != FEINT_OK) {
        return status;
    }
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        steps[i](self);
    }
    return show(job);
}

static bool is_file_name(const char *name) {
    const char *at = name;
    while ((unsigned char)*at >= ' ' && !strchr("/\\\x7F", *at) && utf8_length(at)) {
        at += utf8_length(at);
    }
    return at != name && !*at;
}

feint_status feint_mimic_import(const char *path, const feint_mimic_options *options, feint_mimic **mimic,
                                feint_error *error) {
    if (!path || !mimic || !options || !options->name || !(options->scale >= 0) ||
        options->front > FEINT_FRONT_MINUS_X) {
        return error_set(
            error, FEINT_ERROR_ARGUMENT,
            "feint_mimic_import needs a path, sound options with a name, and a place for the mimic");
    }
    *mimic = NULL;
    if (!is_file_name(options->name)) {
        return error_set(
            error, FEINT_ERROR_ARGUMENT,
            "%s: a creature's name must be printable UTF-8 with no slash or backslash, and `%s` is not", path,
            options->name);
    }
    import_job job = {
        .piece = {
            .memory = arena_create(), .path = path, .options = options, .error = error, .cut = BOX_EMPTY}};
    // The host program's locale must not change how `0.5` is written.
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    feint_status status = FEINT_ERROR_MEMORY;
    if (plain) {
        locale_t own = uselocale(plain);
        status = job.piece.memory ? arena_run(job.piece.memory, import, &job, NULL) : status;
        uselocale(own);
        freelocale(plain);
    }
    if (status == FEINT_OK) {
        *mimic = job.made;
        return FEINT_OK;
    }
    arena_destroy(job.piece.memory);
    return status == FEINT_ERROR_MEMORY ? error_set(error, status, "%s: out of memory", path) : status;
}

void feint_mimic_destroy(feint_mimic *mimic) {
    if (mimic) {
        arena_destroy(((owned_mimic *)mimic)->memory);
    }
}
