#include "view/detail/program.h"

#include <SDL_error.h>

static const char frame[] = {
#include "shaders/frame.glsl.inc"
};

static const char *const sources[] = {
    [SHADER_SURFACE] =
        (const char[]){
#include "shaders/surface.glsl.inc"
        },
    [SHADER_SKY] =
        (const char[]){
#include "shaders/sky.glsl.inc"
        },
    [SHADER_SHAPE] =
        (const char[]){
#include "shaders/shape.glsl.inc"
        },
    [SHADER_OVERLAY] =
        (const char[]){
#include "shaders/overlay.glsl.inc"
        },
};

static bool attach(GLuint program, GLenum stage, const char *definitions, const char *source) {
    const char *start = stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define BETWEEN out\n"
                                                  : "#define FRAGMENT\n#define BETWEEN in\n";
    const char *parts[] = {"#version 330 core\n", start, definitions, frame, "#line 1\n", source};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, SDL_arraysize(parts), parts, NULL);
    glCompileShader(shader);
    GLint is_compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    if (!is_compiled) {
        char log[512];
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        SDL_SetError("a shader does not compile: %s", log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return is_compiled;
}

static bool link_stages(GLuint program) {
    glLinkProgram(program);
    GLint is_linked;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (!is_linked) {
        char log[512];
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        SDL_SetError("a shader does not link: %s", log);
    }
    return is_linked;
}

GLuint view_program_build(view_shader shader, const char *definitions) {
    GLuint program = glCreateProgram();
    if (!attach(program, GL_VERTEX_SHADER, definitions, sources[shader]) ||
        !attach(program, GL_FRAGMENT_SHADER, definitions, sources[shader]) || !link_stages(program)) {
        glDeleteProgram(program);
        return 0;
    }
    // A program's one uniform block starts at binding 0, so only its textures need telling.
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "shadow_map"), UNIT_SHADOW);
    glUniform1i(glGetUniformLocation(program, "bones"), UNIT_BONES);
    glUniform1i(glGetUniformLocation(program, "glyphs"), UNIT_GLYPHS);
    return program;
}
