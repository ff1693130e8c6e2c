/// Plays a game's voices and music. With no audio device every call still works, and nothing is heard.
#ifndef FEINT_VIEW_SOUND_H
#define FEINT_VIEW_SOUND_H

#include "view/camera.h"
#include "view/synth.h"

typedef struct view_sound view_sound;

/// Renders both tables; the calls below take indices into them. At most one may be open.
view_sound *view_sound_open(const view_voice *voices, uint32_t voice_count, const view_pattern *patterns,
                            uint32_t pattern_count);
void view_sound_close(view_sound *sound);

/// The master volume. Every volume is 0 to 1.
void view_sound_set_volume(view_sound *sound, float volume);

/// Where later sounds are heard from.
void view_sound_listen(view_sound *sound, const view_camera *camera);

/// With 31 sounds playing already, the oldest gives way.
void view_sound_play(view_sound *sound, uint32_t voice, float volume);

/// Pans toward the position. It is at full volume within 8 m, and at half at 16 m.
void view_sound_play_at(view_sound *sound, uint32_t voice, float volume, feint_vec3 position);

/// Loops a pattern in place of the last; FEINT_NONE fades it out. Naming the one that is playing only sets
/// its volume, so this may be called every frame.
void view_sound_music(view_sound *sound, uint32_t pattern, float volume);

#endif
