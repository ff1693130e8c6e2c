/// Makes sounds from tables of numbers. It needs no device, and the same voice always gives the same samples.
#ifndef FEINT_VIEW_SYNTH_H
#define FEINT_VIEW_SYNTH_H

#include <stddef.h>

#define VIEW_SAMPLE_RATE 44100
#define VIEW_MOST_TONES 6
#define VIEW_MOST_PARTIALS 32
#define VIEW_MOST_TRACKS 8

typedef enum view_wave {
    VIEW_SINE,
    VIEW_SAW,
    VIEW_NOISE,
} view_wave;

typedef enum view_filter {
    VIEW_UNFILTERED,
    VIEW_LOW_PASS,
    VIEW_BAND_PASS,
    VIEW_HIGH_PASS,
} view_filter;

/// A frequency in hertz, which slides from one value toward another. With `from` alone it stays put.
typedef struct view_sweep {
    float from, to;
    float seconds; ///< In which it goes 95% of the way.
} view_sweep;

/// One layer of a voice. It needs a gain, a decay and, unless it is noise, a pitch; the rest may be zero.
typedef struct view_tone {
    view_wave wave;
    float gain; ///< 1 is about full scale.
    view_sweep pitch;
    /// Seconds of silence, of rising, of holding, and of dying away by 60 dB.
    float delay, attack, hold, decay;
    /// Overtones above a sine, each quieter and shorter than the last. They are spaced by the pitch times
    /// `spacing`: 1 is a string, and anything else is unevenly spaced, as a drum skin or metal is.
    int partials;
    float spacing;
    view_filter filter;
    view_sweep cutoff;
    float resonance; ///< 0 to 1.
    /// A wobble's rate in hertz, and the fractions of pitch and of loudness that it takes. At 30 it growls.
    float wobble, vibrato, tremolo;
} view_tone;

typedef struct view_voice {
    view_tone tones[VIEW_MOST_TONES];
    float drive; ///< Distortion: 0 is clean, and 4 is harsh.
} view_voice;

typedef struct view_track {
    const view_voice *voice;
    /// A character a step: `X` is loud, `x` is softer, `-` is faint and `.` is a rest. Spaces are skipped.
    const char *steps;
} view_track;

/// A loop as long as its longest track; the shorter ones repeat.
typedef struct view_pattern {
    float steps_per_minute;
    view_track tracks[VIEW_MOST_TRACKS];
} view_pattern;

/// Mono, and from -1 to 1: anything louder is turned down to fit.
typedef struct view_samples {
    float *values; ///< The caller frees it. NULL on failure, as for a sound of no length or over two minutes.
    size_t count;
} view_samples;

view_samples view_synth_voice(const view_voice *voice);

/// What rings on past the end is heard at the start, so the loop has no seam.
view_samples view_synth_pattern(const view_pattern *pattern);

#endif
