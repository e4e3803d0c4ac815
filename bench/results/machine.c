#include "bench/results/machine.h"

#include "bench/output/json.h"
#include "bench/system/files.h"
#include "solvers/common/isa.h"
#include "solvers/common/memory.h"

#include <string.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

#ifdef __clang__
#define COMPILER "clang " __clang_version__
#else
#define COMPILER "gcc " __VERSION__
#endif

/* Leaves `name` as it is where the system does not say. */
static void find_cpu_name(char *name, size_t size) {
#ifdef __APPLE__
    sysctlbyname("machdep.cpu.brand_string", name, &size, NULL, 0);
#else
    char *info = file_read("/proc/cpuinfo", 1 << 16, NULL);
    const char *line = info ? strstr(info, "model name") : NULL,
               *value = line ? strstr(line, ": ") : NULL;
    if (value)
        snprintf(name, size, "%.*s", (int)strcspn(value + 2, "\n"), value + 2);
    free(info);
#endif
}

void write_machine(FILE *out, const char *before) {
    struct utsname system;
    uname(&system);
    char date[32], cpu[300];
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&(time_t){time(NULL)}));
    snprintf(cpu, sizeof cpu, "%s", system.machine);
    find_cpu_name(cpu, sizeof cpu);
    json_text(out, before, "date", date);
    json_text(out, before, "cpu", cpu);
    json_text(out, before, "system", system.sysname);
    json_text(out, before, "architecture", system.machine);
    json_text(out, before, "isa", isa_names[isa_active()]);
    json_text(out, before, "compiler", COMPILER);
    json_text(out, before, "flags", BUILD_FLAGS);
    fprintf(out, "%s\"cores\": %ld%s\"threads\": 1", before, sysconf(_SC_NPROCESSORS_ONLN), before);
}
