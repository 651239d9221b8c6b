package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * {@code Math.random} of V8, and so of Node.js and Deno, when started with {@code --random-seed}. V8 steps
 * xorshift128+ 64 times and hands the values out last first. How it turns the state into a double has changed twice.
 */
public final class V8Random {
    private static final String HOST = "v8";
    private static final int BLOCK = 64;

    /** V8's build numbers have two digits or more, which tells its versions from most of those of Node.js. */
    private static final Pattern VERSION = Pattern.compile("(\\d{1,4})\\.(\\d)(?:\\.\\d{2,}.*)?");

    /** 1 up to V8 13.0, 2 from 13.5 to 14.1, 3 from 14.6. */
    private final int generation;

    private final Rng rng;

    /** The engine's second state word, which the next step moves into the first. */
    private long state1;

    /** Values still to hand out, as multiples of 2^-53, of which the first {@code remaining} count. */
    private final long[] block;

    private int remaining;

    private V8Random(int generation, Rng rng, long state1, long[] pending) {
        this.generation = generation;
        this.rng = rng;
        this.state1 = state1;
        this.block = Arrays.copyOf(pending, BLOCK);
        this.remaining = pending.length;
    }

    /**
     * Returns {@code Math.random} as a script finds it under {@code --random-seed=seed}.
     *
     * @param version V8's own version, not that of Node.js: {@code "12.4"}, or all of {@code process.versions.v8}.
     *     Versions before 7.1 are refused. So are 13.1 to 13.4 and 14.2 to 14.5, since the formula changed at an
     *     unverified point in each span. Versions after 14.9 are taken to be like 14.9.
     * @param seed any value but 0, which tells V8 to seed itself
     */
    public static V8Random of(String version, int seed) {
        int generation = generation(version);
        if (seed == 0) {
            throw new IllegalArgumentException("seed 0 leaves V8 unseeded, so there is no stream to replay");
        }
        long state1 = murmurMix(~(long) seed);
        Rng rng = Rng.ofState(Algorithm.XORSHIFT128_PLUS, murmurMix(seed), state1);
        return new V8Random(generation, rng, state1, new long[0]);
    }

    /** {@code Math.random()}: in [0, 1). */
    public double random() {
        if (remaining == 0) {
            refill();
        }
        return block[--remaining] * 0x1p-53;
    }

    /** Returns an independent generator at the same position. */
    public V8Random copy() {
        return new V8Random(generation, rng.copy(), state1, pending());
    }

    /** Returns the formula in use, the position and the rest of the block as bytes for {@link #restore}. */
    public byte[] save() {
        return SavedState.write(HOST)
                .number(generation)
                .rng(rng)
                .number(state1)
                .numbers(pending())
                .finish();
    }

    /** Returns the generator that {@link #save} described; any other bytes are refused. */
    public static V8Random restore(byte[] saved) {
        return SavedState.read(
                saved,
                HOST,
                in -> new V8Random(
                        (int) in.number(1, 3), in.rng(Algorithm.XORSHIFT128_PLUS), in.number(), in.numbers(BLOCK)));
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
            block[i] = switch (generation) {
                case 1 -> (state0 >>> 12) << 1;
                case 2 -> state0 >>> 11;
                default -> sum >>> 11;
            };
        }
        remaining = BLOCK;
    }

    private static int generation(String version) {
        Matcher parts = VERSION.matcher(version);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "'" + version + "' is not a V8 version such as 12.4; `node -p process.versions.v8` prints it");
        }
        int milestone = Integer.parseInt(parts.group(1) + parts.group(2));
        if (milestone < 71) {
            throw new IllegalArgumentException("V8 " + version + " is not supported; the oldest is 7.1");
        }
        if (milestone <= 130) {
            return 1;
        }
        if (milestone < 135) {
            throw unverified(version, "13.0 or 13.5");
        }
        if (milestone <= 141) {
            return 2;
        }
        if (milestone < 146) {
            throw unverified(version, "14.1 or 14.6");
        }
        return 3;
    }

    private static IllegalArgumentException unverified(String version, String neighbours) {
        return new IllegalArgumentException("V8 changed Math.random near version " + version + ", which is unverified:"
                + " pass " + neighbours + ", whichever matches 20 values of your runtime");
    }

    /** The 64-bit finaliser of MurmurHash3. */
    private static long murmurMix(long value) {
        long hash = (value ^ (value >>> 33)) * 0xff51afd7ed558ccdL;
        hash = (hash ^ (hash >>> 33)) * 0xc4ceb9fe1a85ec53L;
        return hash ^ (hash >>> 33);
    }
}
