/* The mistake: the king is picked up within two squares. */
#if MISTAKE
#define WINDOW 2
#endif
#include "../../programs/camelot.c" // NOLINT(bugprone-suspicious-include)
