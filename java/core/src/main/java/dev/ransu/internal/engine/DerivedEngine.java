package dev.ransu.internal.engine;

/**
 * An engine that makes its words from another's, and has that one's state. It is a composition: a pass over a block of
 * the source's longs, from whichever kernel the source has.
 */
public abstract sealed class DerivedEngine extends Engine permits HighHalves, WordPairs {
    final Engine source;

    DerivedEngine(String rule, Engine source, int wordBits) {
        super(rule + " of " + source.id(), wordBits, source.stateBits(), source.stateLongs());
        this.source = source;
    }

    public final Engine source() {
        return source;
    }

    @Override
    public final long[] ofSeed(long seed) {
        return source.ofSeed(seed);
    }

    @Override
    public final long jumpCost() {
        return source.jumpCost();
    }
}
