#include "ozz/shim.h"

const ozz_shim *const ozz_peer = NULL;
