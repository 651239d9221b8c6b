/**
 * Seeds, engines and generators, and the backends and threads that they run on. Start at {@link dev.ransu.Seed}.
 *
 * <p>All of Ransu reports errors in the same way:
 *
 * <ul>
 *   <li>{@link java.lang.IllegalArgumentException} for a value out of range;
 *   <li>{@link java.lang.IndexOutOfBoundsException} for an index outside an array;
 *   <li>{@link java.lang.UnsupportedOperationException} for something that an engine, sampler or noise cannot do;
 *   <li>{@link java.lang.IllegalStateException} for an unavailable backend.
 * </ul>
 *
 * <p>No argument may be null unless it is marked {@code @Nullable}.
 */
@NullMarked
package dev.ransu;

import org.jspecify.annotations.NullMarked;
