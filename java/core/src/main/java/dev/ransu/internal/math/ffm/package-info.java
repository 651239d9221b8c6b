/** The bindings to the math functions in C. */
package dev.ransu.internal.math.ffm;
