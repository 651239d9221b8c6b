package dev.ransu.internal.sample;

/** The sum of a number of uniforms on [0, 1). */
public final class IrwinHall extends WordDraws<double[]> {
    private final int terms;

    /** Takes a number of terms that the caller has checked. */
    public IrwinHall(int terms) {
        super(Element.DOUBLE, 1, Math.max(1, terms));
        this.terms = terms;
    }

    @Override
    void transform(long[] words, double[] out, int offset, int length) {
        // Each term gives up as many low bits as it takes for the sum to be exact in a long.
        int shift = Math.max(11, 1 + Integer.SIZE - Integer.numberOfLeadingZeros(terms));
        double step = Math.scalb(1.0, shift - Long.SIZE);
        for (int i = 0, next = 0; i < length; i++) {
            long sum = 0;
            for (int end = next + terms; next < end; next++) {
                sum += words[next] >>> shift;
            }
            out[offset + i] = (double) sum * step;
        }
    }
}
