/**
 * The definitions of the engines in plain Java: each one's seeding, recurrence and jump. Every kernel must give the
 * same bits as these.
 *
 * <p>An engine's <em>word</em> is its 32-bit or 64-bit output, and a <em>unit</em> is 32 bits of its stream. The
 * interfaces that the kernels implement are here too.
 */
package dev.ransu.internal.engine;
