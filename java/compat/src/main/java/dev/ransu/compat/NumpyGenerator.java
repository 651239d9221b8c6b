package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * NumPy's {@code Generator}, as {@code default_rng} makes it on PCG64, or on MT19937. A law's {@code size} is its last argument,
 * for which an array to fill may stand. Integers are those of {@code dtype=int64} and reals those of {@code dtype=float64}.
 *
 * <p>PCG64 is from M. E. O'Neill, "PCG: A Family of Simple Fast Space-Efficient Statistically Good Algorithms for
 * Random Number Generation", Harvey Mudd College report HMC-CS-2014-0905, 2014. MT19937 is from M. Matsumoto and T.
 * Nishimura, "Mersenne Twister: A 623-Dimensionally Equidistributed Uniform Pseudo-Random Number Generator", ACM
 * Transactions on Modeling and Computer Simulation 8(1), 1998.
 */
public final class NumpyGenerator extends NumpyLaws {
    private static final String HOST = "numpy";

    private final NumpyBits bits;
    private final NumpySeedSequence seeds;

    private NumpyGenerator(NumpyBits bits, NumpySeedSequence seeds) {
        this.bits = bits;
        this.seeds = seeds;
    }

    /**
     * {@return the PCG64 generator that {@code default_rng(seed)} creates}
     *
     * @param seed the entropy of its seed sequence, 0 or more
     * @throws IllegalArgumentException if {@code seed} is negative
     */
    public static NumpyGenerator defaultRng(long seed) {
        return defaultRng(NumpySeedSequence.of(seed));
    }

    /**
     * {@return the PCG64 generator that {@code default_rng(seeds)} creates}
     *
     * @param seeds the seed sequence; as in NumPy it is shared, so {@link #spawn} advances its count of children
     */
    public static NumpyGenerator defaultRng(NumpySeedSequence seeds) {
        return new NumpyGenerator(NumpyBits.pcg64(seeds), seeds);
    }

    /**
     * {@return the generator that {@code Generator(MT19937(seed))} creates} Its stream differs from those of
     * {@link PythonRandom} and {@link NumpyRandomState} for the same seed.
     *
     * @param seed the entropy of its seed sequence, 0 or more
     * @throws IllegalArgumentException if {@code seed} is negative
     */
    public static NumpyGenerator mt19937(long seed) {
        return mt19937(NumpySeedSequence.of(seed));
    }

    /**
     * {@return the generator that {@code Generator(MT19937(seeds))} creates}
     *
     * @param seeds the seed sequence; as in NumPy it is shared, so {@link #spawn} advances its count of children
     */
    public static NumpyGenerator mt19937(NumpySeedSequence seeds) {
        return new NumpyGenerator(NumpyBits.mt19937(seeds), seeds);
    }

    /**
     * Creates independent child generators, as {@code spawn(nChildren)} does. They depend on the seed sequence and on
     * how many children it has had, but not on what has been drawn.
     *
     * @param nChildren the number of children, 0 or more
     * @return an unmodifiable list of generators with this one's engine and backend
     * @throws IllegalArgumentException if {@code nChildren} is negative, or the sequence would have more than
     *     2<sup>32</sup> - 1 children in all
     */
    public List<NumpyGenerator> spawn(int nChildren) {
        boolean pcg = bits.rng.algorithm().equals(Algorithm.PCG64);
        return seeds.spawn(nChildren).stream()
                .map(child -> pcg ? defaultRng(child) : mt19937(child))
                .map(child -> new NumpyGenerator(child.bits.copy(bits.named), child.seeds))
                .toList();
    }

    /**
     * Draws one word of the engine, as {@code bit_generator.random_raw()} does.
     *
     * @return an unsigned word: 64 bits from PCG64, or 32 from MT19937
     */
    public long randomRaw() {
        return bits.rng.nextWord();
    }

    /**
     * Draws a fraction, as {@code random()} does.
     *
     * @return a uniform value in [0, 1), with 53 random bits
     */
    public double random() {
        return bits.rng.nextDouble();
    }

    /**
     * Fills an array with fractions, as {@code random(out=out)} does. It is as fast as {@link Rng#fill(double[])}.
     *
     * @param out the array to fill
     */
    public void random(double[] out) {
        bits.rng.fill(out);
    }

    /**
     * Fills part of an array with the values of {@code random(length)}.
     *
     * @param out the array to write to
     * @param offset the index of the first element to write
     * @param length the number of elements to write
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    public void random(double[] out, int offset, int length) {
        bits.rng.fill(out, offset, length);
    }

    /**
     * Fills a segment with the values of {@code random(size)}, as doubles in native byte order.
     *
     * @param out the segment to fill, at any alignment
     * @throws IllegalArgumentException if the segment is read-only, or its size is not a multiple of 8 bytes
     * @throws IllegalStateException if the segment's arena is closed
     * @throws WrongThreadException if the segment is confined to another thread
     * @throws InternalError if the segment maps a file that has shrunk, or whose disk is full
     */
    public void random(MemorySegment out) {
        bits.rng.fill(out, ValueLayout.JAVA_DOUBLE_UNALIGNED);
    }

    /**
     * {@return a new array with the values of {@code random(size)}}
     *
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative
     */
    public double[] random(int size) {
        return doubles(size, this::random);
    }

    /**
     * Draws an integer, as {@code integers(high)} does.
     *
     * @param high the upper bound, exclusive
     * @return a uniform integer from 0 to {@code high - 1}
     * @throws IllegalArgumentException if {@code high} is not positive
     */
    public long integers(long high) {
        return integers(0, high);
    }

    /**
     * Draws an integer, as {@code integers(low, high)} does. A range of one value draws nothing.
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound, exclusive
     * @return a uniform integer from {@code low} to {@code high - 1}
     * @throws IllegalArgumentException if {@code low >= high}
     */
    public long integers(long low, long high) {
        return integers(low, high, false);
    }

    /**
     * Draws an integer, as {@code integers(low, high, endpoint=endpoint)} does.
     *
     * <p>NumPy uses the method of D. Lemire, "Fast Random Integer Generation in an Interval", ACM Transactions on
     * Modeling and Computer Simulation 29(1), 2019.
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound
     * @param endpoint whether {@code high} is inclusive
     * @return a uniform integer in the range
     * @throws IllegalArgumentException if the range is empty
     */
    public long integers(long low, long high, boolean endpoint) {
        return low + bits.lemire(span(low, high, endpoint));
    }

    /**
     * Fills an array with the values of {@code integers(high, size=out.length)}.
     *
     * @param high the upper bound, exclusive
     * @param out the array to fill
     * @throws IllegalArgumentException if the range is empty and a value is wanted
     */
    public void integers(long high, long[] out) {
        integers(0, high, out);
    }

    /**
     * Fills an array with the values of {@code integers(low, high, out.length)}.
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound, exclusive
     * @param out the array to fill
     * @throws IllegalArgumentException if the range is empty and a value is wanted
     */
    public void integers(long low, long high, long[] out) {
        integers(low, high, out, 0, out.length);
    }

    /**
     * Fills part of an array with the values of {@code integers(low, high, length)}.
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound, exclusive
     * @param out the array to write to
     * @param offset the index of the first element to write
     * @param length the number of elements to write
     * @throws IllegalArgumentException if the range is empty and a value is wanted
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    public void integers(long low, long high, long[] out, int offset, int length) {
        fillIntegers(low, high, false, out, offset, length);
    }

    /**
     * {@return a new array with the values of {@code integers(low, high, size)}}
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound, exclusive
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative, or the range is empty and a value is wanted
     */
    public long[] integers(long low, long high, int size) {
        return longs(size, out -> integers(low, high, out));
    }

    /**
     * Fills an array with the values of {@code integers(low, high, out.length, endpoint=endpoint)}.
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound
     * @param endpoint whether {@code high} is inclusive
     * @param out the array to fill
     * @throws IllegalArgumentException if the range is empty and a value is wanted
     */
    public void integers(long low, long high, boolean endpoint, long[] out) {
        fillIntegers(low, high, endpoint, out, 0, out.length);
    }

    /**
     * {@return a new array with the values of {@code integers(low, high, size, endpoint=endpoint)}}
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound
     * @param endpoint whether {@code high} is inclusive
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative, or the range is empty and a value is wanted
     */
    public long[] integers(long low, long high, boolean endpoint, int size) {
        return longs(size, out -> integers(low, high, endpoint, out));
    }

    /**
     * Draws a normal value, as {@code standard_normal()} does. Only values beyond ±3.654 are libm-dependent.
     *
     * <p>The method is from G. Marsaglia and W. W. Tsang, "The Ziggurat Method for Generating Random Variables",
     * Journal of Statistical Software 5(8), 2000.
     *
     * @return a normal value with mean 0 and standard deviation 1
     */
    @Override
    public double standardNormal() {
        return NumpyZiggurat.next(bits);
    }

    /**
     * Draws an exponential value by the ziggurat method, as {@code standard_exponential()} does. Only values above 7.697 are libm-dependent.
     *
     * @return an exponential value with mean 1
     */
    @Override
    public double standardExponential() {
        return NumpyExponentialZiggurat.next(bits);
    }

    /**
     * Chooses integers, as {@code choice(a, size, replace, p, shuffle=shuffle)} does.
     *
     * <p>Small shares of a population use J. Bentley and B. Floyd, "A Sample of Brilliance", Communications of the ACM 30(9), 1987.
     *
     * @param a the population, which is the integers from 0 to {@code a - 1}
     * @param size the number of choices, 0 or more
     * @param replace whether an item may be chosen more than once
     * @param p the probability of each item, or null if all are equal
     * @param shuffle whether equally likely choices without replacement are put in random order; it may also change which are chosen
     * @return a new array of the chosen integers
     * @throws IllegalArgumentException if the arguments are refused as by {@link #choice(long, int, boolean, double[])}
     */
    public long[] choice(long a, int size, boolean replace, double @Nullable [] p, boolean shuffle) {
        return choose(a, size, replace, p, shuffle);
    }

    /**
     * Chooses items, as {@code choice(a, size, replace, p, shuffle=shuffle)} does.
     *
     * @param <T> the type of the items
     * @param a the items to choose from, which are not modified
     * @param size the number of choices, 0 or more
     * @param replace whether an item may be chosen more than once
     * @param p the probability of each item, or null if all are equal
     * @param shuffle whether equally likely choices without replacement are put in random order; it may also change which are chosen
     * @return a new list of the chosen items
     * @throws IllegalArgumentException if the arguments are refused as by {@link #choice(long, int, boolean, double[])}
     */
    public <T> List<T> choice(List<T> a, int size, boolean replace, double @Nullable [] p, boolean shuffle) {
        return HostChoices.itemsAt(a, choose(a.size(), size, replace, p, shuffle));
    }

    /**
     * Draws a permutation, as {@code permutation(n)} does.
     *
     * @param n the number of items
     * @return the integers from 0 to {@code n - 1} in random order; empty if {@code n} is 0 or less
     */
    public int[] permutation(int n) {
        return HostShuffles.permutation(n, bits::shuffle);
    }

    /**
     * Shuffles an array, as {@code shuffle(x)} does.
     *
     * @param x the array to shuffle in place
     */
    public void shuffle(int[] x) {
        bits.shuffle(x);
    }

    /**
     * Shuffles a list, as {@code shuffle(x)} does.
     *
     * @param x the list to shuffle in place
     * @throws UnsupportedOperationException if the list is unmodifiable and has two or more items; nothing is drawn
     */
    public void shuffle(List<?> x) {
        HostShuffles.reorder(x, bits::shuffle);
    }

    /** {@return the backend that runs the fills} It affects their speed, and never their values. */
    public Backend backend() {
        return bits.rng.backend();
    }

    /** {@return an independent generator at the same position, which will spawn the same children} */
    public NumpyGenerator copy() {
        return new NumpyGenerator(bits.copy(null), seeds.copy());
    }

    /**
     * {@return a {@linkplain #copy() copy} that runs on another backend}
     *
     * @param backend the backend for the copy's fills
     * @throws IllegalStateException if the backend is unavailable
     */
    public NumpyGenerator copy(Backend backend) {
        return new NumpyGenerator(bits.copy(backend.require()), seeds.copy());
    }

    /** {@return the position, any spare half of a word and the seed sequence, as bytes for {@link #restore}} */
    public byte[] save() {
        return seeds.writeTo(bits.writeTo(HostStateFormat.write(HOST))).finish();
    }

    /**
     * {@return a generator at the position that {@link #save} recorded}
     *
     * @param saved the bytes from {@code save()}, of this release or an earlier one
     * @throws IllegalArgumentException if the bytes are damaged, were saved by another class, or have a newer format
     */
    public static NumpyGenerator restore(byte[] saved) {
        return HostStateFormat.read(
                saved,
                HOST,
                in -> new NumpyGenerator(
                        NumpyBits.readFrom(in, Algorithm.PCG64, Algorithm.MT19937), NumpySeedSequence.readFrom(in)));
    }

    @Override
    NumpyBits bits() {
        return bits;
    }

    @Override
    boolean isLegacy() {
        return false;
    }

    @Override
    void fillNormals(double[] out, int from, int to) {
        NumpyZiggurat.fill(bits, out, from, to);
    }
}
