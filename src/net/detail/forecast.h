// A guest's own hunter, ahead of the host: the last snapshot, and then every order that it had not obeyed.
#ifndef FEINT_NET_FORECAST_H
#define FEINT_NET_FORECAST_H

#include "net/detail/referee.h"

#define FORECAST_ORDERS 256

/// Start it zeroed but for `home` and `hunter`.
typedef struct forecast {
    const house *home;
    uint32_t hunter;
    snapshot ahead;
    feint_vec3 error; ///< From where it is to where it is drawn. It fades, so that no correction is a jump.
    uint32_t newest;  ///< The number of the last order.
    order orders[FORECAST_ORDERS];
} forecast;

/// Plays one more order.
/// @param targets  The mimics as they are drawn.
hunter_deeds forecast_obey(forecast *self, uint32_t seen, hunt_command command, const hunt_mimic *targets);

/// Starts again from the host's word.
void forecast_correct(forecast *self, const snapshot *latest);

/// @param fraction  Of the way through the last tick.
hunt_hunter forecast_show(const forecast *self, float fraction);

#endif
