package dev.ransu.compat;

import dev.ransu.internal.seed.Mixers;
import dev.ransu.internal.seed.SplitMix;

/**
 * The JDK's {@code SplittableRandom}. G. L. Steele Jr., D. Lea and C. H. Flood, "Fast splittable pseudorandom number
 * generators", OOPSLA 2014.
 */
final class SplitMixRandom extends SplittableJavaRandom {
    /** An increment whose adjacent bits differ in fewer places than this mixes poorly. */
    private static final int FEWEST_TRANSITIONS = 24;

    private long counter;
    private long gamma;

    private SplitMixRandom(long counter, long gamma) {
        super(JdkGenerator.SPLITTABLE);
        this.counter = counter;
        this.gamma = gamma;
    }

    static SplitMixRandom seeded(long seed) {
        return new SplitMixRandom(seed, SplitMix.GAMMA);
    }

    @Override
    public int nextInt() {
        return Mixers.stafford4(step());
    }

    @Override
    public long nextLong() {
        return SplitMix.mix(step());
    }

    private long step() {
        counter += gamma;
        return counter;
    }

    /** Unlike {@code split(this)}, this makes the increment from the counter itself. */
    @Override
    public SplittableJavaRandom split() {
        return child(nextLong(), step());
    }

    @Override
    public SplittableJavaRandom split(SplittableGenerator source) {
        return child(source.nextLong(), source.nextLong());
    }

    @Override
    Splits.Children children() {
        return (source, _) -> split(source);
    }

    private SplitMixRandom child(long start, long bits) {
        long odd = Mixers.murmur64(bits) | 1;
        boolean isWeak = Long.bitCount(odd ^ odd >>> 1) < FEWEST_TRANSITIONS;
        return related(new SplitMixRandom(start, isWeak ? odd ^ 0xaaaaaaaaaaaaaaaaL : odd));
    }

    @Override
    long[] state() {
        return new long[] {counter, gamma};
    }

    @Override
    SplitMixRandom at(long[] state) {
        counter = state[0];
        gamma = state[1];
        return this;
    }
}
