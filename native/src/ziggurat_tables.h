/* The ziggurats' tables. Ziggurat.java derives them, and describes the method. */
#ifndef RANSU_ZIGGURAT_TABLES_H
#define RANSU_ZIGGURAT_TABLES_H

#include <stdint.h>

enum { LAYER_BITS = 10, LAYERS = 1 << LAYER_BITS };

typedef struct {
    /* The top right corner of each rectangle, from the bottom up. The layers that are not rectangles have (0, 1). */
    double x[LAYERS];
    double y[LAYERS];
    /* An alias table, each entry threshold * LAYERS + alias. It picks the tail (0) or the overhang below corner i. */
    uint64_t regions[LAYERS];
    uint64_t rectangles;
} ziggurat;

extern const ziggurat ransu_normal_ziggurat;
extern const ziggurat ransu_exponential_ziggurat;

#endif
