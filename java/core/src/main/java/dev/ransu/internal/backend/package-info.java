/** Finds out which backends this JVM can run, and loads and links the C library. */
package dev.ransu.internal.backend;
