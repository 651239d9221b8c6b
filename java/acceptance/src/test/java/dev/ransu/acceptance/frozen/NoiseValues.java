package dev.ransu.acceptance.frozen;

import dev.ransu.Seed;
import dev.ransu.noise.Cellular;
import dev.ransu.noise.Domain;
import dev.ransu.noise.Gradient;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import dev.ransu.noise.Points;
import dev.ransu.noise.ReferencePerlin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Digests of every kind of noise, under each setting and in each dimension. */
final class NoiseValues {
    private static final Seed SEED = Seed.of(1);
    private static final double[] X = coordinates("x");
    private static final double[] Y = coordinates("y");
    private static final double[] Z = coordinates("z");

    private NoiseValues() {}

    /** By the factory's name, and its further argument after a space. */
    static Map<String, Noise> kinds() {
        var kinds = new LinkedHashMap<String, Noise>();
        kinds.put("perlin", Noise.perlin(SEED));
        kinds.put("simplex", Noise.simplex(SEED));
        kinds.put("value", Noise.value(SEED));
        kinds.put("cellular", Noise.cellular(SEED));
        for (Cellular feature : Cellular.values()) {
            kinds.put("cellular " + feature, Noise.cellular(SEED, feature));
        }
        kinds.put("white", Noise.white(SEED));
        return kinds;
    }

    static List<String> digests() {
        var lines = new ArrayList<String>();
        Noise warp = Noise.value(SEED.child("warp")).frequency(0.1);
        kinds().forEach((name, kind) -> {
            add(lines, name, () -> fills(kind));
            add(lines, name + ", 1D", () -> fill(kind, Grid.of(-300, 601)));
            add(lines, name + ", fbm", () -> fills(kind.frequency(0.13).fbm(3)));
            add(
                    lines,
                    name + ", ridged",
                    () -> fills(kind.frequency(0.3, 0.07, 1.1).ridged(2).lacunarity(2.3)));
            add(
                    lines,
                    name + ", billow",
                    () -> fills(kind.frequency(0.2, 0.4).billow(2).gain(0.7)));
            add(lines, name + ", tiled", () -> fills(kind.tile(250, 12.5, 3)));
            add(lines, name + ", warped", () -> fills(kind.warp(warp, 50)));
            add(
                    lines,
                    name + ", gradients",
                    () -> gradients(kind.frequency(0.13).fbm(2)));
        });
        lines.add(Digest.of(
                "reference Perlin",
                IntStream.range(0, X.length)
                        .mapToDouble(i -> ReferencePerlin.at(X[i] % 1000, Y[i] % 1000, Z[i] % 1000))
                        .toArray()));
        return lines;
    }

    /** What a kind cannot do has no line, so that it may learn to. */
    private static void add(List<String> lines, String name, Supplier<Object> values) {
        try {
            lines.add(Digest.of(name, values.get()));
        } catch (UnsupportedOperationException _) {
            // A recorded line that goes missing fails the test.
        }
    }

    private static List<float[]> fills(Noise noise) {
        return List.of(
                fill(noise, Grid.of(-37, -11, 67, 19)),
                fill(noise, Grid.of(30_000_000_000L, -11, 5, 35, 5, 2)),
                fill(noise, Points.of(X, Y)),
                fill(noise, Points.of(X, Y, Z)));
    }

    private static float[] fill(Noise noise, Domain points) {
        float[] values = new float[Math.toIntExact(points.size())];
        noise.fill(values, points);
        return values;
    }

    private static List<float[]> gradients(Noise noise) {
        var slopes = new ArrayList<float[]>();
        for (int i = 0; i < X.length; i++) {
            for (Gradient g : List.of(noise.gradient(X[i], Y[i]), noise.gradient(X[i], Y[i], Z[i]))) {
                slopes.add(new float[] {g.value(), g.dx(), g.dy(), g.dz()});
            }
        }
        return slopes;
    }

    /** Of either sign, and of every size up to 2^40. */
    private static double[] coordinates(String axis) {
        double[] values = SEED.child(axis).rng().doubles(101, -1, 1).toArray();
        Arrays.setAll(values, i -> Math.scalb(values[i], i % 41));
        return values;
    }
}
