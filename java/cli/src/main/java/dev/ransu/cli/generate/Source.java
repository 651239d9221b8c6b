package dev.ransu.cli.generate;

import dev.ransu.Rng;
import dev.ransu.Threads;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;

/** What {@code generate} draws from a generator. */
interface Source {
    ValueType type();

    /** The number of values in one draw. */
    default int dimension() {
        return 1;
    }

    /** Whether the values of a draw belong together as a row, like the coordinates of a point. */
    default boolean hasRows() {
        return false;
    }

    void skip(Rng rng, BigInteger draws);

    /** Fills the block with whole draws. */
    void fill(Rng rng, MemorySegment block, Threads threads);
}
