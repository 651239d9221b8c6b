package dev.ransu.cli.noise.texture;

import dev.ransu.noise.Domain;
import dev.ransu.noise.Noise;
import java.util.function.DoubleSupplier;

/** A noise's derivative along one axis. Few slopes are steeper than three times the {@code typical} one. */
public record Slopes(Noise noise, Direction axis, DoubleSupplier typical) implements Surface {
    private static final double STEEP = 3;

    /** The value of {@code --derivative}. */
    public enum Direction {
        X(0),
        Y(1),
        Z(2);

        public final int index;

        Direction(int index) {
            this.index = index;
        }
    }

    /** The slopes of a source with this gain. Each octave adds its frequency, with the weight that it has in the sum. */
    public static Slopes ofSource(Noise source, Direction axis, double gain) {
        return new Slopes(source, axis, () -> {
            double frequencies = 0;
            double weights = 0;
            double weight = 1;
            for (int octave = 0; octave < source.octaves(); octave++, weight *= gain) {
                frequencies += weight * source.frequencies(octave)[axis.index];
                weights += weight;
            }
            return frequencies / weights;
        });
    }

    /** The slopes of a composed noise, which has no octaves to go by. */
    public static Slopes ofGraph(Noise graph, Direction axis, int dimensions) {
        return new Slopes(graph, axis, () -> new Probe(new Values(graph), dimensions).slope(axis.index));
    }

    @Override
    public ShadeRange range() {
        double reach = STEEP * typical.getAsDouble();
        return ShadeRange.around(-reach, reach);
    }

    @Override
    public float[] at(Domain points) {
        int count = Math.toIntExact(points.size());
        float[][] slopes = new float[points.dimension()][count];
        noise.fillGradient(new float[count], slopes, points);
        return slopes[axis.index];
    }
}
