#include "view/detail/batch.h"

void view_batch_start(view_batch *batch) {
    glGenVertexArrays(1, &batch->array);
    glGenBuffers(1, &batch->buffer);
    glBindVertexArray(batch->array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffer);
    view_attribute(0, 3, sizeof(batch_vertex), offsetof(batch_vertex, position));
    view_attribute(1, 3, sizeof(batch_vertex), offsetof(batch_vertex, detail));
    view_attribute(2, 4, sizeof(batch_vertex), offsetof(batch_vertex, colour));
}

void view_batch_release(view_batch *batch) {
    glDeleteVertexArrays(1, &batch->array);
    glDeleteBuffers(1, &batch->buffer);
    free(batch->vertices.items);
}

void view_batch_add(view_batch *batch, const batch_quad *quad) {
    static const int order[] = {0, 1, 2, 0, 2, 3};
    batch_vertex *vertices = view_list_add(&batch->vertices, 6, sizeof *vertices);
    for (int i = 0; vertices && i < 6; i++) {
        vertices[i] = quad->corners[order[i]];
    }
}

void view_batch_flush(view_batch *batch, GLuint program) {
    if (!batch->vertices.count) {
        return;
    }
    glUseProgram(program);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindVertexArray(batch->array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(batch->vertices.count * sizeof(batch_vertex)),
                 batch->vertices.items, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)batch->vertices.count);
    batch->vertices.count = 0;
}
