/** The conversions from random bits to ints, longs, floats and doubles, which engines and samplers share. */
package dev.ransu.internal.bits;
