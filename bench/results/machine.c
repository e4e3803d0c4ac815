#include "bench/results/machine.h"

#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "solvers/common/hash.h"
#include "solvers/common/isa.h"
#include "solvers/common/memory.h"

#include <inttypes.h>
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

void write_fingerprint(Json *json, const char *path) {
    size_t size;
    char *bytes = file_read(path, SIZE_MAX, &size), hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, bytes ? hash_bytes(0, bytes, size) : 0);
    json_text(json, "fingerprint", bytes ? hash : NULL);
    free(bytes);
}

void write_build(Json *json) {
    json_text(json, "joust", JOUST_VERSION);
    json_text(json, "commit", *BUILD_COMMIT ? BUILD_COMMIT : NULL);
    json_text(json, "compiler", COMPILER);
    json_text(json, "flags", BUILD_FLAGS);
    write_fingerprint(json, installation_command());
}

void write_machine(Json *json) {
    struct utsname system;
    uname(&system);
    char date[32], cpu[300];
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&(time_t){time(NULL)}));
    snprintf(cpu, sizeof cpu, "%s", system.machine);
    find_cpu_name(cpu, sizeof cpu);
    json_text(json, "date", date);
    json_text(json, "cpu", cpu);
    json_text(json, "system", system.sysname);
    json_text(json, "architecture", system.machine);
    json_text(json, "isa", isa_names[isa_active()]);
    json_integer(json, "cores", sysconf(_SC_NPROCESSORS_ONLN));
    json_integer(json, "threads", 1);
}
