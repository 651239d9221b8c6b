package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Rng;

/**
 * {@code Unity.Mathematics.Random}, which is xorshift32. A {@code uint} is a {@code long} from 0 to 2<sup>32</sup> - 1.
 * Every range excludes its upper end, and a range with equal ends gives that value and still draws.
 *
 * <p>The host's type is a struct, which C# copies on every assignment: call {@link #copy} in those places.
 */
public final class UnityMathematicsRandom {
    private static final String HOST = "unity-mathematics";

    private Rng rng;

    /** The word that the next call uses. The host hands out its state and then steps, so the engine is one ahead. */
    private long state;

    private UnityMathematicsRandom(long state) {
        setState(state);
    }

    /**
     * {@code new Random(seed)}. Neighbouring seeds give nearly equal first values; {@link #createFromIndex} does not.
     *
     * @param seed from 1 to 2<sup>32</sup> - 1
     */
    public static UnityMathematicsRandom of(long seed) {
        UnityMathematicsRandom random = new UnityMathematicsRandom(checkSeed("seed", seed));
        random.nextWord();
        return random;
    }

    /**
     * {@code Random.CreateFromIndex(index)}.
     *
     * @param index from 0 to 2<sup>32</sup> - 2
     */
    public static UnityMathematicsRandom createFromIndex(long index) {
        return of(seedForIndex(index));
    }

    /** Returns the seed that {@link #createFromIndex} uses: Thomas Wang's 32-bit hash of {@code index + 62}. */
    public static long seedForIndex(long index) {
        if (index < 0 || index >= HostChecks.MAX_UINT32) {
            throw new IllegalArgumentException("index must be from 0 to " + (HostChecks.MAX_UINT32 - 1) + ", not " + index);
        }
        int n = (int) index + 62;
        int hash = (n ^ 61 ^ (n >>> 16)) * 9;
        hash = (hash ^ (hash >>> 4)) * 0x27d4eb2d;
        return Integer.toUnsignedLong(hash ^ (hash >>> 15));
    }

    /** {@code InitState(seed)}, for a seed from 1 to 2<sup>32</sup> - 1. */
    public void initState(long seed) {
        setState(checkSeed("seed", seed));
        nextWord();
    }

    /** {@code NextBool()}. */
    public boolean nextBool() {
        return (nextWord() & 1) == 1;
    }

    /** {@code NextInt()}: any {@code int} but the smallest. */
    public int nextInt() {
        return (int) nextWord() ^ Integer.MIN_VALUE;
    }

    /** {@code NextInt(max)}, for {@code max >= 0}. */
    public int nextInt(int max) {
        return nextInt(0, max);
    }

    /** {@code NextInt(min, max)}, for {@code min <= max}. */
    public int nextInt(int min, int max) {
        return (int) between(min, max);
    }

    /** {@code NextUInt()}: any {@code uint} but the largest. */
    public long nextUInt() {
        return nextWord() - 1;
    }

    /** {@code NextUInt(max)}. */
    public long nextUInt(long max) {
        return nextUInt(0, max);
    }

    /** {@code NextUInt(min, max)}, for {@code min <= max}. */
    public long nextUInt(long min, long max) {
        return between(HostChecks.uint32("min", min), HostChecks.uint32("max", max));
    }

    /** {@code NextFloat()}: 23 bits in [0, 1). */
    public float nextFloat() {
        return (nextWord() >>> 9) * 0x1p-23f;
    }

    /** {@code NextFloat(max)}. */
    public float nextFloat(float max) {
        return nextFloat() * max;
    }

    /** {@code NextFloat(min, max)}. */
    public float nextFloat(float min, float max) {
        return nextFloat() * (max - min) + min;
    }

    /** {@code NextDouble()}: 52 bits in [0, 1), from two words. */
    public double nextDouble() {
        return ((nextWord() << 20) ^ nextWord()) * 0x1p-52;
    }

    /** {@code NextDouble(max)}. */
    public double nextDouble(double max) {
        return nextDouble() * max;
    }

    /** {@code NextDouble(min, max)}. */
    public double nextDouble(double min, double max) {
        return nextDouble() * (max - min) + min;
    }

    /** Reads the field {@code state}. */
    public long state() {
        return state;
    }

    /** Assigns the field {@code state}, from 1 to 2<sup>32</sup> - 1. */
    public void setState(long state) {
        this.rng = Rng.ofSeed(Algorithm.XORSHIFT32, checkSeed("state", state));
        this.state = state;
    }

    /** Returns an independent generator at the same position. */
    public UnityMathematicsRandom copy() {
        return new UnityMathematicsRandom(state);
    }

    /** Returns the position as bytes for {@link #restore}. */
    public byte[] save() {
        return HostStateFormat.write(HOST).number(state).finish();
    }

    /** Returns the generator that {@link #save} described; any other bytes are refused. */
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
