# `make` needs only a C compiler. `make help` lists the targets.

BUILD   ?= build
CFLAGS  ?= -O3
PREFIX  ?= /usr/local
OUT     ?= results/latest
# Recipes read these from the environment, so that spaces and quotes in them stay text.
export PREFIX DESTDIR OUT OLD NEW REV NO_INSTALL

JOUST    := $(BUILD)/joust
VERSION  := $(shell sed -n 's/.*JOUST_VERSION "\(.*\)"/\1/p' bench/results/machine.h)
COMMIT   ?= $(shell [ ! -e .git ] || git describe --always --dirty --abbrev=12 --exclude='*' 2>/dev/null)
MACHINE  := $(shell $(CC) -dumpmachine)
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -I.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
# Where a loop happens to lie can change its time by a third. Aligned, it lies alike in two builds
# that differ elsewhere. gcc counts a loop that is entered in the middle among its jumps.
ALIGNED  := -falign-functions=64 -falign-loops=64 \
            $(if $(findstring clang,$(shell $(CC) --version)),,-falign-jumps=32)
# -g1 changes no code, and lets the report name the line where a variant's steps go. valgrind 3.19
# cannot read the DWARF 5 that clang writes by default.
COMPILE  := $(CC) $(LANGUAGE) $(WARNINGS) $(ALIGNED) -gdwarf-4 -g1 $(CPPFLAGS) $(CFLAGS)
# Before glibc 2.34, locks are in a library of their own.
LIBRARIES := -lm -pthread

# Loading shared libraries takes longer than solving most inputs, so joust is linked statically
# where the system has a static libc. Sanitizers cannot be. `make STATIC=` turns it off.
STATIC ?= $(if $(findstring -fsanitize,$(CFLAGS)),,\
            $(if $(wildcard $(shell $(CC) -print-file-name=libc.a)),-static))

# A source that includes lanes.h is also compiled for each instruction set, and only those objects
# get its flags. One binary therefore runs on every CPU of its architecture.
ISAS         := $(if $(filter x86_64% amd64%,$(MACHINE)),avx2 avx512) \
                $(if $(filter aarch64% arm64%,$(MACHINE)),neon)
FLAGS_avx2   ?= -mavx2 -mbmi -mbmi2 -mpopcnt
FLAGS_avx512 ?= -mavx512f -mavx512bw -mbmi -mbmi2 -mpopcnt

LIBRARY_SOURCES := $(wildcard solvers/*.c solvers/*/*.c generators/*.c generators/*/*.c \
                              generators/*/*/*.c)
COMMAND_SOURCES := $(wildcard bench/*.c bench/*/*.c bench/*/*/*.c)
VECTOR_SOURCES  := $(shell grep -lE 'include ".*/(lanes|field|gathering|sides)\.h"' $(LIBRARY_SOURCES))
LIBRARY_OBJECTS := $(LIBRARY_SOURCES:%.c=$(BUILD)/objects/%.o) \
                   $(foreach isa,$(ISAS),$(VECTOR_SOURCES:%.c=$(BUILD)/objects/%.$(isa).o))
COMMAND_OBJECTS := $(COMMAND_SOURCES:%.c=$(BUILD)/objects/%.o)
UNIT_TESTS      := $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(wildcard tests/unit/test_*.c))
C_FILES         := $(wildcard $(addsuffix /*.[ch],solvers solvers/* generators generators/* \
                                generators/*/* bench bench/* bench/*/* scripts/runtime tests/* tests/problems/*))

CORES     := $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
SAY       := echo
SETUP     := sh scripts/setup.sh
WITH      := sh scripts/python.sh --with
QUIETLY    = $(MAKE) -s --no-print-directory $(if $(findstring jobserver,$(MAKEFLAGS)),,-j $(CORES)) SAY=:
SANITIZE  := -O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all
SANITIZED := $(MAKE) --no-print-directory BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)'

.PHONY: all help bench plots stress try compare test test-full test-unit test-sanitized lint fuzz \
        install uninstall dist clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(JOUST) ## build the command, build/joust

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.* ## /\1|/p' Makefile | awk -F'|' '{ printf "  %-16s%s\n", $$1, $$2 }'
	@echo 'bench, plots, the tests, lint and fuzz install what they lack; NO_INSTALL=1 turns that off.'

# ---- Using it

bench: ## cross-check, time and plot into OUT=results/latest; ARGS=--quick is shorter
	@[ -e $(JOUST) ] || echo 'building $(JOUST)'
	@+$(QUIETLY) all
	@$(SETUP) hyperfine valgrind matplotlib jinja2 || echo 'joust: going on without it' >&2
	$(JOUST) stress --cases $(if $(findstring --quick,$(ARGS)),1000,6000)
	$(JOUST) bench --brief --out "$$OUT" $(ARGS)
	@if sh scripts/python.sh --find 'matplotlib jinja2' >/dev/null; then $(JOUST) report "$$OUT"; \
	else echo 'joust: no plots without matplotlib and jinja2; `make plots` draws them later' >&2; fi

plots: $(JOUST) ## redraw the plots and the report of OUT, with no timing
	@$(SETUP) matplotlib jinja2
	$(JOUST) report "$$OUT" $(ARGS)

stress: $(JOUST) ## cross-check every variant; ARGS go to `joust stress`
	$(JOUST) stress $(ARGS)

TRY_PROBLEM = $(word 1,$(subst /, ,$(VARIANT)))
TRY_VARIANT = $(or $(word 2,$(subst /, ,$(VARIANT))),$(error name one, as in VARIANT=duel/bitset))
try: $(JOUST) ## VARIANT=duel/mine: stress it under the sanitizers, then time it
	@+$(SANITIZED) all
	$(BUILD)/sanitized/joust stress $(TRY_PROBLEM) --variant $(TRY_VARIANT) --seconds 15
	$(JOUST) bench $(TRY_PROBLEM) --quick --baseline $(TRY_VARIANT) --out results/try $(ARGS)

compare: $(JOUST) ## REV=HEAD~1, or OLD=folder NEW=folder: what became faster or slower
ifdef REV
	@+sh scripts/build_revision.sh "$$REV" $(BUILD)/revision '$(MAKE)'
	$(JOUST) compare $(BUILD)/revision/build/joust $(JOUST) $(ARGS)
else
	$(JOUST) compare "$${OLD:?name a results folder, or give REV}" "$${NEW:?name a results folder}" $(ARGS)
endif

# ---- Working on it

test: ## the quick tests, which touch every command; ARGS go to pytest
test-full: ## those, the full campaigns, and every language that is installed
test: CHOSEN = -m 'not full'
test test-full:
	@$(SETUP) valgrind || echo 'joust: going on without it' >&2
	@$(SETUP) hyperfine c++ ps cmocka pytest xdist matplotlib jinja2 yaml bs4
	@echo 'building $(JOUST) and the tests'
	@+$(QUIETLY) all $(BUILD)/faulty-joust test-unit
	JOUST=$(JOUST) $(WITH) 'pytest xdist matplotlib jinja2 yaml bs4' -m pytest -n $(CORES) $(CHOSEN) $(ARGS)

# Each runs as a job of its own, and shows its report only if it fails.
UNIT_RUNS := $(UNIT_TESTS:%=%.run)
.PHONY: $(UNIT_RUNS)
test-unit: $(UNIT_RUNS) ## only the C tests
$(UNIT_RUNS): %.run: %
	@$< >$<.log 2>&1 || { cat $<.log; exit 1; }
	@echo "$(<F): $$(tail -n 1 $<.log)"

test-sanitized: ## all the tests, with joust built under AddressSanitizer and UBSan
	@+$(SANITIZED) test-full

lint: ## the layers, clang-format, clang-tidy, shellcheck, flake8, and mypy on scripts/
	@$(SETUP) clang-format clang-tidy shellcheck cmocka flake8 mypy matplotlib jinja2 yaml bs4
	@sh scripts/lint.sh '$(LANGUAGE)' $(C_FILES)

FUZZ_SECONDS ?= 60
fuzz: $(JOUST) ## fuzz every reader, and the parser of descriptions, for FUZZ_SECONDS=60 each
	@$(SETUP) libfuzzer
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang \
	    CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' $(BUILD)/fuzz/fuzz-readers $(BUILD)/fuzz/fuzz-descriptions
	sh tests/fuzz/run.sh $(JOUST) $(BUILD)/fuzz $(FUZZ_SECONDS)

install: $(JOUST) ## install under PREFIX=/usr/local, inside DESTDIR if that is set
	@sh scripts/install.sh install "$$DESTDIR$$PREFIX" $(JOUST)

uninstall: ## remove what install put there
	@sh scripts/install.sh uninstall "$$DESTDIR$$PREFIX"

dist: ## a source archive of the latest commit, in build/
	@mkdir -p $(BUILD)
	git archive --prefix=joust-$(VERSION)/ -o $(BUILD)/joust-$(VERSION).tar.gz HEAD

clean: ## remove build/, and no results
	rm -rf $(BUILD)

# ---- Building

$(JOUST): $(LIBRARY_OBJECTS) $(COMMAND_OBJECTS)
	@$(SAY) "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $(STATIC) -o $@ $^ $(LIBRARIES)

# The command, with problems that misbehave in place of the real ones.
$(BUILD)/faulty-joust: $(BUILD)/objects/tests/faulty/problems.o $(COMMAND_OBJECTS) \
                       $(filter-out %/generators/problems.o,$(LIBRARY_OBJECTS))
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARIES)

$(BUILD)/tests/%: $(BUILD)/objects/tests/unit/%.o $(LIBRARY_OBJECTS) \
                  $(filter-out %/main.o,$(COMMAND_OBJECTS))
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $$(sh scripts/cmocka_flags.sh --libs) $(LIBRARIES)

$(UNIT_TESTS:$(BUILD)/tests/%=$(BUILD)/objects/tests/unit/%.o): | cmocka
$(BUILD)/objects/tests/unit/%.o: EXTRA = $$(sh scripts/cmocka_flags.sh --cflags)
.PHONY: cmocka
cmocka:
	@$(SETUP) cmocka

$(BUILD)/fuzz-%: $(BUILD)/objects/tests/fuzz/%.o $(LIBRARY_OBJECTS)
	@$(CC) $(CFLAGS) $(LDFLAGS) -fsanitize=fuzzer -o $@ $^ $(LIBRARIES)

$(BUILD)/objects/%.o: %.c $(BUILD)/flags
	@$(SAY) "compile $<"
	@mkdir -p $(@D)
	@$(COMPILE) $(LIGHTER) $(EXTRA) -MMD -MP -c -o $@ $<

# Only the timing loops of bench/ are hot, and a first build is sooner done so.
$(filter-out %/rounds.o %/subjects.o,$(COMMAND_OBJECTS)): LIGHTER = $(if $(filter -O3,$(CFLAGS)),-O1)

# What a results folder records of the build.
MACHINE_OBJECT := $(BUILD)/objects/bench/results/machine.o
$(MACHINE_OBJECT): $(BUILD)/commit
$(MACHINE_OBJECT): EXTRA = -DBUILD_FLAGS='"$(strip $(CFLAGS) $(ALIGNED) $(STATIC))"' \
                           -DBUILD_COMMIT='"$(COMMIT)"'

define isa_rule
$$(BUILD)/objects/%.$(1).o: %.c $$(BUILD)/flags
	@$$(SAY) "compile $$< for $(1)"
	@mkdir -p $$(@D)
	@$$(COMPILE) $$(FLAGS_$(1)) -DLANES_HEADER='"solvers/common/lanes_$(1).h"' -MMD -MP -c -o $$@ $$<
endef
$(foreach isa,$(ISAS),$(eval $(call isa_rule,$(isa))))

# Rewritten only when the flags change, so that a results folder never records stale ones.
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@flags='$(COMPILE) $(FLAGS_avx2) $(FLAGS_avx512) $(LDFLAGS) $(STATIC)'; \
	    [ "$$flags" = "$$(cat $@ 2>/dev/null)" ] || echo "$$flags" > $@

$(BUILD)/commit: FORCE
	@mkdir -p $(@D)
	@[ -e $@ ] && [ '$(COMMIT)' = "$$(cat $@)" ] || echo '$(COMMIT)' > $@

-include $(LIBRARY_OBJECTS:.o=.d) $(COMMAND_OBJECTS:.o=.d) $(wildcard $(BUILD)/objects/tests/*/*.d)
