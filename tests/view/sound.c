#include "support/files.h"
#include "view/view.h"

#include <SDL.h>
#include <SDL_mixer.h>

TestSuite(sound, .timeout = 60);

static const view_voice hum = {.tones = {{.gain = 1, .pitch = {.from = 441}, .hold = 0.02F}}};
static const view_pattern beat = {6000, {{&hum, "X.."}}};
static const view_camera listener = {{0, 0, 0}, {0, 0, -1}, 50};

static SDL_atomic_t peaks[2], buffers;

static void overhear(void *context, Uint8 *stream, int size) {
    (void)context;
    for (int i = 0; i < size / 2; i++) {
        SDL_AtomicSet(&peaks[i % 2], SDL_max(SDL_AtomicGet(&peaks[i % 2]), ((Sint16 *)stream)[i]));
    }
    SDL_AtomicIncRef(&buffers);
}

/// Waits until the hum must be over, and checks each ear's loudest moment since the last call.
static void assert_heard(float left, float right) {
    for (int start = SDL_AtomicGet(&buffers); SDL_AtomicGet(&buffers) < start + 5;) {
        SDL_Delay(1);
    }
    float heard[] = {(float)SDL_AtomicSet(&peaks[0], 0) / 16384, (float)SDL_AtomicSet(&peaks[1], 0) / 16384};
    cr_assert(fabsf(heard[0] - left) < 0.02F && fabsf(heard[1] - right) < 0.02F,
              "heard %g and %g, not %g and %g", heard[0], heard[1], left, right);
}

static view_sound *open_on(const char *driver) {
    setenv("SDL_AUDIODRIVER", driver, true);
    view_sound *sound = view_sound_open(&hum, 1, &beat, 1);
    cr_assert_not_null(sound, "%s", SDL_GetError());
    view_sound_listen(sound, &listener);
    return sound;
}

Test(sound, a_voice_comes_from_its_place_at_its_volume) {
    view_sound *sound = open_on("dummy");
    Mix_SetPostMix(overhear, NULL);
    view_sound_play_at(sound, 0, 1, (feint_vec3){4, 0, 0});
    assert_heard(0.25F, 1);
    view_sound_play_at(sound, 0, 1, (feint_vec3){0, 0, -16});
    assert_heard(0.5F, 0.5F);
    view_sound_set_volume(sound, 0.5F);
    view_sound_play(sound, 0, 0.5F);
    assert_heard(0.25F, 0.25F);
    view_sound_close(sound);
}

Test(sound, music_loops_until_it_is_stopped) {
    view_sound *sound = open_on("dummy");
    Mix_SetPostMix(overhear, NULL);
    for (int i = 0; i < 3; i++) {
        view_sound_music(sound, 0, 0.5F);
        assert_heard(0.5F, 0.5F);
    }
    while (Mix_Playing(-1)) {
        view_sound_music(sound, FEINT_NONE, 0);
        SDL_Delay(5);
    }
    view_sound_close(sound);
}

Test(sound, with_no_device_it_opens_and_plays_nothing) {
    view_sound *sound = open_on("none");
    view_sound_set_volume(sound, 1);
    view_sound_play(sound, 0, 1);
    view_sound_music(sound, 0, 1);
    cr_assert_eq(Mix_QuerySpec(NULL, NULL, NULL), 0);
    view_sound_close(sound);
}
