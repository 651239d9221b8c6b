package dev.ransu.sample;

import dev.ransu.Rng;
import dev.ransu.Threads;
import dev.ransu.internal.access.Streams;
import dev.ransu.internal.sample.Bernoulli;
import dev.ransu.internal.sample.Converted;
import dev.ransu.internal.sample.Draws;
import java.io.Serial;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.jspecify.annotations.Nullable;

/** Trials that succeed or fail. {@link Sampler} states what all fills have in common. */
public final class BooleanSampler extends Sampler {
    @Serial
    private static final long serialVersionUID = 1;

    // A game makes one of these for each frame. With nothing else to build, C2 can inline that and allocate nothing.
    private final transient Bernoulli bytes;

    /** Made by the first fill. It is immutable, so threads may race to make it. */
    private transient @Nullable Draws<boolean[]> booleans;

    BooleanSampler(Bernoulli bytes) {
        super(bytes);
        this.bytes = bytes;
    }

    /** Returns one draw. */
    public boolean next(Rng rng) {
        return bytes.nextInteger(Streams.of(rng)) != 0;
    }

    /** Fills the array with the values of successive draws. */
    public void fill(Rng rng, boolean[] out) {
        fill(rng, out, 0, out.length);
    }

    /** Fills {@code length} elements from {@code offset} on. */
    public void fill(Rng rng, boolean[] out, int offset, int length) {
        Fills.array(booleans(), rng, out, out.length, offset, length);
    }

    /** Fills the array on several threads. */
    public void fill(Rng rng, boolean[] out, Threads threads) {
        fill(rng, out, 0, out.length, threads);
    }

    /** Fills {@code length} elements from {@code offset} on, on several threads. */
    public void fill(Rng rng, boolean[] out, int offset, int length, Threads threads) {
        Fills.array(booleans(), rng, out, out.length, offset, length, threads);
    }

    /** Fills a whole segment with bytes of 0 or 1. */
    public void fill(Rng rng, MemorySegment out, ValueLayout.OfBoolean layout) {
        Fills.segment(bytes, rng, out, layout);
    }

    /** Fills a whole segment, which must not be confined, on several threads. */
    public void fill(Rng rng, MemorySegment out, ValueLayout.OfBoolean layout, Threads threads) {
        Fills.segment(bytes, rng, out, layout, threads);
    }

    @Override
    Recipe recipe() {
        return new Recipe("bernoulli", bytes.probability());
    }

    private Draws<boolean[]> booleans() {
        Draws<boolean[]> draws = booleans;
        if (draws == null) {
            draws = Converted.toBooleans(bytes);
            booleans = draws;
        }
        return draws;
    }
}
