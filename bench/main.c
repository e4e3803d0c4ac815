/* The joust command: finds the subcommand and runs it. */
#include "bench/benchmark/pairs.h"
#include "bench/commands/command.h"
#include "bench/output/terminal.h"
#include "bench/results/machine.h"
#include "bench/summary/server.h"
#include "bench/system/installation.h"
#include "bench/timing/steps.h"

#include "solvers/common/memory.h"

#include <signal.h>
#include <string.h>

extern const Command list_command, solve_command, gen_command, stress_command, check_command,
    hunt_command, bench_command, report_command, compare_command, draw_command, export_command,
    validate_command, new_command;

static const Command *const commands[] = {
    &list_command,   &solve_command,    &gen_command,    &stress_command,  &check_command,
    &hunt_command,   &bench_command,    &report_command, &compare_command, &draw_command,
    &export_command, &validate_command, &new_command};

static void print_usage(FILE *out) {
    fputs("Usage: joust COMMAND [ARGUMENT...]\n\n"
          "Benchmarks and stress tests for contest problems: three classic ones, and "
          "yours.\n\nCommands:\n",
          out);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(out, "  %-9s%.*s\n", commands[i]->name, (int)strcspn(commands[i]->summary, "\n"),
                commands[i]->summary);
    fputs("\n`joust COMMAND --help` describes one, and `joust --version` gives the version.\n"
          "Exit status: 0 all is well, 1 a finding, 2 a bad call or bad input.\n",
          out);
}

static const Command *choose_command(const char *name) {
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i]->name, name) == 0)
            return commands[i];
    fprintf(stderr, "joust: unknown command '%s'; choose from:", name);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(stderr, " %s", commands[i]->name);
    fputs(" --help --version\n", stderr);
    give_up();
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_usage(stderr);
        return EXIT_BAD_CALL;
    }
    installation_remember(argv[0]);
    keep_freed_memory();
    /* The caller may have changed how these signals are handled, so they are set here. A closed
     * pipe ends joust quietly. Passing the limit on a file's size is only a failed write. Child
     * processes can be waited for. */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);

    ExitStatus status = EXIT_WELL;
    if (strcmp(argv[1], "--version") == 0) {
        puts("joust " JOUST_VERSION);
    } else if (strcmp(argv[1], TIMING_SERVER) == 0) {
        serve_timings();
    } else if (strcmp(argv[1], STEP_RUNNER) == 0 && argc >= 7) {
        run_steps(argv + 2);
    } else if (strcmp(argv[1], SUMMARY_SERVER) == 0) {
        serve_summaries();
    } else if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h") || !strcmp(argv[1], "help")) {
        if (argc > 2)
            command_help(stdout, choose_command(argv[2]));
        else
            print_usage(stdout);
    } else {
        Call call = call_parse(choose_command(argv[1]), argc - 1, argv + 1);
        call_add_folder_options(&call, commands, COUNT_OF(commands));
        call_require_safe_outputs(&call);
        status = call.command->run(&call);
        call_release(&call);
    }

    return finish_output(status);
}
