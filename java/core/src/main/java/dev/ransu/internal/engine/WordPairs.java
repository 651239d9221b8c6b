package dev.ransu.internal.engine;

import java.math.BigInteger;

/** Two words of a 32-bit engine at a time, joined in one of the ways in which the JDK makes its longs and doubles. */
public final class WordPairs extends DerivedEngine implements Generator64 {
    /** 16 KiB, which stays in the L1 cache between the two passes. */
    private static final int BLOCK_WORDS = 2048;

    /** Each rewrites pairs, whose low half is the first word, in a loop of its own that C2 vectorizes. */
    public enum Join {
        /** The first word times 2^32, plus the second as a signed number. */
        SUM {
            @Override
            void apply(long[] pairs, int from, int to) {
                for (int i = from; i < to; i++) {
                    pairs[i] = Long.rotateLeft(pairs[i], 32) - (pairs[i] >>> 63 << 32);
                }
            }
        },
        /** The same with XOR in place of the sum. */
        XOR {
            @Override
            void apply(long[] pairs, int from, int to) {
                for (int i = from; i < to; i++) {
                    pairs[i] = Long.rotateLeft(pairs[i], 32) ^ -(pairs[i] >>> 63) << 32;
                }
            }
        },
        /** The top 26 bits of the first word, and then the second: the bits of a double. */
        FRACTION {
            @Override
            void apply(long[] pairs, int from, int to) {
                for (int i = from; i < to; i++) {
                    pairs[i] = pairs[i] >>> 6 << 38 | pairs[i] >>> 32 << 6;
                }
            }
        };

        abstract void apply(long[] pairs, int from, int to);
    }

    private final Join join;
    private final Generator64 definition;

    public WordPairs(Engine source, Join join) {
        super(join + " pairs", source, 64);
        this.join = join;
        definition = from((state, out, at, count) -> {
            for (int i = at; i < at + count; i++) {
                out[i] = source.nextWord(state) | source.nextWord(state) << 32;
            }
        });
    }

    /** This engine, on a kernel for the source's words in pairs. */
    public Generator64 from(Generator64 pairs) {
        return (state, out, at, count) -> {
            for (int end = at + count, n; at < end; at += n) {
                n = Math.min(end - at, BLOCK_WORDS);
                pairs.generate(state, out, at, n);
                join.apply(out, at, at + n);
            }
        };
    }

    @Override
    public void generate(long[] state, long[] out, int at, int count) {
        definition.generate(state, out, at, count);
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        source.jump(state, words.shiftLeft(1));
    }
}
