package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Rng;

/** Lua 5.4's {@code math.random}, which is xoshiro256**. Lua 5.3 and LuaJIT use other generators. */
public final class LuaRandom {
    private static final String HOST = "lua";
    private static final int WARM_UP_WORDS = 16;

    private Rng rng;

    private LuaRandom(Rng rng) {
        this.rng = rng;
    }

    /** Returns a generator as it is after {@code math.randomseed(seed)}. */
    public static LuaRandom of(long seed) {
        return of(seed, 0);
    }

    /** Returns a generator as it is after {@code math.randomseed(x, y)}. */
    public static LuaRandom of(long x, long y) {
        return new LuaRandom(seeded(x, y));
    }

    /** {@code math.randomseed(seed)}. */
    public void randomseed(long seed) {
        randomseed(seed, 0);
    }

    /** {@code math.randomseed(x, y)}. */
    public void randomseed(long x, long y) {
        rng = seeded(x, y);
    }

    /** {@code math.random()}: in [0, 1). */
    public double random() {
        return rng.nextDouble();
    }

    /** {@code math.random(m)}: from 1 to {@code m}, or any integer at all if {@code m} is 0. */
    public long random(long m) {
        return m == 0 ? rng.nextLong() : random(1, m);
    }

    /**
     * {@code math.random(m, n)}: from {@code m} to {@code n}, both included. Equal ends still draw.
     *
     * @throws IllegalArgumentException if {@code m > n}; as in Lua, the failed call uses up one word
     */
    public long random(long m, long n) {
        if (m > n) {
            rng.nextLong();
        }
        HostChecks.ordered(m, n);
        return m + Bounded.masked(rng::nextLong, n - m);
    }

    /** Returns an independent generator at the same position. */
    public LuaRandom copy() {
        return new LuaRandom(rng.copy());
    }

    /** Returns the position as bytes for {@link #restore}. */
    public byte[] save() {
        return HostStateFormat.write(HOST).rng(rng).finish();
    }

    /** Returns the generator that {@link #save} described; any other bytes are refused. */
    public static LuaRandom restore(byte[] saved) {
        return HostStateFormat.read(saved, HOST, in -> new LuaRandom(in.rng(Algorithm.XOSHIRO256_STAR_STAR)));
    }

    private static Rng seeded(long x, long y) {
        Rng rng = Rng.ofState(Algorithm.XOSHIRO256_STAR_STAR, x, 0xff, y, 0);
        rng.skipWords(WARM_UP_WORDS);
        return rng;
    }
}
