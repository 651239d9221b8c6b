/* The little that the C tests share. */
#ifndef RANSU_CHECK_H
#define RANSU_CHECK_H

#include "ransu.h"
#include <stdio.h>
#include <stdlib.h>

/* Ends the test with a printf-style message unless `condition` holds. */
#define CHECK(condition, ...)                                                                                          \
    do {                                                                                                               \
        if (!(condition)) {                                                                                            \
            fprintf(stderr, "%s:%d: %s: ", __FILE__, __LINE__, #condition);                                            \
            fprintf(stderr, __VA_ARGS__);                                                                              \
            fputc('\n', stderr);                                                                                       \
            abort();                                                                                                   \
        }                                                                                                              \
    } while (0)

/* Runs the next statement for each instruction set that this CPU has. */
#define FOR_EACH_ISA(isa) for (ransu_isa isa = RANSU_ISA_BASELINE, best = ransu_best_isa(); isa <= best; isa++)

#endif
