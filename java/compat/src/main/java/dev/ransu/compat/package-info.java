/**
 * Other systems' random generators, call for call: the same seed and the same calls give the same numbers as the host.
 * For {@link java.util.Random} and the JDK's other generators, start at {@link dev.ransu.compat.JavaRandom}.
 *
 * <p>Methods carry the host's names in Java's casing, and keep its ranges, its biases and its other quirks. Where the
 * host raises an error or has undefined behaviour, they throw {@link java.lang.IllegalArgumentException} and leave the
 * stream where the host leaves it. An unsigned 32-bit value is a {@code long} from 0 to 2<sup>32</sup> - 1; an unsigned
 * 64-bit value is a {@code long} with the same bits.
 *
 * <p>Results are the same on every JVM. They equal the host's bit for bit, except where a method says that it is
 * <em>libm-dependent</em>: the host then calls its platform's {@code log}, {@code exp}, {@code pow} or trigonometric functions, and the last bits
 * can differ. The position in the stream is affected only if those bits decide a rejection test, which in practice
 * takes a Poisson or binomial mean above 10<sup>12</sup>.
 *
 * <p>Every generator has {@code copy()}, {@code save()} and {@code restore(byte[])}, which include any spare value that
 * the host keeps between calls. None is thread-safe, except {@link dev.ransu.compat.LegacyJavaRandom}.
 */
package dev.ransu.compat;
