#include "support/files.h"
#include "view/view.h"

#include <math.h>
#include <string.h>

/// The amplitude of one frequency over a tenth of a second.
static double amplitude(view_samples samples, double from, double hertz) {
    const size_t count = VIEW_SAMPLE_RATE / 10;
    size_t first = (size_t)(from * VIEW_SAMPLE_RATE);
    cr_assert_leq(first + count, samples.count);
    double parts[2] = {0};
    for (size_t i = first; i < first + count; i++) {
        double angle = 2 * M_PI * hertz * (double)i / VIEW_SAMPLE_RATE;
        parts[0] += samples.values[i] * cos(angle);
        parts[1] += samples.values[i] * sin(angle);
    }
    return 2 * hypot(parts[0], parts[1]) / (double)count;
}

static view_samples render(view_tone tone) {
    return view_synth_voice(&(view_voice){.tones = {tone}});
}

Test(synth, a_tone_has_its_pitch_gain_and_envelope) {
    view_samples note =
        render((view_tone){.gain = 0.5F, .pitch = {.from = 440}, .delay = 0.1F, .hold = 0.2F, .decay = 0.6F});
    cr_assert_eq(note.count, 39690);
    cr_assert_eq(amplitude(note, 0, 440), 0);
    cr_assert_leq(fabs(amplitude(note, 0.15, 440) - 0.5), 0.01);
    cr_assert_lt(amplitude(note, 0.15, 450), 0.01);
    cr_assert_leq(fabs(amplitude(note, 0.5, 440) / amplitude(note, 0.3, 440) - 0.1), 0.005);
    free(note.values);
}

Test(synth, a_sweep_arrives_and_its_partials_go_with_it) {
    view_samples note =
        render((view_tone){.gain = 1, .pitch = {900, 200, 0.1F}, .hold = 1, .partials = 2, .spacing = 1});
    cr_assert_lt(amplitude(note, 0, 200), 0.1);
    cr_assert(amplitude(note, 0.5, 200) > 0.4 && amplitude(note, 0.5, 600) > 0.05);
    cr_assert_lt(amplitude(note, 0.5, 800), 0.01);
    free(note.values);
}

Test(synth, each_filter_keeps_its_own_harmonics_of_a_saw) {
    static const struct {
        view_filter filter;
        double kept, cut;
    } cases[] = {{VIEW_LOW_PASS, 100, 8000}, {VIEW_BAND_PASS, 1000, 100}, {VIEW_HIGH_PASS, 5000, 100}};
    view_tone tone = {
        .wave = VIEW_SAW, .gain = 0.3F, .pitch = {.from = 100}, .hold = 0.3F, .cutoff = {.from = 1000}};
    view_samples whole = render(tone);
    cr_assert_leq(fabs(amplitude(whole, 0.1, 300) * 3 - amplitude(whole, 0.1, 100)), 0.005);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tone.filter = cases[i].filter;
        view_samples part = render(tone);
        cr_assert_gt(amplitude(part, 0.1, cases[i].kept), 0.7 * amplitude(whole, 0.1, cases[i].kept));
        cr_assert_lt(amplitude(part, 0.1, cases[i].cut), 0.11 * amplitude(whole, 0.1, cases[i].cut));
        free(part.values);
    }
    free(whole.values);
}

Test(synth, loud_noise_is_turned_down_to_fit_and_is_the_same_each_time) {
    view_tone tone = {.wave = VIEW_NOISE, .gain = 9, .decay = 0.1F};
    view_samples first = render(tone);
    view_samples second = render(tone);
    float peak = 0;
    for (size_t i = 0; i < first.count; i++) {
        peak = fmaxf(peak, fabsf(first.values[i]));
    }
    cr_assert_eq(peak, 1);
    cr_assert_arr_eq(first.values, second.values, first.count * sizeof(float));
    free(first.values);
    free(second.values);
}

Test(synth, a_pattern_repeats_short_tracks_and_rings_on_into_its_start) {
    const view_voice low = {.tones = {{.gain = 0.4F, .pitch = {.from = 200}, .hold = 0.2F}}};
    const view_voice high = {.tones = {{.gain = 0.4F, .pitch = {.from = 700}, .hold = 0.1F}}};
    view_samples loop = view_synth_pattern(&(view_pattern){600, {{&low, ".. .X"}, {&high, "x."}}});
    cr_assert_eq(loop.count, 17640);
    for (int step = 0; step < 4; step++) {
        cr_assert_leq(fabs(amplitude(loop, step * 0.1, 200) - (step % 3 ? 0 : 0.4)), 0.01);
        cr_assert_leq(fabs(amplitude(loop, step * 0.1, 700) - (step % 2 ? 0 : 0.22)), 0.01);
    }
    free(loop.values);
    cr_assert_null(view_synth_pattern(&(view_pattern){600, {{&low, "X.o."}}}).values);
    cr_assert_not_null(strstr(SDL_GetError(), "X.o."));
    cr_assert_null(view_synth_pattern(&(view_pattern){0, {{&low, "X"}}}).values);
}
