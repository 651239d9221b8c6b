/** The list of the engines' kernels, and the adapters that let a Java generator of words fill any type of array. */
package dev.ransu.internal.engine.fill;
