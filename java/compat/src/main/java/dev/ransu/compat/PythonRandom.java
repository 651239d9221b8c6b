package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * CPython 3's {@code random.Random}. The functions of the {@code random} module behave the same way.
 *
 * <p>The engine is MT19937, from M. Matsumoto and T. Nishimura, "Mersenne Twister: A 623-Dimensionally Equidistributed
 * Uniform Pseudo-Random Number Generator", ACM Transactions on Modeling and Computer Simulation 8(1), 1998.
 */
public final class PythonRandom extends PythonVariates {
    private static final String HOST = "python";

    private PythonBits bits;

    private PythonRandom(PythonBits bits, double spareGauss) {
        this.bits = bits;
        this.spareGauss = spareGauss;
    }

    /** {@return a generator seeded by the operating system, as {@code Random()} creates it} */
    public static PythonRandom of() {
        return of(PythonSeeds.fromTheSystem());
    }

    /**
     * {@return the generator that {@code Random(seed)} creates}
     *
     * @param seed the seed, whose sign is ignored
     */
    public static PythonRandom of(long seed) {
        return of(BigInteger.valueOf(seed));
    }

    /**
     * {@return the generator that {@code Random(seed)} creates from an integer of any size}
     *
     * @param seed the seed, whose sign is ignored
     */
    public static PythonRandom of(BigInteger seed) {
        return new PythonRandom(seeded(seed), Double.NaN);
    }

    /**
     * {@return the generator that {@code Random(seed)} creates from a string}
     *
     * @param seed any text; {@code "42"} gives a different stream from the number 42
     * @throws IllegalArgumentException if {@code seed} has an unpaired surrogate
     */
    public static PythonRandom of(String seed) {
        return of(PythonSeeds.of(seed, 2));
    }

    /**
     * {@return the generator that {@code Random(seed)} creates from bytes}
     *
     * @param seed any bytes; a string gives the same stream as its UTF-8
     */
    public static PythonRandom of(byte[] seed) {
        return of(PythonSeeds.of(seed, 2));
    }

    /**
     * {@return the generator that {@code Random(seed)} creates from a float}
     *
     * @param seed a number, which stands for its hash in a 64-bit Python; a whole number from 0 to 2<sup>53</sup> gives the same stream as that integer
     * @throws IllegalArgumentException if {@code seed} is NaN
     */
    public static PythonRandom of(double seed) {
        return of(PythonSeeds.of(seed));
    }

    /** Reseeds the generator from the operating system, as {@code seed()} does. See {@link #seed(long)}. */
    public void seed() {
        seed(PythonSeeds.fromTheSystem());
    }

    /**
     * Reseeds the generator and discards the spare value of {@link #gauss(double, double)}, as {@code seed(a)} does.
     *
     * @param a the seed, whose sign is ignored
     */
    public void seed(long a) {
        seed(BigInteger.valueOf(a));
    }

    /**
     * Reseeds the generator from an integer of any size. See {@link #seed(long)}.
     *
     * @param a the seed, whose sign is ignored
     */
    public void seed(BigInteger a) {
        restart(seeded(a), Double.NaN);
    }

    /**
     * Reseeds the generator from a string. See {@link #seed(long)}.
     *
     * @param a any text; {@code "42"} gives a different stream from the number 42
     * @throws IllegalArgumentException if {@code a} has an unpaired surrogate
     */
    public void seed(String a) {
        seed(a, 2);
    }

    /**
     * Reseeds the generator from a string, as {@code seed(a, version)} does. See {@link #seed(long)}.
     *
     * @param a any text
     * @param version 2 for the default method, or 1 for Python 2's hash
     * @throws IllegalArgumentException if {@code version} is not 1 or 2, or is 2 and {@code a} has an unpaired surrogate
     */
    public void seed(String a, int version) {
        seed(PythonSeeds.of(a, version));
    }

    /**
     * Reseeds the generator from bytes. See {@link #seed(long)}.
     *
     * @param a any bytes; a string gives the same stream as its UTF-8
     */
    public void seed(byte[] a) {
        seed(a, 2);
    }

    /**
     * Reseeds the generator from bytes, as {@code seed(a, version)} does. See {@link #seed(long)}.
     *
     * @param a any bytes
     * @param version 2 for the default method, or 1 for Python 2's hash
     * @throws IllegalArgumentException if {@code version} is not 1 or 2
     */
    public void seed(byte[] a, int version) {
        seed(PythonSeeds.of(a, version));
    }

    /**
     * Reseeds the generator from a float. See {@link #seed(long)}.
     *
     * @param a a number, which stands for its hash in a 64-bit Python; a whole number from 0 to 2<sup>53</sup> gives the same stream as that integer
     * @throws IllegalArgumentException if {@code a} is NaN
     */
    public void seed(double a) {
        seed(PythonSeeds.of(a));
    }

    /**
     * {@return the tuple that {@code getstate()} gives} After {@link #restore}, the words and the index may differ from Python's, but they give the same stream.
     */
    public PythonState getstate() {
        return new PythonState(bits.internalState(), Double.isNaN(spareGauss) ? null : spareGauss);
    }

    /**
     * Moves to a state from this class or from Python, as {@code setstate(state)} does.
     *
     * @param state the state
     * @throws IllegalArgumentException if the state would give only zeros, or has index 0 and words that MT19937 cannot produce; Python accepts both, but never creates them
     */
    public void setstate(PythonState state) {
        restart(PythonBits.of(state.internalState()), Objects.requireNonNullElse(state.gaussNext(), Double.NaN));
    }

    /**
     * Fills an array with successive values of {@link #random()}. It is as fast as {@link Rng#fill(double[])}.
     *
     * @param out the array to fill
     */
    public void random(double[] out) {
        bits.fill(out, 0, out.length);
    }

    /**
     * Fills part of an array with successive values of {@link #random()}.
     *
     * @param out the array to write to
     * @param offset the index of the first element to write
     * @param length the number of elements to write
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    public void random(double[] out, int offset, int length) {
        bits.fill(out, offset, length);
    }

    /**
     * Fills a segment with successive values of {@link #random()}, as doubles in native byte order.
     *
     * @param out the segment to fill, at any alignment
     * @throws IllegalArgumentException if the segment is read-only, or its size is not a multiple of 8 bytes
     * @throws IllegalStateException if the segment's arena is closed
     * @throws WrongThreadException if the segment is confined to another thread
     * @throws InternalError if the segment maps a file that has shrunk, or whose disk is full
     */
    public void random(MemorySegment out) {
        bits.fill(out);
    }

    /**
     * Chooses one item, as {@code choice(seq)} does.
     *
     * @param <T> the type of the items
     * @param seq the items to choose from
     * @return an item, each with the same probability
     * @throws IllegalArgumentException if {@code seq} is empty
     */
    public <T> T choice(List<T> seq) {
        return seq.get((int) bits.below(PythonChoices.size(seq)));
    }

    /**
     * {@return a new list of one item, as {@code choices(population)} chooses it}
     *
     * @param <T> the type of the items
     * @param population the items to choose from
     * @throws IllegalArgumentException if {@code population} is empty; as in Python, the failed call consumes one {@link #random()}
     */
    public <T> List<T> choices(List<T> population) {
        return choices(population, 1);
    }

    /**
     * {@return a new list of one item, as {@code choices(population, weights)} chooses it}
     *
     * @param <T> the type of the items
     * @param population the items to choose from
     * @param weights the relative weight of each item
     * @throws IllegalArgumentException if the arguments are refused as by {@link #choices(List, double[], int)}
     */
    public <T> List<T> choices(List<T> population, double[] weights) {
        return choices(population, weights, 1);
    }

    /**
     * Chooses items with replacement, as {@code choices(population, k=k)} does. The result differs from that of
     * {@code k} calls of {@link #choice}.
     *
     * @param <T> the type of the items
     * @param population the items to choose from
     * @param k the number of choices; a negative number is taken as 0
     * @return a new list of the chosen items, in the order drawn
     * @throws IllegalArgumentException if {@code population} is empty and {@code k} is positive; as in Python, the
     *     failed call consumes one {@link #random()}
     */
    public <T> List<T> choices(List<T> population, int k) {
        return PythonChoices.uniform(bits, population, k);
    }

    /**
     * Chooses items by weight with replacement, as {@code choices(population, weights, k=k)} does.
     *
     * @param <T> the type of the items
     * @param population the items to choose from
     * @param weights the relative weight of each item
     * @param k the number of choices; a negative number is taken as 0
     * @return a new list of the chosen items, in the order drawn
     * @throws IllegalArgumentException if {@code population} is empty, the number of weights differs from its size, or
     *     their sum is not positive and finite
     */
    public <T> List<T> choices(List<T> population, double[] weights, int k) {
        return choices(population, weights, null, k);
    }

    /**
     * Chooses items with replacement, as {@code choices(population, weights, cum_weights=cumWeights, k=k)} does.
     *
     * @param <T> the type of the items
     * @param population the items to choose from
     * @param weights the relative weight of each item, or null
     * @param cumWeights the running sums of the weights, or null; if both are null, the items are equally likely
     * @param k the number of choices; a negative number is taken as 0
     * @return a new list of the chosen items, in the order drawn
     * @throws IllegalArgumentException if both kinds of weights are given, or the arguments are refused as by {@link #choices(List, double[], int)}, or without weights by {@link #choices(List, int)}
     */
    public <T> List<T> choices(List<T> population, double @Nullable [] weights, double @Nullable [] cumWeights, int k) {
        if (weights != null && cumWeights != null) {
            throw new IllegalArgumentException("give weights or cumulative weights, not both");
        }
        double[] sums = weights == null ? cumWeights : HostChoices.cumulative(weights);
        return sums == null ? choices(population, k) : PythonChoices.weighted(bits, population, sums, k);
    }

    /**
     * Chooses items without replacement, as {@code sample(population, k)} does. A population much larger than {@code k}
     * is read only at the chosen indices.
     *
     * @param <T> the type of the items
     * @param population the items to choose from, which are not modified
     * @param k the number of items to choose, from 0 to the size of the population
     * @return a new list of the chosen items, in the order drawn
     * @throws IllegalArgumentException if {@code k} is out of range
     */
    public <T> List<T> sample(List<T> population, int k) {
        return HostChoices.itemsAt(population, PythonSamples.indices(bits, population.size(), k));
    }

    /**
     * Chooses from repeated items without replacement, as {@code sample(population, k, counts=counts)} does.
     *
     * @param <T> the type of the items
     * @param population the items to choose from, which are not modified
     * @param k the number of items to choose, from 0 to the sum of the counts
     * @param counts how many times each item is in the population
     * @return a new list of the chosen items, in the order drawn
     * @throws IllegalArgumentException if {@code k} is out of range, the number of counts differs from the size of {@code population}, or their sum does not fit a long
     */
    public <T> List<T> sample(List<T> population, int k, long[] counts) {
        if (counts.length != population.size()) {
            throw new IllegalArgumentException(counts.length + " counts for " + population.size() + " items");
        }
        return HostChoices.itemsAt(population, PythonSamples.indices(bits, counts, k));
    }

    /**
     * Chooses from repeated items, as {@link #sample(List, int, long[])} does.
     *
     * @param <T> the type of the items
     * @param population the items to choose from, which are not modified
     * @param k the number of items to choose, from 0 to the sum of the counts
     * @param counts how many times each item is in the population
     * @return a new list of the chosen items, in the order drawn
     * @throws IllegalArgumentException if {@code k} is out of range, or the number of counts differs from the size of {@code population}
     */
    public <T> List<T> sample(List<T> population, int k, int[] counts) {
        return sample(population, k, Arrays.stream(counts).asLongStream().toArray());
    }

    /**
     * Shuffles an array, as {@code shuffle(x)} does.
     *
     * @param x the array to shuffle in place
     */
    public void shuffle(int[] x) {
        HostShuffles.downward(x, max -> bits.below(max + 1));
    }

    /**
     * Shuffles a list, as {@code shuffle(x)} does.
     *
     * @param x the list to shuffle in place
     * @throws UnsupportedOperationException if the list is unmodifiable and has two or more items; nothing is drawn
     */
    public void shuffle(List<?> x) {
        HostShuffles.reorder(x, this::shuffle);
    }

    /** {@return the backend that runs the fills} It affects their speed, and never their values. */
    public Backend backend() {
        return bits.backend();
    }

    /** {@return an independent generator at the same position} */
    public PythonRandom copy() {
        return new PythonRandom(bits.copy(null), spareGauss);
    }

    /**
     * {@return a {@linkplain #copy() copy} that runs on another backend}
     *
     * @param backend the backend for the copy's fills
     * @throws IllegalStateException if the backend is unavailable
     */
    public PythonRandom copy(Backend backend) {
        return new PythonRandom(bits.copy(backend.require()), spareGauss);
    }

    /** {@return the position and any spare value of {@link #gauss(double, double)}, as bytes for {@link #restore}} */
    public byte[] save() {
        return bits.writeTo(HostStateFormat.write(HOST)).real(spareGauss).finish();
    }

    /**
     * {@return a generator at the position that {@link #save} recorded}
     *
     * @param saved the bytes from {@code save()}, of this release or an earlier one
     * @throws IllegalArgumentException if the bytes are damaged, were saved by another class, or have a newer format
     */
    public static PythonRandom restore(byte[] saved) {
        return HostStateFormat.read(
                saved, HOST, in -> new PythonRandom(new PythonBits(in.rng(Algorithm.MT19937)), in.real()));
    }

    @Override
    PythonBits bits() {
        return bits;
    }

    private void restart(PythonBits start, double spare) {
        bits = start.copy(bits.named);
        spareGauss = spare;
    }

    private static PythonBits seeded(BigInteger seed) {
        return new PythonBits(Rng.ofKey(Algorithm.MT19937, IntegerWords.split(seed.abs())));
    }
}
