/* Debian's libtcc.a reads three of libc's variables as only a program can. For the shared library,
 * the build points it at these instead. */
#include <stdio.h>

extern char **environ;

#pragma GCC visibility push(hidden)
FILE *tcc_copy_of_stdout, *tcc_copy_of_stderr;
char **tcc_copy_of_environ;
#pragma GCC visibility pop

__attribute__((constructor)) static void copy_globals(void) {
    tcc_copy_of_stdout = stdout;
    tcc_copy_of_stderr = stderr;
    tcc_copy_of_environ = environ;
}
