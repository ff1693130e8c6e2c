#include "imported.h"

#include "model/geometry.h"

#include <string.h>
#include <sys/stat.h>

static imported latest;

void imported_release(void) {
    feint_pack_destroy(latest.pack);
    feint_bake_destroy(latest.baked);
    feint_mimic_destroy(latest.mimic);
    latest = (imported){.roles = "", .notes = ""};
}

const imported *import_with(const char *path, feint_mimic_options options) {
    imported_release();
    scratch_text("brain.yaml",
                 "extends: '" PROJECT_FOLDER "/assets/mimic/body.yaml'\ntree: {wait: forever}\n");
    options.name = "piece";
    options.brain = "brain.yaml";
    feint_error error;
    cr_assert_eq(feint_mimic_import(path, &options, &latest.mimic, &error), FEINT_OK, "%s", error.message);
    const feint_mimic *mimic = latest.mimic;
    (void)mkdir(scratch_path("generated"), 0777);
    for (uint32_t i = 0; i < mimic->file_count; i++) {
        scratch_bytes(mimic->files[i].path, mimic->files[i].bytes, mimic->files[i].size);
    }
    for (uint32_t i = 0; i < mimic->chunk_count; i++) {
        latest.roles =
            text("%s%s%s %s", latest.roles, i ? ", " : "", mimic->chunks[i].name, mimic->chunks[i].role);
    }
    for (uint32_t i = 0; i < mimic->note_count; i++) {
        latest.notes = text("%s%s\n", latest.notes, mimic->notes[i]);
    }
    (void)feint_bake_file(scratch_path("piece.yaml"), &latest.baked);
    if (latest.baked->finding_count) {
        cr_assert_fail("%s: line %u: %s", path, latest.baked->findings->line,
                       latest.baked->findings->message);
    }
    cr_assert_eq(feint_pack_load(latest.baked->bytes, latest.baked->size, NULL, &latest.pack, NULL),
                 FEINT_OK);
    return &latest;
}

void imported_pose(const imported *self, const char *clip, double seconds, feint_matrix pose[MOST_JOINTS]) {
    feint_sample sample = {(feint_time)(seconds * FEINT_SECOND), 1,
                           (uint16_t)feint_pack_find(self->pack, FEINT_CLIPS, clip), 0};
    cr_assert_eq(feint_pose_model(self->pack, &sample, 1, pose, MOST_JOINTS), FEINT_OK, "%s", clip);
}

feint_vec3 imported_carry(const imported *self, const char *joint, feint_vec3 point, const char *clip,
                          double seconds) {
    uint32_t index = feint_pack_find(self->pack, FEINT_JOINTS, joint);
    cr_assert_neq(index, FEINT_NONE, "no joint %s", joint);
    feint_matrix pose[MOST_JOINTS];
    imported_pose(self, "asleep", 0, pose);
    feint_matrix undo = matrix_invert(&pose[index]);
    imported_pose(self, clip, seconds, pose);
    return matrix_point(&pose[index], matrix_point(&undo, point));
}

uint32_t imported_count(const imported *self, const char *role) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < self->baked->part_count; i++) {
        count += strcmp(self->baked->parts[i].role, role) == 0;
    }
    return count;
}
