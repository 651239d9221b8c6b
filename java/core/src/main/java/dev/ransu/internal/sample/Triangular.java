package dev.ransu.internal.sample;

import dev.ransu.internal.stream.BitStream;

/** The triangular distribution, by inversion. */
public final class Triangular extends WordDraws<double[]> {
    private final double low;
    private final double high;

    /** The probability of a value below the mode. */
    private final double rising;

    /** For the rising side and the falling side: the end, and the factor of the square root. */
    private final double[] sides;

    /** Takes parameters that the caller has checked. */
    public Triangular(double low, double mode, double high) {
        super(Element.DOUBLE);
        this.low = low;
        this.high = high;
        double width = high - low;
        rising = width == 0 ? 0 : (mode - low) / width;
        double falling = width == 0 ? 0 : (high - mode) / width;
        sides = new double[] {low, width * Math.sqrt(rising), high, -width * Math.sqrt(falling)};
    }

    @Override
    public double nextReal(BitStream stream) {
        return draw(stream.nextLong());
    }

    @Override
    void transform(long[] words, double[] out, int offset, int length) {
        for (int i = 0; i < length; i++) {
            out[offset + i] = draw(words[i]);
        }
    }

    private double draw(long word) {
        // All ones past the mode. The side is looked up, as a branch would often be mispredicted.
        long past = ~Double.doubleToRawLongBits(Words.openFraction(word) - rising) >> 63;
        int side = (int) past & 2;
        double value = sides[side] + sides[side + 1] * Math.sqrt(Words.openFraction(word ^ past));
        return value < low ? low : value > high ? high : value;
    }
}
