/** The math functions on the Vector API. */
package dev.ransu.internal.math.vector;
