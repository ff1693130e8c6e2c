#ifndef FEINT_VIEW_PROGRAM_H
#define FEINT_VIEW_PROGRAM_H

#include <epoxy/gl.h>

typedef enum view_shader {
    SHADER_SURFACE,
    SHADER_SKY,
    SHADER_SHAPE,
    SHADER_OVERLAY,
} view_shader;

/// Texture units, and the uniform buffer that holds frame.glsl's block.
enum {
    UNIT_SHADOW,
    UNIT_BONES,
    UNIT_GLYPHS,
    BINDING_FRAME = 0,
};

/// Builds a shader's two stages, each after frame.glsl and with VERTEX or FRAGMENT defined. 0 on failure.
GLuint view_program_build(view_shader shader, const char *definitions);

/// OpenGL takes an offset into a buffer as a pointer.
static inline const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

/// Feeds a shader's input with floats from the bound array buffer.
static inline void view_attribute(GLuint location, GLint floats, GLsizei stride, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, stride, buffer_offset(offset));
}

#endif
