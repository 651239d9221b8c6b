package dev.ransu.cli.generate;

import dev.ransu.Rng;
import dev.ransu.Threads;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;

/** What {@code generate} draws from a generator. */
interface Source extends DrawShape {
    void skip(Rng rng, BigInteger draws);

    /** Fills the block with whole draws. */
    void fill(Rng rng, MemorySegment block, Threads threads);
}
