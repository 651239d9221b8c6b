package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Rng;

/**
 * Lua 5.4's {@code math.random}, which is xoshiro256**. Lua 5.3 and LuaJIT use other generators.
 *
 * <p>The engine is from D. Blackman and S. Vigna, "Scrambled Linear Pseudorandom Number Generators", ACM Transactions
 * on Mathematical Software 47(4), 2021.
 */
public final class LuaRandom {
    private static final String HOST = "lua";
    private static final int WARM_UP_WORDS = 16;

    private Rng rng;

    private LuaRandom(Rng rng) {
        this.rng = rng;
    }

    /**
     * {@return a generator as it is after {@code math.randomseed(seed)}}
     *
     * @param seed any Lua integer
     */
    public static LuaRandom of(long seed) {
        return of(seed, 0);
    }

    /**
     * {@return a generator as it is after {@code math.randomseed(x, y)}}
     *
     * @param x the first half of the 128-bit seed
     * @param y the second half, which Lua takes as 0 if it is omitted
     */
    public static LuaRandom of(long x, long y) {
        return new LuaRandom(seeded(x, y));
    }

    /**
     * Reseeds the generator, as {@code math.randomseed(seed)} does.
     *
     * @param seed any Lua integer
     */
    public void randomseed(long seed) {
        randomseed(seed, 0);
    }

    /**
     * Reseeds the generator, as {@code math.randomseed(x, y)} does.
     *
     * @param x the first half of the 128-bit seed
     * @param y the second half, which Lua takes as 0 if it is omitted
     */
    public void randomseed(long x, long y) {
        rng = seeded(x, y);
    }

    /**
     * Draws a fraction, as {@code math.random()} does.
     *
     * @return a uniform value in [0, 1), with 53 random bits
     */
    public double random() {
        return rng.nextDouble();
    }

    /**
     * Draws an integer, as {@code math.random(m)} does.
     *
     * @param m the upper bound, inclusive; or 0 for no bounds
     * @return a uniform integer from 1 to {@code m}, or 64 random bits if {@code m} is 0
     * @throws IllegalArgumentException if {@code m} is negative; as in Lua, the failed call consumes one word
     */
    public long random(long m) {
        return m == 0 ? rng.nextLong() : random(1, m);
    }

    /**
     * Draws an integer, as {@code math.random(m, n)} does. Equal bounds still consume a word.
     *
     * @param m the lower bound, inclusive
     * @param n the upper bound, inclusive
     * @return a uniform integer from {@code m} to {@code n}
     * @throws IllegalArgumentException if {@code m > n}; as in Lua, the failed call consumes one word
     */
    public long random(long m, long n) {
        if (m > n) {
            rng.nextLong();
        }
        HostChecks.ordered(m, n);
        return m + Bounded.masked(rng::nextLong, n - m);
    }

    /** {@return an independent generator at the same position} */
    public LuaRandom copy() {
        return new LuaRandom(rng.copy());
    }

    /** {@return the position, as bytes for {@link #restore}} */
    public byte[] save() {
        return HostStateFormat.write(HOST).rng(rng).finish();
    }

    /**
     * {@return a generator at the position that {@link #save} recorded}
     *
     * @param saved the bytes from {@code save()}, of this release or an earlier one
     * @throws IllegalArgumentException if the bytes are damaged, were saved by another class, or have a newer format
     */
    public static LuaRandom restore(byte[] saved) {
        return HostStateFormat.read(saved, HOST, in -> new LuaRandom(in.rng(Algorithm.XOSHIRO256_STAR_STAR)));
    }

    private static Rng seeded(long x, long y) {
        Rng rng = Rng.ofState(Algorithm.XOSHIRO256_STAR_STAR, x, 0xff, y, 0);
        rng.skipWords(WARM_UP_WORDS);
        return rng;
    }
}
