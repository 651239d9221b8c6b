package dev.ransu.internal.host;

import dev.ransu.Backend;
import dev.ransu.Threads;
import dev.ransu.internal.BackendSetting;
import dev.ransu.internal.bits.Format;
import dev.ransu.internal.engine.Engine;
import dev.ransu.internal.engine.Generator64;
import dev.ransu.internal.engine.HighHalves;
import dev.ransu.internal.engine.L32X64Mix;
import dev.ransu.internal.engine.L64X128Mix;
import dev.ransu.internal.engine.Lcg48;
import dev.ransu.internal.engine.Splittable32;
import dev.ransu.internal.engine.Splittable64;
import dev.ransu.internal.engine.WordPairs;
import dev.ransu.internal.engine.WordPairs.Join;
import dev.ransu.internal.engine.Xoroshiro128;
import dev.ransu.internal.engine.Xoshiro256;
import dev.ransu.internal.engine.fill.EngineKernels;
import dev.ransu.internal.stream.BitStream;
import dev.ransu.internal.stream.SegmentFill;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Fills and skips for the JDK's generators, on a state that the caller keeps. The JDK does not split words as an
 * {@code Rng} does, so a generator's ints, longs and doubles are each the words of an engine of their own, and the three
 * engines share the state.
 */
public enum JdkAlgorithm {
    RANDOM,
    SPLITTABLE_RANDOM,
    L64X128_MIX,
    L32X64_MIX,
    XOSHIRO256_PLUS_PLUS,
    XOROSHIRO128_PLUS_PLUS;

    private record Views(EngineKernels ints, EngineKernels longs, EngineKernels doubles) {
        static Views of(Engine ints, Engine longs) {
            EngineKernels wide = new EngineKernels(longs);
            return new Views(new EngineKernels(ints), wide, wide);
        }

        static <E extends Engine & Generator64> Views of(E longs) {
            return of(new HighHalves(longs), longs);
        }
    }

    // Made at first use, which single draws never are. Racing threads make equivalent ones.
    @SuppressWarnings("ImmutableEnumChecker")
    private @Nullable Views views;

    /**
     * Fills a segment as {@code Rng.fill} does, and advances the state unless that fails.
     *
     * @param threads null for the calling thread alone
     * @param backend an available backend, or null for the default
     */
    public void fill(
            long[] state, MemorySegment out, ValueLayout layout, @Nullable Threads threads, @Nullable Backend backend) {
        BitStream stream = BitStream.of(kernelsFor(layout), state, backend != null ? backend : BackendSetting.named());
        if (threads == null) {
            SegmentFill.checkAndFill(stream, out, layout);
        } else {
            SegmentFill.checkAndFill(stream, out, layout, threads);
        }
        System.arraycopy(stream.position().state(), 0, state, 0, state.length);
    }

    /** Advances the state as this many calls of {@code nextInt()} would. */
    public void skip(long[] state, BigInteger steps) {
        views().ints.engine().jump(state, steps);
    }

    /** Whether a generator could have this state. */
    public boolean canBeIn(long[] state) {
        if (state.length != views().ints.engine().stateLongs()) {
            return false;
        }
        return switch (this) {
            case RANDOM -> (state[0] & ~Lcg48.MASK) == 0;
            case SPLITTABLE_RANDOM -> isOdd(state[1]);
            case L64X128_MIX -> (state[0] | state[1]) != 0 && isOdd(state[3]);
            case L32X64_MIX -> state[0] != 0 && (state[1] | state[2]) >>> 32 == 0 && isOdd(state[2]);
            case XOSHIRO256_PLUS_PLUS, XOROSHIRO128_PLUS_PLUS ->
                Arrays.stream(state).anyMatch(word -> word != 0);
        };
    }

    private static boolean isOdd(long increment) {
        return (increment & 1) != 0;
    }

    EngineKernels kernelsFor(ValueLayout layout) {
        return switch (Format.of(layout)) {
            case INT, FLOAT -> views().ints;
            case LONG -> views().longs;
            case DOUBLE -> views().doubles;
        };
    }

    private Views views() {
        Views known = views;
        if (known == null) {
            views = known = makeViews();
        }
        return known;
    }

    private Views makeViews() {
        return switch (this) {
            case RANDOM -> {
                Engine ints = new Lcg48();
                yield new Views(
                        new EngineKernels(ints),
                        new EngineKernels(new WordPairs(ints, Join.SUM)),
                        new EngineKernels(new WordPairs(ints, Join.FRACTION)));
            }
            case SPLITTABLE_RANDOM -> Views.of(new Splittable32(), new Splittable64());
            case L64X128_MIX -> Views.of(new L64X128Mix());
            case L32X64_MIX -> {
                Engine ints = new L32X64Mix();
                yield Views.of(ints, new WordPairs(ints, Join.XOR));
            }
            case XOSHIRO256_PLUS_PLUS -> Views.of(Xoshiro256.plusPlus());
            case XOROSHIRO128_PLUS_PLUS -> Views.of(Xoroshiro128.plusPlus());
        };
    }
}
