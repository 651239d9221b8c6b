package dev.ransu.compat;

/** The exponential ziggurat of NumPy's {@code Generator}. A word holds three unused bits, a layer and a magnitude. */
final class NumpyExponentialZiggurat {
    private static final double TAIL_START = 7.69711747013105;
    private static final ZigguratLayers LAYERS = new ZigguratLayers("numpy-exponential-ziggurat.txt");

    private NumpyExponentialZiggurat() {}

    static double next(NumpyBits bits) {
        while (true) {
            long word = bits.next64();
            int layer = (int) (word >>> 3) & 0xff;
            long magnitude = word >>> 11;
            double x = magnitude * LAYERS.width[layer];
            if (magnitude < LAYERS.inside[layer]) {
                return x;
            }
            double u = bits.nextDouble();
            if (layer == 0) {
                return TAIL_START - StrictMath.log1p(-u);
            }
            if (LAYERS.height(layer, u) < RoundedMath.exp(-x)) {
                return x;
            }
        }
    }
}
