/* For C++ that is too new to have gets, and calls it all the same. The C library still has it. */
extern "C" char *gets(char *);
