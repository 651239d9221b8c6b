package dev.ransu.compat;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLConnection;
import java.util.List;
import java.util.Objects;

/**
 * The 256 layers of one of NumPy's ziggurats. They must equal NumPy's bit for bit, so they are read from a resource
 * rather than computed.
 *
 * <p>The method is from G. Marsaglia and W. W. Tsang, "The Ziggurat Method for Generating Random Variables", Journal of
 * Statistical Software 5(8), 2000.
 */
final class ZigguratLayers {
    static final int COUNT = 256;

    /** A magnitude below this lies wholly under the curve. */
    final long[] inside = new long[COUNT];

    /** Turns a magnitude into a value. */
    final double[] width = new double[COUNT];

    private final double[] density = new double[COUNT];

    ZigguratLayers(String resource) {
        List<String> rows = read(resource);
        for (int i = 0; i < COUNT; i++) {
            String[] row = rows.get(i).split(" ", 3);
            inside[i] = Long.parseLong(row[0]);
            width[i] = Double.parseDouble(row[1]);
            density[i] = Double.parseDouble(row[2]);
        }
    }

    /** The height at a fraction of the way up a layer other than the base. */
    double height(int layer, double fraction) {
        return (density[layer - 1] - density[layer]) * fraction + density[layer];
    }

    private static List<String> read(String resource) {
        try (InputStream in = open(resource)) {
            return new String(in.readAllBytes(), US_ASCII)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static InputStream open(String resource) throws IOException {
        URLConnection connection = Objects.requireNonNull(ZigguratLayers.class.getResource(resource))
                .openConnection();
        connection.setUseCaches(false); // the JVM shares a cached jar, so other code may close it while we read
        return connection.getInputStream();
    }
}
