/* The king may walk any distance. */
#include "../../programs/camelot.c" // NOLINT(bugprone-suspicious-include)
