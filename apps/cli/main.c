#include "command.h"

#include <stdio.h>
#include <string.h>

static const command *const commands[] = {&inspect_command, &new_command,   &run_command, &check_command,
                                          &bake_command,    &mimic_command, NULL};

static void print_commands(FILE *stream) {
    (void)fputs("usage: feint COMMAND ...\n\n", stream);
    for (const command *const *each = commands; *each; each++) {
        (void)fprintf(stream, "  %-8s %-22s %s\n", (*each)->name, (*each)->operands, (*each)->summary);
    }
    (void)fputs("\n`feint COMMAND --help` lists a command's options.\n", stream);
}

static int run_parsed(const command *chosen, poptContext parser) {
    int result = poptGetNextOpt(parser);
    if (result < -1) {
        return complain(EXIT_BAD_USAGE, "feint %s: %s: %s", chosen->name, poptBadOption(parser, 0),
                        poptStrerror(result));
    }
    const char **operands = poptGetArgs(parser);
    if (!operands || (operands[1] && !chosen->takes_many)) {
        return complain(EXIT_BAD_USAGE, "usage: feint %s %s", chosen->name, chosen->operands);
    }
    return chosen->run(operands);
}

static int run(const command *chosen, int count, const char **arguments) {
    const struct poptOption options[] = {
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, (void *)chosen->options, 0, chosen->summary, NULL},
        POPT_AUTOHELP POPT_TABLEEND};
    char title[32];
    (void)snprintf(title, sizeof title, "feint %s", chosen->name);
    arguments[0] = title;
    poptContext parser = poptGetContext(NULL, count, arguments, options, 0);
    poptSetOtherOptionHelp(parser, chosen->operands);
    int exit_status = run_parsed(chosen, parser);
    poptFreeContext(parser);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return complain(EXIT_BAD_INPUT, "feint: could not write to standard output");
    }
    return exit_status;
}

int main(int count, const char **arguments) {
    const char *name = count > 1 ? arguments[1] : "";
    for (const command *const *each = commands; *each; each++) {
        if (strcmp(name, (*each)->name) == 0) {
            return run(*each, count - 1, arguments + 1);
        }
    }
    if (strcmp(name, "--version") == 0) {
        puts("feint " FEINT_VERSION);
        return 0;
    }
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_commands(stdout);
        return 0;
    }
    if (*name) {
        complain(EXIT_BAD_USAGE, "feint: there is no command `%s`", name);
    }
    print_commands(stderr);
    return EXIT_BAD_USAGE;
}
