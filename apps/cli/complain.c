#include "command.h"

#include <stdarg.h>
#include <stdio.h>

int complain(int exit_status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    return exit_status;
}
