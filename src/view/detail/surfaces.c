#include "view/detail/surfaces.h"

#define TORCHLIT(samples) "#define FINE\n#define TORCH_SAMPLES " #samples "\n"

typedef struct surface_draw {
    const figure_part *part;
    size_t first_bone;
    vec3s bounds[2]; ///< In the world, however it is posed.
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
        [SURFACE_COARSE_TORCHLIT] = {TORCHLIT(1), TORCHLIT(1) "#define SKINNED\n"},
        [SURFACE_FINE_TORCHLIT] = {TORCHLIT(9), TORCHLIT(9) "#define SKINNED\n"},
    };
    for (int style = 0; style < SURFACE_STYLES; style++) {
        for (int skinned = 0; skinned < 2; skinned++) {
            GLuint id = view_program_build(SHADER_SURFACE, definitions[style][skinned]);
            if (!id) {
                return false;
            }
            surfaces->programs[style][skinned] = (surface_program){id,
                                                                   glGetUniformLocation(id, "rows"),
                                                                   glGetUniformLocation(id, "first_bone"),
                                                                   glGetUniformLocation(id, "tint"),
                                                                   glGetUniformLocation(id, "opacity"),
                                                                   glGetUniformLocation(id, "world_to_map")};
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

/// A vertex lies among the places where each of its bones alone would put it.
static void enclose(surface_draw *draw, const feint_matrix *bones) {
    vec3s box[2] = {to_vector(draw->part->bounds[0]), to_vector(draw->part->bounds[1])};
    glms_aabb_invalidate(draw->bounds);
    for (uint32_t i = 0; i < draw->part->bone_count; i++) {
        vec3s posed[2];
        glms_aabb_transform(box, to_matrix(&bones[i]), posed);
        glms_aabb_merge(draw->bounds, posed, draw->bounds);
    }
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
                                   {GLMS_VEC3_ZERO, GLMS_VEC3_ZERO},
                                   instance->tint,
                                   glm_clamp_zo(1 - instance->fade),
                                   !instance->casts_no_shadow && instance->fade <= 0.8F,
                                   instance->pose != NULL};
            enclose(draw, bones);
            view_halos_draw(&part->halos, bones, draw->opacity, halos);
        }
    }
}

static void aim(view_surfaces *surfaces, mat4s to_clip) {
    surfaces->to_clip = to_clip;
    glms_frustum_planes(to_clip, surfaces->planes);
}

static void draw_one(const view_surfaces *surfaces, const surface_draw *draw, surface_style style) {
    if (!glms_aabb_frustum((vec3s *)draw->bounds, (vec4s *)surfaces->planes)) {
        return;
    }
    const surface_program *program = &surfaces->programs[style][draw->part->bone_count > 1];
    const feint_matrix *bone = (const feint_matrix *)surfaces->bones.items + draw->first_bone;
    (draw->is_two_sided ? glDisable : glEnable)(GL_CULL_FACE);
    glUseProgram(program->id);
    glUniformMatrix3x4fv(program->rows, 1, GL_FALSE, bone->m[0]);
    glUniform1i(program->first_bone, (GLint)draw->first_bone);
    glUniform4f(program->tint, draw->tint.red, draw->tint.green, draw->tint.blue, draw->tint.alpha);
    glUniform1f(program->opacity, draw->opacity);
    glUniformMatrix4fv(program->world_to_map, 1, GL_FALSE, surfaces->to_clip.raw[0]);
    glBindVertexArray(draw->part->array);
    glDrawElements(GL_TRIANGLES, (GLsizei)draw->part->index_count, GL_UNSIGNED_INT, NULL);
}

void view_surfaces_upload(const view_surfaces *surfaces) {
    // In a texture, not in uniforms, a rig may have any number of bones.
    glBindBuffer(GL_TEXTURE_BUFFER, surfaces->bone_buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(surfaces->bones.count * sizeof(feint_matrix)),
                 surfaces->bones.items, GL_STREAM_DRAW);
    glActiveTexture(GL_TEXTURE0 + UNIT_BONES);
    glBindTexture(GL_TEXTURE_BUFFER, surfaces->bone_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, surfaces->bone_buffer);
}

void view_surfaces_cast(view_surfaces *surfaces, mat4s world_to_map) {
    aim(surfaces, world_to_map);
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

void view_surfaces_draw_solid(view_surfaces *surfaces, surface_style style, mat4s world_to_clip) {
    aim(surfaces, world_to_clip);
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
