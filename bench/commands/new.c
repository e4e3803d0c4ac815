/* joust new: writes a problem folder for the user to edit. It is copied from an example, or
 * drafted from a statement. */
#include "bench/commands/command.h"
#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "bench/system/scratch.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <strings.h>

static char *choose_example(const char *name) {
    char *examples = installation_file("examples"), *path = formatted("%s/%s", examples, name);
    Words names = folder_list(examples);
    if (!words_has(&names, name)) {
        fprintf(stderr, "joust: unknown example '%s'; choose from: ", name);
        print_command(stderr, &names);
        fputc('\n', stderr);
        give_up();
    }
    words_clear(&names);
    free(examples);
    return path;
}

static ExitStatus run(const Call *call) {
    const char *folder = call->operands[0];
    if (option_text(call, "from") && option_text(call, "example"))
        die("give --from or --example, not both");
    if (option_text(call, "from"))
        exec_script(
            strcasecmp(path_ending(option_text(call, "from")), "ctd") ? "statement.py"
                                                                      : "translation.py",
            &(Words){(char *[]){"--", (char *)folder, (char *)option_text(call, "from"), NULL}, 3});
    char *example =
        choose_example(option_text(call, "example") ? option_text(call, "example") : "lis");
    Words names = folder_list(example), present = folder_list(folder);
    for (int i = 0; i < names.count; i++)
        if (words_has(&present, names.words[i]))
            die("%s/%s is there already, so nothing is written", folder, names.words[i]);
    /* The files are first written to a temporary folder and then moved, so that a full disk
     * leaves no half-written problem. */
    char *above = copy_text(folder), *parent = is_folder(folder) ? above : dirname(above);
    folder_make(parent);
    const char *staging = scratch_create(parent);
    free(above);
    for (int i = 0; i < names.count; i++) {
        char *from = formatted("%s/%s", example, names.words[i]),
             *staged = formatted("%s/%s", staging, names.words[i]);
        char *text = file_read(from, SIZE_MAX, NULL);
        if (text)
            file_write(staged, text);
        free(from);
        free(staged);
        free(text);
    }
    folder_make(folder);
    for (int i = 0; i < names.count; i++) {
        char *staged = formatted("%s/%s", staging, names.words[i]),
             *to = formatted("%s/%s", folder, names.words[i]);
        if (file_exists(staged) && rename(staged, to) != 0)
            die("cannot write %s: %s", to, strerror(errno));
        if (file_exists(to))
            puts(to);
        free(staged);
        free(to);
    }
    char *path = formatted("%s%s", strchr(folder, '/') ? "" : "./", folder);
    fflush(stdout);
    fputs("joust: edit them, or try them as they are: joust stress ", stderr);
    print_shell_word(stderr, path);
    fputc('\n', stderr);
    words_clear(&names);
    words_clear(&present);
    free(example);
    free(path);
    return EXIT_WELL;
}

const Command new_command = {
    .name = "new",
    .operands = "DIR",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Write a problem folder, from a statement or as a copy of a small working example.",
    .example = "joust new lis",
    .options = {OPTION("from", "FILE",
                       "draft the folder from this statement (text, Markdown, HTML or Competitive "
                       "Companion's JSON) or Checktestdata file; - is standard input"),
                OPTION("example", "NAME",
                       "the example to copy: lis, diameter, pair-sum, or guess, which is "
                       "interactive (default: lis)")},
    .run = run,
};
