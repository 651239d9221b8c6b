package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Rng;

/**
 * {@code Unity.Mathematics.Random}, which is xorshift32. A {@code uint} is a {@code long} from 0 to 2<sup>32</sup> - 1.
 * Every range excludes its upper end, and a range with equal ends gives that value and still draws.
 *
 * <p>The host's type is a struct, which C# copies on every assignment: call {@link #copy} in those places.
 *
 * <p>The engine is from G. Marsaglia, "Xorshift RNGs", Journal of Statistical Software 8(14), 2003.
 */
public final class UnityMathematicsRandom {
    private static final String HOST = "unity-mathematics";

    private Rng rng;

    /**
     * The word that the next call uses. The host returns its state and then steps, so {@code rng} is one word ahead.
     */
    private long state;

    private UnityMathematicsRandom(long state) {
        setState(state);
    }

    /**
     * {@return the generator that {@code new Random(seed)} creates} Neighbouring seeds give nearly equal first values;
     * {@link #createFromIndex} avoids that.
     *
     * @param seed the seed, from 1 to 2<sup>32</sup> - 1
     * @throws IllegalArgumentException if {@code seed} is out of range
     */
    public static UnityMathematicsRandom of(long seed) {
        UnityMathematicsRandom random = new UnityMathematicsRandom(checkSeed("seed", seed));
        random.nextWord();
        return random;
    }

    /**
     * {@return the generator that {@code Random.CreateFromIndex(index)} creates}
     *
     * @param index the number that is hashed into a seed, from 0 to 2<sup>32</sup> - 2
     * @throws IllegalArgumentException if {@code index} is out of range
     */
    public static UnityMathematicsRandom createFromIndex(long index) {
        return of(seedForIndex(index));
    }

    /**
     * {@return the seed that {@link #createFromIndex} uses} It is the hash of {@code index + 62} by a 32-bit function
     * from T. Wang, "Integer Hash Function", 1997.
     *
     * @param index the number to hash, from 0 to 2<sup>32</sup> - 2
     * @throws IllegalArgumentException if {@code index} is out of range
     */
    public static long seedForIndex(long index) {
        if (index < 0 || index >= HostChecks.MAX_UINT32) {
            throw new IllegalArgumentException(
                    "index must be from 0 to " + (HostChecks.MAX_UINT32 - 1) + ", not " + index);
        }
        int n = (int) index + 62;
        int hash = (n ^ 61 ^ (n >>> 16)) * 9;
        hash = (hash ^ (hash >>> 4)) * 0x27d4eb2d;
        return Integer.toUnsignedLong(hash ^ (hash >>> 15));
    }

    /**
     * Reseeds the generator, as {@code InitState(seed)} does.
     *
     * @param seed the seed, from 1 to 2<sup>32</sup> - 1
     * @throws IllegalArgumentException if {@code seed} is out of range
     */
    public void initState(long seed) {
        setState(checkSeed("seed", seed));
        nextWord();
    }

    /**
     * Draws a boolean, as {@code NextBool()} does.
     *
     * @return whether the lowest bit of the next word is set
     */
    public boolean nextBool() {
        return (nextWord() & 1) == 1;
    }

    /**
     * Draws an integer, as {@code NextInt()} does.
     *
     * @return any {@code int} except {@link Integer#MIN_VALUE}
     */
    public int nextInt() {
        return (int) nextWord() ^ Integer.MIN_VALUE;
    }

    /**
     * Draws an integer, as {@code NextInt(max)} does.
     *
     * @param max the upper bound, exclusive
     * @return an integer from 0 to {@code max - 1}, or 0 if {@code max} is 0
     * @throws IllegalArgumentException if {@code max} is negative
     */
    public int nextInt(int max) {
        return nextInt(0, max);
    }

    /**
     * Draws an integer, as {@code NextInt(min, max)} does.
     *
     * @param min the lower bound, inclusive
     * @param max the upper bound, exclusive
     * @return an integer from {@code min} to {@code max - 1}, or {@code min} if the bounds are equal
     * @throws IllegalArgumentException if {@code min > max}
     */
    public int nextInt(int min, int max) {
        return (int) between(min, max);
    }

    /**
     * Draws an unsigned integer, as {@code NextUInt()} does.
     *
     * @return a value from 0 to 2<sup>32</sup> - 2
     */
    public long nextUInt() {
        return nextWord() - 1;
    }

    /**
     * Draws an unsigned integer, as {@code NextUInt(max)} does.
     *
     * @param max the upper bound, exclusive
     * @return an integer from 0 to {@code max - 1}, or 0 if {@code max} is 0
     * @throws IllegalArgumentException unless {@code max} is from 0 to 2<sup>32</sup> - 1
     */
    public long nextUInt(long max) {
        return nextUInt(0, max);
    }

    /**
     * Draws an unsigned integer, as {@code NextUInt(min, max)} does.
     *
     * @param min the lower bound, inclusive
     * @param max the upper bound, exclusive
     * @return an integer from {@code min} to {@code max - 1}, or {@code min} if the bounds are equal
     * @throws IllegalArgumentException if {@code min > max}, or a bound is not from 0 to 2<sup>32</sup> - 1
     */
    public long nextUInt(long min, long max) {
        return between(HostChecks.uint32("min", min), HostChecks.uint32("max", max));
    }

    /**
     * Draws a fraction, as {@code NextFloat()} does.
     *
     * @return a uniform value in [0, 1), with 23 random bits
     */
    public float nextFloat() {
        return (nextWord() >>> 9) * 0x1p-23f;
    }

    /**
     * Draws a value between 0 and a bound, as {@code NextFloat(max)} does.
     *
     * @param max the upper bound, exclusive
     * @return {@code nextFloat() * max}
     */
    public float nextFloat(float max) {
        return nextFloat() * max;
    }

    /**
     * Draws a value between two bounds, as {@code NextFloat(min, max)} does.
     *
     * @param min the lower bound, inclusive
     * @param max the upper bound, which only rounding can reach
     * @return {@code nextFloat() * (max - min) + min}
     */
    public float nextFloat(float min, float max) {
        return nextFloat() * (max - min) + min;
    }

    /**
     * Draws a fraction from two words, as {@code NextDouble()} does.
     *
     * @return a uniform value in [0, 1), a multiple of 2<sup>-52</sup>
     */
    public double nextDouble() {
        return ((nextWord() << 20) ^ nextWord()) * 0x1p-52;
    }

    /**
     * Draws a value between 0 and a bound, as {@code NextDouble(max)} does.
     *
     * @param max the upper bound, exclusive
     * @return {@code nextDouble() * max}
     */
    public double nextDouble(double max) {
        return nextDouble() * max;
    }

    /**
     * Draws a value between two bounds, as {@code NextDouble(min, max)} does.
     *
     * @param min the lower bound, inclusive
     * @param max the upper bound, which only rounding can reach
     * @return {@code nextDouble() * (max - min) + min}
     */
    public double nextDouble(double min, double max) {
        return nextDouble() * (max - min) + min;
    }

    /** {@return the field {@code state}, from 1 to 2<sup>32</sup> - 1} */
    public long state() {
        return state;
    }

    /**
     * Moves the generator to a position, as assigning the field {@code state} does.
     *
     * @param state the state, from 1 to 2<sup>32</sup> - 1
     * @throws IllegalArgumentException if {@code state} is out of range
     */
    public void setState(long state) {
        this.rng = Rng.ofSeed(Algorithm.XORSHIFT32, checkSeed("state", state));
        this.state = state;
    }

    /** {@return an independent generator at the same position} */
    public UnityMathematicsRandom copy() {
        return new UnityMathematicsRandom(state);
    }

    /** {@return the position, as bytes for {@link #restore}} */
    public byte[] save() {
        return HostStateFormat.write(HOST).number(state).finish();
    }

    /**
     * {@return a generator at the position that {@link #save} recorded}
     *
     * @param saved the bytes from {@code save()}, of this release or an earlier one
     * @throws IllegalArgumentException if the bytes are damaged, were saved by another class, or have a newer format
     */
    public static UnityMathematicsRandom restore(byte[] saved) {
        return HostStateFormat.read(saved, HOST, in -> new UnityMathematicsRandom(in.number()));
    }

    private long between(long min, long max) {
        HostChecks.ordered(min, max);
        return min + ((nextWord() * (max - min)) >>> 32);
    }

    private long nextWord() {
        long word = state;
        state = rng.nextWord();
        return word;
    }

    private static long checkSeed(String name, long value) {
        if (value < 1 || value > HostChecks.MAX_UINT32) {
            throw new IllegalArgumentException(name + " must be from 1 to " + HostChecks.MAX_UINT32 + ", not " + value);
        }
        return value;
    }
}
