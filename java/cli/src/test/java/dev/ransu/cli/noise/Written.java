package dev.ransu.cli.noise;

import dev.ransu.cli.Cli;
import java.nio.FloatBuffer;
import java.util.stream.IntStream;

/** The floats that {@code ransu noise} writes, as a picture of some width. */
@SuppressWarnings("ArrayRecordComponent")
record Written(float[] values, int width) {
    static Written array(String options, Object... more) {
        FloatBuffer written =
                Cli.line("noise --format raw " + options, more).buffer().asFloatBuffer();
        float[] values = new float[written.remaining()];
        written.get(values);
        return new Written(values, values.length);
    }

    static Written picture(int width, String options, Object... more) {
        return new Written(array(options, more).values, width);
    }

    float at(int x, int y) {
        return values[y * width + x];
    }

    Written crop(int left, int top, int columns, int rows) {
        float[] part = new float[columns * rows];
        for (int y = 0; y < rows; y++) {
            System.arraycopy(values, (top + y) * width + left, part, y * columns, columns);
        }
        return new Written(part, columns);
    }

    /** The root mean square of the differences. */
    double distanceTo(Written other) {
        return Math.sqrt(IntStream.range(0, values.length)
                .mapToDouble(i -> Math.pow(values[i] - other.values[i], 2))
                .average()
                .orElseThrow());
    }

    double deviation() {
        double mean = IntStream.range(0, values.length)
                .mapToDouble(i -> values[i])
                .average()
                .orElseThrow();
        return Math.sqrt(Math.pow(distanceTo(new Written(new float[values.length], width)), 2) - mean * mean);
    }
}
