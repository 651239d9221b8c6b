/**
 * Seeds, engines and generators, and the backends and threads that they run on. Start at {@link dev.ransu.Seed}.
 *
 * <p>In all of Ransu, a value out of range throws {@link java.lang.IllegalArgumentException}, a place outside an array
 * {@link java.lang.IndexOutOfBoundsException}, something that an engine, sampler or noise cannot do
 * {@link java.lang.UnsupportedOperationException}, and an unavailable backend {@link java.lang.IllegalStateException}.
 * No argument may be null unless it is marked {@code @Nullable}.
 */
@NullMarked
package dev.ransu;

import org.jspecify.annotations.NullMarked;
