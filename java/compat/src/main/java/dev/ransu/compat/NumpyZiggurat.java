package dev.ransu.compat;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLConnection;
import java.util.List;
import java.util.Objects;

/**
 * The 256-layer normal ziggurat of NumPy's {@code Generator}. Its table must equal NumPy's bit for bit, so it is read
 * from a resource rather than computed.
 *
 * <p>The method is from G. Marsaglia and W. W. Tsang, "The Ziggurat Method for Generating Random Variables", Journal of
 * Statistical Software 5(8), 2000.
 */
final class NumpyZiggurat {
    private static final double TAIL_START = 3.654152885361009;
    private static final double INVERSE_TAIL_START = 0.2736612373297583;

    /** A magnitude below {@code inside} lies wholly under the curve. */
    private record Layer(long inside, double width, double density) {}

    private static final List<Layer> LAYERS = readLayers();

    private NumpyZiggurat() {}

    static double next(NumpyBits bits) {
        while (true) {
            long word = bits.next64();
            int index = (int) word & 0xff;
            Layer layer = LAYERS.get(index);
            long magnitude = (word >>> 9) & ((1L << 52) - 1);
            double z = signed(magnitude * layer.width, word);
            if (magnitude < layer.inside) {
                return z;
            }
            if (index == 0) {
                return signed(tail(bits), magnitude);
            }
            double height = (LAYERS.get(index - 1).density - layer.density) * bits.rng.nextDouble() + layer.density;
            if (height < StrictMath.exp(-0.5 * z * z)) {
                return z;
            }
        }
    }

    /** Takes the sign from bit 8. */
    private static double signed(double value, long bits) {
        return (bits & 0x100) == 0 ? value : -value;
    }

    private static double tail(NumpyBits bits) {
        while (true) {
            double x = -INVERSE_TAIL_START * StrictMath.log1p(-bits.rng.nextDouble());
            double y = -StrictMath.log1p(-bits.rng.nextDouble());
            if (y + y > x * x) {
                return TAIL_START + x;
            }
        }
    }

    private static List<Layer> readLayers() {
        try (InputStream in = openTable()) {
            return new String(in.readAllBytes(), US_ASCII)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(" ", 3))
                    .map(row ->
                            new Layer(Long.parseLong(row[0]), Double.parseDouble(row[1]), Double.parseDouble(row[2])))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static InputStream openTable() throws IOException {
        URLConnection connection = Objects.requireNonNull(NumpyZiggurat.class.getResource("numpy-ziggurat.txt"))
                .openConnection();
        connection.setUseCaches(false); // the JVM shares a cached jar, so other code may close it while we read
        return connection.getInputStream();
    }
}
