package dev.ransu.compat;

import dev.ransu.Backend;
import dev.ransu.Threads;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The generators other than {@code Random}. A subclass keeps its state in fields, where single draws are fastest, and
 * copies it to an array for everything else.
 */
abstract sealed class ModernJavaRandom extends StreamedDraws implements JavaRandom
        permits SplittableJavaRandom, LeapableJavaRandom {
    private static final ValueLayout BYTES_OF_LONG = ValueLayout.JAVA_LONG.withOrder(ByteOrder.LITTLE_ENDIAN);

    private final JdkGenerator generator;
    private @Nullable Backend backend;

    ModernJavaRandom(JdkGenerator generator) {
        this.generator = generator;
    }

    /** The state, in the layout of the algorithm's engine. */
    abstract long[] state();

    /** Moves to a state, and returns this. */
    abstract ModernJavaRandom at(long[] state);

    /** Gives a new generator this one's backend. */
    final <T extends ModernJavaRandom> T related(T other) {
        ((ModernJavaRandom) other).backend = backend;
        return other;
    }

    @Override
    public JavaRandom copy() {
        return related(((ModernJavaRandom) generator.seeded(0)).at(state()));
    }

    @Override
    public JavaRandom copy(Backend backend) {
        ModernJavaRandom copy = (ModernJavaRandom) copy();
        copy.backend = backend.require();
        return copy;
    }

    @Override
    public byte[] save() {
        return generator.save(state()).finish();
    }

    @Override
    public void skip(BigInteger steps) {
        long[] state = state();
        generator.skip(state, steps);
        at(state);
    }

    @Override
    public void fill(MemorySegment out, ValueLayout layout) {
        fillOn(null, out, layout);
    }

    @Override
    public void fill(MemorySegment out, ValueLayout layout, Threads threads) {
        fillOn(Objects.requireNonNull(threads, "threads"), out, layout);
    }

    private void fillOn(@Nullable Threads threads, MemorySegment out, ValueLayout layout) {
        long[] state = state();
        generator.algorithm.fill(state, out, layout, threads, backend);
        at(state);
    }

    /**
     * Fills an array with one long for each eight bytes, lowest byte first. The unused bytes of the last are dropped.
     *
     * @param bytes the array to fill
     */
    @Override
    public void nextBytes(byte[] bytes) {
        JdkGenerator.nextBytes(this, bytes, BYTES_OF_LONG, JavaRandom.super::nextBytes);
    }

    /** {@return the JDK's name for the algorithm, as text to display} */
    @Override
    public String toString() {
        return generator.describe();
    }
}
