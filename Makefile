# `make` needs only a C compiler. `make help` lists the targets.

BUILD   ?= build
CFLAGS  ?= -O3
PREFIX  ?= /usr/local
OUT     ?= results/latest

JOUST    := $(BUILD)/joust
VERSION  := $(shell sed -n 's/.*JOUST_VERSION "\(.*\)"/\1/p' bench/cli/command.h)
MACHINE  := $(shell $(CC) -dumpmachine)
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -I.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
COMPILE  := $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)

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

LIBRARY_SOURCES := $(wildcard solvers/*.c solvers/*/*.c generators/*.c generators/*/*.c)
COMMAND_SOURCES := $(wildcard bench/*.c bench/*/*.c)
VECTOR_SOURCES  := $(shell grep -lE 'include ".*/(lanes|field)\.h"' $(LIBRARY_SOURCES))
LIBRARY_OBJECTS := $(LIBRARY_SOURCES:%.c=$(BUILD)/objects/%.o) \
                   $(foreach isa,$(ISAS),$(VECTOR_SOURCES:%.c=$(BUILD)/objects/%.$(isa).o))
COMMAND_OBJECTS := $(COMMAND_SOURCES:%.c=$(BUILD)/objects/%.o)

.PHONY: all FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(JOUST) ## build the command, build/joust

$(JOUST): $(COMMAND_OBJECTS) $(LIBRARY_OBJECTS)
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $(STATIC) -o $@ $^

$(BUILD)/objects/%.o: %.c $(BUILD)/flags
	@echo "compile $<"
	@mkdir -p $(@D)
	@$(COMPILE) -DBUILD_FLAGS='"$(strip $(CFLAGS) $(STATIC))"' -MMD -MP -c -o $@ $<

define isa_rule
$$(BUILD)/objects/%.$(1).o: %.c $$(BUILD)/flags
	@echo "compile $$< for $(1)"
	@mkdir -p $$(@D)
	@$$(COMPILE) $$(FLAGS_$(1)) -DLANES_HEADER='"solvers/common/lanes_$(1).h"' -MMD -MP -c -o $$@ $$<
endef
$(foreach isa,$(ISAS),$(eval $(call isa_rule,$(isa))))

# Rewritten only when the flags change, so that a results folder never records stale ones.
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@flags='$(COMPILE) $(FLAGS_avx2) $(FLAGS_avx512) $(LDFLAGS) $(STATIC)'; \
	    [ "$$flags" = "$$(cat $@ 2>/dev/null)" ] || echo "$$flags" > $@

-include $(LIBRARY_OBJECTS:.o=.d) $(COMMAND_OBJECTS:.o=.d)
