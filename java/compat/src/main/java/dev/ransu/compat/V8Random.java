package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.internal.seed.Mixers;
import java.util.Arrays;
import java.util.List;

/**
 * {@code Math.random} of V8, and so of Node.js, Deno and Chrome, when started with {@code --random-seed}. V8 generates
 * 64 values of xorshift128+ at a time. Their order, and the formula that turns them into doubles, depend on its
 * version.
 *
 * <p>The engine is from S. Vigna, "Further Scramblings of Marsaglia's Xorshift Generators", Journal of Computational
 * and Applied Mathematics 315, 2017.
 */
public final class V8Random {
    private static final String HOST = "v8";
    private static final int BLOCK = 64;

    /** In the order of their numbers in a saved state, from 1. */
    private static final List<V8Formula> FORMULAS = List.of(V8Formula.values());

    private final V8Formula formula;
    private final Rng rng;

    /** The engine's second state word, which the next step moves into the first. */
    private long state1;

    /**
     * The current block, as multiples of 2^-53. The first {@code remaining} values are unused, and are taken from the
     * end.
     */
    private final long[] block;

    private int remaining;

    private V8Random(V8Formula formula, Rng rng, long state1, long[] pending) {
        this.formula = formula;
        this.rng = rng;
        this.state1 = state1;
        this.block = Arrays.copyOf(pending, BLOCK);
        this.remaining = pending.length;
    }

    /**
     * {@return {@code Math.random} as a script finds it under {@code --random-seed=seed}}
     *
     * @param version V8's own version, not that of Node.js: {@code "12.4"}, or all of {@code process.versions.v8}
     * @param seed any value but 0, which tells V8 to seed itself
     * @throws IllegalArgumentException if {@code seed} is 0, or the version is not a release of 7.4 to 14.3 or of 14.5
     *     to 16.0
     */
    public static V8Random of(String version, int seed) {
        V8Formula formula = V8Formula.of(version);
        if (seed == 0) {
            throw new IllegalArgumentException("seed 0 leaves V8 unseeded, so there is no stream to replay");
        }
        long state1 = Mixers.murmur64(~(long) seed);
        Rng rng = Rng.ofState(Algorithm.XORSHIFT128_PLUS, Mixers.murmur64(seed), state1);
        return new V8Random(formula, rng, state1, new long[0]);
    }

    /**
     * Draws a fraction, as {@code Math.random()} does.
     *
     * @return a uniform value in [0, 1), with 52 random bits up to V8 13.4 and 53 in later versions
     */
    public double random() {
        if (remaining == 0) {
            refill();
        }
        return block[--remaining] * 0x1p-53;
    }

    /** {@return an independent generator at the same position} */
    public V8Random copy() {
        return new V8Random(formula, rng.copy(), state1, pending());
    }

    /** {@return the formula in use, the position and the rest of the block, as bytes for {@link #restore}} */
    public byte[] save() {
        return HostStateFormat.write(HOST, formula == V8Formula.SUM_IN_ORDER ? 2 : 1)
                .number(FORMULAS.indexOf(formula) + 1)
                .rng(rng)
                .number(state1)
                .numbers(pending())
                .finish();
    }

    /**
     * {@return a generator at the position that {@link #save} recorded}
     *
     * @param saved the bytes from {@code save()}, of this release or an earlier one
     * @throws IllegalArgumentException if the bytes are damaged, were saved by another class, or have a newer format
     */
    public static V8Random restore(byte[] saved) {
        return HostStateFormat.read(
                saved,
                HOST,
                in -> new V8Random(
                        FORMULAS.get((int) in.number(1, FORMULAS.size()) - 1),
                        in.rng(Algorithm.XORSHIFT128_PLUS),
                        in.number(),
                        in.numbers(BLOCK)));
    }

    private long[] pending() {
        return Arrays.copyOf(block, remaining);
    }

    private void refill() {
        rng.fill(block);
        for (int i = 0; i < BLOCK; i++) {
            // The engine's output is the sum of its two state words, and the first is the previous second.
            long sum = block[i];
            long state0 = state1;
            state1 = sum - state0;
            block[i] = formula.value(state0, sum);
        }
        if (formula == V8Formula.SUM_IN_ORDER) {
            reverse(block);
        }
        remaining = BLOCK;
    }

    private static void reverse(long[] values) {
        for (int i = 0, j = values.length - 1; i < j; i++, j--) {
            long first = values[i];
            values[i] = values[j];
            values[j] = first;
        }
    }
}
