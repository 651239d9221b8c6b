package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;

/**
 * NumPy's {@code Generator}, as {@code default_rng} makes it on PCG64, or on MT19937. A call with {@code size=n} equals
 * n calls here. Integers are those of {@code dtype=int64} and reals those of {@code dtype=float64}.
 */
public final class NumpyGenerator {
    private static final String HOST = "numpy";

    private final NumpyBits bits;
    private final NumpySeedSequence seeds;

    private NumpyGenerator(NumpyBits bits, NumpySeedSequence seeds) {
        this.bits = bits;
        this.seeds = seeds;
    }

    /** {@code default_rng(seed)}, for a seed that is not negative. */
    public static NumpyGenerator defaultRng(long seed) {
        return defaultRng(NumpySeedSequence.of(seed));
    }

    /** {@code default_rng(seeds)}. As in NumPy, the generator shares the sequence, and its count of children. */
    public static NumpyGenerator defaultRng(NumpySeedSequence seeds) {
        return new NumpyGenerator(NumpyBits.pcg64(seeds), seeds);
    }

    /** {@code Generator(MT19937(seed))}, whose stream is neither Python's nor that of {@code RandomState}. */
    public static NumpyGenerator mt19937(long seed) {
        return mt19937(NumpySeedSequence.of(seed));
    }

    /** {@code Generator(MT19937(seeds))}. As in NumPy, the generator shares the sequence. */
    public static NumpyGenerator mt19937(NumpySeedSequence seeds) {
        return new NumpyGenerator(NumpyBits.mt19937(seeds), seeds);
    }

    /** {@code spawn(nChildren)}: new generators of the same kind, which do not depend on what has been drawn. */
    public List<NumpyGenerator> spawn(int nChildren) {
        boolean pcg = bits.rng.algorithm().equals(Algorithm.PCG64);
        return seeds.spawn(nChildren).stream()
                .map(child -> (pcg ? defaultRng(child) : mt19937(child)).copy(backend()))
                .toList();
    }

    /** {@code bit_generator.random_raw()}: the engine's word, unsigned. */
    public long randomRaw() {
        return bits.rng.nextWord();
    }

    /** {@code random()}: in [0, 1). */
    public double random() {
        return bits.rng.nextDouble();
    }

    /** {@code random(out=out)}, on the same fast path as {@link Rng#fill(double[])}. */
    public void random(double[] out) {
        bits.rng.fill(out);
    }

    /** {@code random(length)} into part of an array. */
    public void random(double[] out, int offset, int length) {
        bits.rng.fill(out, offset, length);
    }

    /** {@code random(size)} into a segment of doubles in native byte order. */
    public void random(MemorySegment out) {
        bits.rng.fill(out, ValueLayout.JAVA_DOUBLE_UNALIGNED);
    }

    /** {@code integers(high)}: from 0 up to but excluding {@code high}. */
    public long integers(long high) {
        return integers(0, high);
    }

    /** {@code integers(low, high)}: {@code high} is excluded. A range of one value draws nothing. */
    public long integers(long low, long high) {
        return integers(low, high, false);
    }

    /** {@code integers(low, high, endpoint=endpoint)}: {@code high} is included if {@code endpoint} is true. */
    public long integers(long low, long high, boolean endpoint) {
        long last = endpoint ? high : HostChecks.lastBefore(low, high);
        HostChecks.ordered(low, last);
        return low + bits.lemire(last - low);
    }

    /** {@code uniform(low, high)}, where {@code high - low} is finite and not negative. */
    public double uniform(double low, double high) {
        NumpyBits.checkNotNegative("high - low", high - low);
        return bits.uniform(low, high);
    }

    /** {@code standard_normal()}. Only values beyond ±3.654 are libm-dependent. */
    public double standardNormal() {
        return NumpyZiggurat.next(bits);
    }

    /** {@code normal(loc, scale)}, for a scale that is not negative. */
    public double normal(double loc, double scale) {
        NumpyBits.checkNotNegative("scale", scale);
        return loc + scale * standardNormal();
    }

    /** {@code permutation(n)}: 0 to n - 1 in random order, or nothing if n is negative. */
    public int[] permutation(int n) {
        return HostShuffles.permutation(n, bits::shuffle);
    }

    /** {@code shuffle(x)}. */
    public void shuffle(int[] x) {
        bits.shuffle(x);
    }

    /** {@code shuffle(x)}. */
    public void shuffle(List<?> x) {
        HostShuffles.reorder(x, bits::shuffle);
    }

    /** Returns the backend that runs the fills. It never changes a value. */
    public Backend backend() {
        return bits.rng.backend();
    }

    /** Returns an independent generator at the same position, which will spawn the same children. */
    public NumpyGenerator copy() {
        return copy(backend());
    }

    /** As {@link #copy()}, with fills that run on {@code backend}. */
    public NumpyGenerator copy(Backend backend) {
        return new NumpyGenerator(bits.copy(backend), seeds.copy());
    }

    /** Returns the position, any spare half word and the seed sequence as bytes for {@link #restore}. */
    public byte[] save() {
        return seeds.writeTo(bits.writeTo(HostStateFormat.write(HOST))).finish();
    }

    /** Returns the generator that {@link #save} described; any other bytes are refused. */
    public static NumpyGenerator restore(byte[] saved) {
        return HostStateFormat.read(
                saved,
                HOST,
                in -> new NumpyGenerator(
                        NumpyBits.readFrom(in, Algorithm.PCG64, Algorithm.MT19937), NumpySeedSequence.readFrom(in)));
    }
}
