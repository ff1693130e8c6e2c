#include "view/detail/surfaces.h"

#include "view/detail/space.h"

typedef struct surface_draw {
    const figure_part *part;
    size_t first_bone;
    view_colour tint;
    float opacity;
    bool casts_shadow;
    bool is_two_sided; ///< Creatures wear capes and wings of one sheet; scenery saves the time.
} surface_draw;

bool view_surfaces_start(view_surfaces *surfaces) {
    static const char *const definitions[SURFACE_STYLES][2] = {
        [SURFACE_CASTER] = {"#define CASTER\n", "#define CASTER\n#define SKINNED\n"},
        [SURFACE_COARSE] = {"", "#define SKINNED\n"},
        [SURFACE_FINE] = {"#define FINE\n", "#define FINE\n#define SKINNED\n"},
    };
    for (int style = 0; style < SURFACE_STYLES; style++) {
        for (int skinned = 0; skinned < 2; skinned++) {
            GLuint id = view_program_build(SHADER_SURFACE, definitions[style][skinned]);
            if (!id) {
                return false;
            }
            surfaces->programs[style][skinned] = (surface_program){
                id, glGetUniformLocation(id, "rows"), glGetUniformLocation(id, "first_bone"),
                glGetUniformLocation(id, "tint"), glGetUniformLocation(id, "opacity")};
        }
    }
    glGenBuffers(1, &surfaces->bone_buffer);
    glGenTextures(1, &surfaces->bone_texture);
    return true;
}

void view_surfaces_release(view_surfaces *surfaces) {
    for (int style = 0; style < SURFACE_STYLES; style++) {
        glDeleteProgram(surfaces->programs[style][0].id);
        glDeleteProgram(surfaces->programs[style][1].id);
    }
    glDeleteBuffers(1, &surfaces->bone_buffer);
    glDeleteTextures(1, &surfaces->bone_texture);
    free(surfaces->draws.items);
    free(surfaces->bones.items);
}

void view_surfaces_clear(view_surfaces *surfaces) {
    surfaces->draws.count = surfaces->bones.count = 0;
}

void view_surfaces_add(view_surfaces *surfaces, const view_instance *instance, view_shapes *halos) {
    for (uint32_t i = 0; i < instance->figure->part_count && instance->fade < 1; i++) {
        const figure_part *part = &instance->figure->parts[i];
        if (instance->mesh && strcmp(instance->mesh, part->name) != 0) {
            continue;
        }
        size_t first_bone = surfaces->bones.count;
        feint_matrix *bones = view_list_add(&surfaces->bones, part->bone_count, sizeof *bones);
        surface_draw *draw = bones ? view_list_add(&surfaces->draws, 1, sizeof *draw) : NULL;
        if (draw) {
            view_part_pose(part, instance, bones);
            *draw = (surface_draw){part,
                                   first_bone,
                                   instance->tint,
                                   glm_clamp_zo(1 - instance->fade),
                                   !instance->casts_no_shadow && instance->fade <= 0.8F,
                                   instance->pose != NULL};
            view_halos_draw(&part->halos, bones, draw->opacity, halos);
        }
    }
}

static void draw_one(const view_surfaces *surfaces, const surface_draw *draw, surface_style style) {
    const surface_program *program = &surfaces->programs[style][draw->part->bone_count > 1];
    const feint_matrix *bone = (const feint_matrix *)surfaces->bones.items + draw->first_bone;
    (draw->is_two_sided ? glDisable : glEnable)(GL_CULL_FACE);
    glUseProgram(program->id);
    glUniformMatrix3x4fv(program->rows, 1, GL_FALSE, bone->m[0]);
    glUniform1i(program->first_bone, (GLint)draw->first_bone);
    glUniform4f(program->tint, draw->tint.red, draw->tint.green, draw->tint.blue, draw->tint.alpha);
    glUniform1f(program->opacity, draw->opacity);
    glBindVertexArray(draw->part->array);
    glDrawElements(GL_TRIANGLES, (GLsizei)draw->part->index_count, GL_UNSIGNED_INT, NULL);
}

void view_surfaces_cast(const view_surfaces *surfaces) {
    // In a texture, not in uniforms, a rig may have any number of bones.
    glBindBuffer(GL_TEXTURE_BUFFER, surfaces->bone_buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(surfaces->bones.count * sizeof(feint_matrix)),
                 surfaces->bones.items, GL_STREAM_DRAW);
    glActiveTexture(GL_TEXTURE0 + UNIT_BONES);
    glBindTexture(GL_TEXTURE_BUFFER, surfaces->bone_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, surfaces->bone_buffer);

    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 2);
    const surface_draw *draws = surfaces->draws.items;
    for (size_t i = 0; i < surfaces->draws.count; i++) {
        if (draws[i].casts_shadow) {
            draw_one(surfaces, &draws[i], SURFACE_CASTER);
        }
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}

static void draw_all(const view_surfaces *surfaces, surface_style style, float least, float most) {
    const surface_draw *draws = surfaces->draws.items;
    for (size_t i = 0; i < surfaces->draws.count; i++) {
        if (draws[i].opacity >= least && draws[i].opacity < most) {
            draw_one(surfaces, &draws[i], style);
        }
    }
}

void view_surfaces_draw_solid(const view_surfaces *surfaces, surface_style style) {
    draw_all(surfaces, style, 1, INFINITY);
}

void view_surfaces_draw_faded(const view_surfaces *surfaces, surface_style style, float least, float most) {
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    // Depth goes first, so that a figure fades as one skin and does not show its insides.
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_all(surfaces, style, least, most);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_all(surfaces, style, least, most);
}
