/** The bindings to the engines' C kernels. Load these classes only if the native backend is available. */
package dev.ransu.internal.engine.ffm;
