#include "support/findings.h"

Test(senses, a_place_that_only_starts_with_a_variable_is_not_that_variable) {
    FINDS("tree: {when: \"target.sees(place(x, 0, 2))\", wait: 1}\nvars: {x: 0}",
          "1:22: outside a `find`, `sees` takes `self` or a variable");
    SOUND("tree: [{find: {from: actors, where: \"it.sees(place(x, 0, 2))\"}}, {wait: 1}]\nvars: {x: 0}");
}
