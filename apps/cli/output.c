#include "output.h"

#include "command.h"
#include "path.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_and_close(FILE *file, const void *contents, size_t size, bool durably) {
    if (!file) {
        return false;
    }
    bool written = fwrite(contents, 1, size, file) == size && fflush(file) == 0 &&
                   (!durably || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && written;
}

static bool replace(const char *path, mode_t mode, const void *contents, size_t size) {
    char draft[PATH_MAX + 8];
    (void)snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        return false;
    }
    if (write_and_close(fdopen(descriptor, "wb"), contents, size, true) && chmod(draft, mode) == 0 &&
        rename(draft, path) == 0) {
        return true;
    }
    int cause = errno;
    (void)unlink(draft);
    errno = cause;
    return false;
}

static bool write_file(const char *path, const void *contents, size_t size) {
    struct stat old;
    if (stat(path, &old) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        return replace(path, 0666 & ~mask, contents, size);
    }
    // A pipe or a device is written to, and a link is followed: neither is replaced.
    if (!S_ISREG(old.st_mode)) {
        return write_and_close(fopen(path, "wb"), contents, size, false);
    }
    char real[PATH_MAX];
    return realpath(path, real) && replace(real, old.st_mode & 0777, contents, size);
}

int output_file(const char *path, const void *contents, size_t size) {
    return write_file(path, contents, size) ? 0 : complain(EXIT_BAD_INPUT, "%s: %s", path, strerror(errno));
}

bool output_is_input(const char *path, const char *input) {
    bool is_same = path_is_same(path, input);
    if (is_same) {
        complain(0, "%s: this is an input, so it was not written over", path);
    }
    return is_same;
}

json_t *json_text(const char *text) {
    json_t *exact = json_string(text);
    if (exact) {
        return exact;
    }
    char plain[PATH_MAX] = "";
    for (size_t i = 0; text[i] && i + 1 < sizeof plain; i++) {
        plain[i] = (char)((unsigned char)text[i] < 0x80 ? text[i] : '?');
    }
    return json_string(plain);
}

void output_json(json_t *value) {
    json_dumpf(value, stdout, JSON_COMPACT | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(value);
}

json_t *json_rounded(double number) {
    // Adding zero turns -0 into 0.
    return isfinite(number) ? json_real(round(number * 1e6) / 1e6 + 0.0) : json_null();
}

json_t *json_vec3(feint_vec3 vector) {
    return json_pack("[ooo]", json_rounded(vector.x), json_rounded(vector.y), json_rounded(vector.z));
}
