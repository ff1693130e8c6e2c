/// Trigonometry in degrees, from plain arithmetic alone so that every platform gives the same bits.
/// Results are within a billionth.
#ifndef FEINT_BASE_ANGLE_H
#define FEINT_BASE_ANGLE_H

#define RADIANS_PER_DEGREE 0.017453292519943295

/// A unit vector over the floor.
typedef struct direction {
    double x, z;
} direction;

/// The same angle in (-180, 180]; zero if it is not finite.
double angle_wrap(double degrees);

/// The way that a heading faces: its sine and its cosine.
direction angle_direction(double degrees);

/// The heading of a vector over the floor, from -180 to 180; zero for no vector.
double angle_of(double x, double z);

#endif
