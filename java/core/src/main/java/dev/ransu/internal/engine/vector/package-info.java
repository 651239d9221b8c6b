/** The engines' kernels on the Vector API. Load these classes only if the vector backend is available. */
package dev.ransu.internal.engine.vector;
