/* From names on the command line to the things named. A wrong one lists the right ones. */
#pragma once

#include "bench/commands/command.h"
#include "generators/generator.h"

const Generator *choose_problem(const char *name);

/* The one named, or all for NULL. Ends with NULL, and lasts until the next call. */
const Generator *const *choose_problems(const char *name);

/* NULL for NULL, since the format may then be recognised from the input. */
const Format *choose_format(const Problem *problem, const char *name);

/* These give the default for NULL. */
const Variant *choose_variant(const Generator *generator, const char *name);
const Family *choose_family(const Generator *generator, const char *name);

/* Selects the instruction set, unless the name is NULL. */
void choose_isa(const char *name);

/* Applies "name=N,name=N". Settings that the problem lacks are passed over: see require_known. */
Shape choose_shape(const Generator *generator, int64_t size, const char *settings);

/* Exits unless the family can make this shape. */
void require_possible(const Generator *generator, const Family *family, Shape shape);

typedef enum { VARIANT_NAMES, FAMILY_NAMES, SETTING_NAMES } NameKind;

/* Exits unless each name in the list belongs to one of the problems. The list may be NULL. */
void require_known(const Generator *const *problems, NameKind kind, const char *list);

/* Lists are names with commas between them. */
bool list_has(const char *list, const char *name);

/* Copies the next item and moves on. Returns false at the end. */
typedef char ListItem[128];
bool list_next(const char **list, ListItem item);
