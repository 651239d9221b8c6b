package dev.ransu.compat;

/** The normal ziggurat of NumPy's {@code Generator}. A word holds a layer, a sign and a magnitude, lowest first. */
final class NumpyZiggurat {
    private static final double TAIL_START = 3.654152885361009;
    private static final double INVERSE_TAIL_START = 0.2736612373297583;

    private static final ZigguratLayers LAYERS = new ZigguratLayers("numpy-ziggurat.txt");
    // As constants of their own, the arrays need no range checks.
    private static final long[] INSIDE = LAYERS.inside;
    private static final double[] SIGNED_WIDTH = new double[2 * ZigguratLayers.COUNT];

    static {
        for (int i = 0; i < SIGNED_WIDTH.length; i++) {
            SIGNED_WIDTH[i] = signed(LAYERS.width[layer(i)], i);
        }
    }

    private NumpyZiggurat() {}

    static double next(NumpyWords source) {
        while (true) {
            long word = source.next64();
            double z = value(word);
            if (isInside(word)) {
                return z;
            }
            if (layer(word) == 0) {
                return signed(tail(source), magnitude(word));
            }
            if (LAYERS.height(layer(word), source.nextDouble()) < RoundedMath.exp(-0.5 * z * z)) {
                return z;
            }
        }
    }

    static void fill(NumpyBits bits, double[] out, int from, int to) {
        WordBlock block = new WordBlock(bits, to - from);
        for (int at = from; at < to; ) {
            block.refill(to - at); // every value takes at least one word
            while (block.next < block.end) {
                int count = fillWhileInside(block.words, block.next, block.end, out, at);
                at += count;
                block.next += count;
                if (block.next < block.end) {
                    out[at++] = next(block);
                }
            }
        }
    }

    /** Converts words up to the first that needs more than the quick test, and returns how many. */
    private static int fillWhileInside(long[] words, int from, int to, double[] out, int at) {
        int i = 0;
        for (; i < to - from && isInside(words[from + i]); i++) {
            out[at + i] = value(words[from + i]);
        }
        return i;
    }

    private static int layer(long word) {
        return (int) word & 0xff;
    }

    private static long magnitude(long word) {
        return (word >>> 9) & ((1L << 52) - 1);
    }

    private static boolean isInside(long word) {
        return magnitude(word) < INSIDE[layer(word)];
    }

    private static double value(long word) {
        return magnitude(word) * SIGNED_WIDTH[(int) word & 0x1ff];
    }

    /** Takes the sign from bit 8. */
    private static double signed(double value, long bits) {
        return (bits & 0x100) == 0 ? value : -value;
    }

    private static double tail(NumpyWords source) {
        while (true) {
            double x = -INVERSE_TAIL_START * StrictMath.log1p(-source.nextDouble());
            double y = -StrictMath.log1p(-source.nextDouble());
            if (y + y > x * x) {
                return TAIL_START + x;
            }
        }
    }
}
