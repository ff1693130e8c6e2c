/// The whole of feint_view. Use it from the main thread only.
/// A call that fails returns NULL or false, and SDL_GetError() says why. Each destroy and close accepts NULL.
#ifndef FEINT_VIEW_VIEW_H
#define FEINT_VIEW_VIEW_H

#include "view/input.h"
#include "view/overlay.h"
#include "view/particles.h"
#include "view/renderer.h"
#include "view/sound.h"

#include <SDL_error.h>

#endif
