/// A small offscreen window, for tests that look at its pixels.
#ifndef FEINT_TESTS_SCENE_H
#define FEINT_TESTS_SCENE_H

#include "support/rigs.h"
#include "view/view.h"

#define SCENE_SUITE(name) TestSuite(name, .init = scene_open, .fini = scene_close, .timeout = 60)

enum {
    SCENE_WIDTH = 320,
    SCENE_HEIGHT = 180,
};

typedef struct test_scene {
    view_window *window;
    view_renderer *renderer;
    view_overlay *overlay;
    view_figure *cube; ///< White, a metre wide, about its own origin, and lit all over as a floor is.
    view_camera camera;
    view_lighting lighting; ///< A white sun toward -X, 45 degrees up, and a black sky.
} test_scene;

extern test_scene scene;

typedef struct pixel {
    int red, green, blue;
} pixel;

/// Loads a cube whose one mesh, and that mesh's vertices, are the caller's to change.
feint_vertex *edit_cube(feint_model *model, feint_mesh *mesh);

void scene_open(void);
void scene_close(void);

view_shapes *scene_begin(view_quality quality);
view_instance cube_at(feint_vec3 centre, float side);

/// Adds a floor at height 0.
void scene_add_floor(void);

/// From the top left.
pixel pixel_at(int x, int y);

/// The pixel at which a point of the world appears.
pixel pixel_of(feint_vec3 point);

/// The box round every pixel that is not nearly black; of no size if there is none.
view_box lit_box(void);

#endif
