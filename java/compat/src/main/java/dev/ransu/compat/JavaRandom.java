package dev.ransu.compat;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.Threads;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.random.RandomGenerator;

/**
 * The JDK's generators, call for call, with SIMD fills, skips and saved state.
 *
 * {@snippet :
 * LegacyJavaRandom random = JavaRandom.of(42); // in place of new Random(42)
 * double[] values = new double[1_000_000];
 * random.fill(values); // what a loop over nextDouble() would give
 * }
 *
 * <p>Draws that the JDK derives from a generator's ints and longs, such as those with bounds, come from the running
 * JDK's own default methods. They therefore match that JDK, even if it differs from an earlier one.
 *
 * <p>A fill gives the values of that many single draws, and leaves the same state, on every backend and with any number
 * of threads. A fill that is refused or fails leaves the state as it was.
 *
 * <p>Single draws run at about the JDK's speed, so the gain is in replacing loops with fills. Bounded draws and normals
 * have no fill, because each takes a varying number of steps.
 */
public sealed interface JavaRandom extends RandomGenerator permits LegacyJavaRandom, ModernJavaRandom {
    /**
     * {@return the generator of {@code new Random(seed)}}
     *
     * @param seed any long, of which the low 48 bits count
     */
    static LegacyJavaRandom of(long seed) {
        return LegacyJavaRandom.seeded(seed);
    }

    /**
     * {@return the generator of {@code new SplittableRandom(seed)}}
     *
     * @param seed any long
     */
    static SplittableJavaRandom splittable(long seed) {
        return SplitMixRandom.seeded(seed);
    }

    /**
     * {@return the generator of {@code RandomGeneratorFactory.of(name).create(seed)}}
     *
     * @param name {@code Random}, or a name that {@link #splittable(String, long)} or {@link #leapable} takes
     * @param seed any long
     * @throws IllegalArgumentException if the name is not one of those
     */
    static JavaRandom named(String name, long seed) {
        return JdkGenerator.named(name, JavaRandom.class).seeded(seed);
    }

    /**
     * {@return the generator of {@link #named}, as one that can split}
     *
     * @param name {@code SplittableRandom}, {@code L64X128MixRandom} or {@code L32X64MixRandom}
     * @param seed any long
     * @throws IllegalArgumentException if the name is not one of those
     */
    static SplittableJavaRandom splittable(String name, long seed) {
        return (SplittableJavaRandom)
                JdkGenerator.named(name, SplittableJavaRandom.class).seeded(seed);
    }

    /**
     * {@return the generator of {@link #named}, as one that can jump and leap}
     *
     * @param name {@code Xoshiro256PlusPlus} or {@code Xoroshiro128PlusPlus}
     * @param seed any long
     * @throws IllegalArgumentException if the name is not one of those
     */
    static LeapableJavaRandom leapable(String name, long seed) {
        return (LeapableJavaRandom)
                JdkGenerator.named(name, LeapableJavaRandom.class).seeded(seed);
    }

    /**
     * {@return a generator at the position that {@link #save} recorded, of the class that saved it}
     *
     * @param saved the bytes from {@code save()}, of this release or an earlier one
     * @throws IllegalArgumentException if the bytes are damaged, were saved by another class, or have a newer format
     */
    static JavaRandom restore(byte[] saved) {
        return JdkGenerator.restore(saved);
    }

    /** {@return the algorithm and the position, as bytes for {@link #restore}} */
    byte[] save();

    /** {@return an independent generator at the same position, on the same backend} */
    JavaRandom copy();

    /**
     * {@return an independent generator at the same position, whose fills run on another backend}
     *
     * @param backend the backend of the copy
     * @throws IllegalStateException with the reason, if the backend is unavailable
     */
    JavaRandom copy(Backend backend);

    /**
     * Skips ahead, as {@link #skip(BigInteger)} does.
     *
     * @param steps how many calls of {@link #nextInt()} to skip
     * @throws IllegalArgumentException if {@code steps} is negative
     */
    default void skip(long steps) {
        skip(BigInteger.valueOf(steps));
    }

    /**
     * Skips ahead, in time logarithmic in the distance. An int, float or boolean takes one step. A long or double takes
     * two in {@code Random} and {@code L32X64MixRandom}, and one in the others.
     *
     * @param steps how many calls of {@link #nextInt()} to skip
     * @throws IllegalArgumentException if {@code steps} is negative
     */
    void skip(BigInteger steps);

    /**
     * Fills an array with successive values of {@link #nextInt()}.
     *
     * @param out the array to fill
     */
    default void fill(int[] out) {
        fill(out, 0, out.length);
    }

    /**
     * Fills part of an array with successive values of {@link #nextInt()}.
     *
     * @param out the array to fill
     * @param offset the index of the first element to write
     * @param length how many elements to write
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    default void fill(int[] out, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, out.length);
        if (JdkGenerator.repaysAKernel(this, length)) {
            fillPart(MemorySegment.ofArray(out), JAVA_INT, offset, length);
        } else {
            for (int i = offset; i < offset + length; i++) {
                out[i] = nextInt();
            }
        }
    }

    /**
     * Fills an array on several threads, with the values and final state of {@link #fill(int[])}.
     *
     * @param out the array to fill
     * @param threads the threads that share the work
     * @throws CancellationException if the calling thread is interrupted
     */
    default void fill(int[] out, Threads threads) {
        fill(MemorySegment.ofArray(out), JAVA_INT, threads);
    }

    /**
     * Fills an array with successive values of {@link #nextLong()}.
     *
     * @param out the array to fill
     */
    default void fill(long[] out) {
        fill(out, 0, out.length);
    }

    /**
     * Fills part of an array with successive values of {@link #nextLong()}.
     *
     * @param out the array to fill
     * @param offset the index of the first element to write
     * @param length how many elements to write
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    default void fill(long[] out, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, out.length);
        if (JdkGenerator.repaysAKernel(this, length)) {
            fillPart(MemorySegment.ofArray(out), JAVA_LONG, offset, length);
        } else {
            for (int i = offset; i < offset + length; i++) {
                out[i] = nextLong();
            }
        }
    }

    /**
     * Fills an array on several threads, with the values and final state of {@link #fill(long[])}.
     *
     * @param out the array to fill
     * @param threads the threads that share the work
     * @throws CancellationException if the calling thread is interrupted
     */
    default void fill(long[] out, Threads threads) {
        fill(MemorySegment.ofArray(out), JAVA_LONG, threads);
    }

    /**
     * Fills an array with successive values of {@link #nextFloat()}.
     *
     * @param out the array to fill
     */
    default void fill(float[] out) {
        fill(out, 0, out.length);
    }

    /**
     * Fills part of an array with successive values of {@link #nextFloat()}.
     *
     * @param out the array to fill
     * @param offset the index of the first element to write
     * @param length how many elements to write
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    default void fill(float[] out, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, out.length);
        if (JdkGenerator.repaysAKernel(this, length)) {
            fillPart(MemorySegment.ofArray(out), JAVA_FLOAT, offset, length);
        } else {
            for (int i = offset; i < offset + length; i++) {
                out[i] = nextFloat();
            }
        }
    }

    /**
     * Fills an array on several threads, with the values and final state of {@link #fill(float[])}.
     *
     * @param out the array to fill
     * @param threads the threads that share the work
     * @throws CancellationException if the calling thread is interrupted
     */
    default void fill(float[] out, Threads threads) {
        fill(MemorySegment.ofArray(out), JAVA_FLOAT, threads);
    }

    /**
     * Fills an array with successive values of {@link #nextDouble()}.
     *
     * @param out the array to fill
     */
    default void fill(double[] out) {
        fill(out, 0, out.length);
    }

    /**
     * Fills part of an array with successive values of {@link #nextDouble()}.
     *
     * @param out the array to fill
     * @param offset the index of the first element to write
     * @param length how many elements to write
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    default void fill(double[] out, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, out.length);
        if (JdkGenerator.repaysAKernel(this, length)) {
            fillPart(MemorySegment.ofArray(out), JAVA_DOUBLE, offset, length);
        } else {
            for (int i = offset; i < offset + length; i++) {
                out[i] = nextDouble();
            }
        }
    }

    /**
     * Fills an array on several threads, with the values and final state of {@link #fill(double[])}.
     *
     * @param out the array to fill
     * @param threads the threads that share the work
     * @throws CancellationException if the calling thread is interrupted
     */
    default void fill(double[] out, Threads threads) {
        fill(MemorySegment.ofArray(out), JAVA_DOUBLE, threads);
    }

    /**
     * Fills a whole segment with the values that an array of the layout's type would get. It throws what
     * {@link Rng#fill(MemorySegment, ValueLayout)} throws.
     *
     * @param out the segment to fill, of any size and at any alignment
     * @param layout the type of the values, which is int, long, float or double, and their byte order
     */
    void fill(MemorySegment out, ValueLayout layout);

    /**
     * Fills a segment on several threads, with the values and final state of {@link #fill(MemorySegment, ValueLayout)}.
     * It throws what {@link Rng#fill(MemorySegment, ValueLayout, Threads)} throws.
     *
     * @param out the segment to fill, which every thread must be able to access
     * @param layout the type of the values, which is int, long, float or double, and their byte order
     * @param threads the threads that share the work
     */
    void fill(MemorySegment out, ValueLayout layout, Threads threads);

    private void fillPart(MemorySegment array, ValueLayout layout, int offset, int length) {
        fill(array.asSlice(layout.byteSize() * offset, layout.byteSize() * length), layout);
    }
}
