/// A host that answers well, badly or "not yet", by chance.
#ifndef FEINT_TESTS_WAYWARD_HOST_H
#define FEINT_TESTS_WAYWARD_HOST_H

#include "feint/host.h"

/// It keeps nothing, so a question always gets the same answer, and it runs tasks backwards. A request that
/// is not finite fails the test.
feint_host wayward_host(void);

#endif
