package dev.ransu.sample;

import dev.ransu.Rng;
import dev.ransu.Threads;
import dev.ransu.internal.access.Streams;
import dev.ransu.internal.sample.Draws;
import java.io.Serial;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** A distribution of longs. {@link Sampler} states what all fills have in common. */
public final class LongSampler extends Sampler {
    @Serial
    private static final long serialVersionUID = 1;

    private final transient Recipe recipe;
    private final transient Draws<long[]> draws;

    LongSampler(Recipe recipe, Draws<long[]> draws) {
        super(draws);
        this.recipe = recipe;
        this.draws = draws;
    }

    /** Returns one draw. */
    public long next(Rng rng) {
        return draws.nextInteger(Streams.of(rng));
    }

    /** Fills the array with the values of successive draws. */
    public void fill(Rng rng, long[] out) {
        fill(rng, out, 0, out.length);
    }

    /** Fills {@code length} elements from {@code offset} on. */
    public void fill(Rng rng, long[] out, int offset, int length) {
        Fills.array(draws, rng, out, out.length, offset, length);
    }

    /** Fills the array on several threads. */
    public void fill(Rng rng, long[] out, Threads threads) {
        fill(rng, out, 0, out.length, threads);
    }

    /** Fills {@code length} elements from {@code offset} on, on several threads. */
    public void fill(Rng rng, long[] out, int offset, int length, Threads threads) {
        Fills.array(draws, rng, out, out.length, offset, length, threads);
    }

    /** Fills a whole segment with longs, in the layout's byte order. */
    public void fill(Rng rng, MemorySegment out, ValueLayout.OfLong layout) {
        Fills.segment(draws, rng, out, layout);
    }

    /** Fills a whole segment, which must not be confined, on several threads. */
    public void fill(Rng rng, MemorySegment out, ValueLayout.OfLong layout, Threads threads) {
        Fills.segment(draws, rng, out, layout, threads);
    }

    @Override
    Recipe recipe() {
        return recipe;
    }
}
