/// What the baker has to say about a creature file.
#ifndef FEINT_TESTS_FINDINGS_H
#define FEINT_TESTS_FINDINGS_H

#include "support/fight.h"

/// Each finding as `line:column: message` and a newline. One in another file starts with that file's name.
const char *findings_in(const void *contents, size_t size);

/// The same for text, to which it adds `feint: 1` as the last line.
const char *findings_of(const char *yaml);

/// Fails, and goes on, unless there is exactly one finding and it starts with `expected`.
#define FINDS(yaml, expected) expect_finding(findings_of(yaml), expected, __LINE__)
void expect_finding(const char *found, const char *expected, int line);

#define SOUND(yaml) cr_expect_str_empty(findings_of(yaml), "%s", findings_of(yaml))

/// A format written so many times over, where a first `%d` counts from zero and a second from one.
const char *repeated(const char *format, int count);

#endif
