#include "host/body.h"

void body_place(body *self, feint_vec3 position, double heading) {
    *self = (body){.position = place_from(position), .heading = angle_wrap(heading)};
    self->facing = angle_direction(self->heading);
}

void body_turn(body *self, double degrees) {
    if (degrees != 0) {
        self->heading = angle_wrap(self->heading + degrees);
        self->facing = angle_direction(self->heading);
        self->turned += (float)degrees;
    }
}

double body_steer(body *self, place point, double degrees) {
    double bearing = body_bearing(self, point);
    double turn = fabs(bearing) <= degrees ? bearing : copysign(degrees, bearing);
    body_turn(self, turn);
    return bearing - turn;
}

feint_matrix body_matrix(feint_vec3 position, direction facing) {
    float sine = (float)facing.x;
    float cosine = (float)facing.z;
    return (feint_matrix){
        {{cosine, 0, sine, position.x}, {0, 1, 0, position.y}, {-sine, 0, cosine, position.z}}};
}
