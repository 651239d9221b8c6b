package dev.ransu.acceptance.frozen;

import dev.ransu.Seed;
import dev.ransu.noise.Axis;
import dev.ransu.noise.Cell;
import dev.ransu.noise.Cellular;
import dev.ransu.noise.Domain;
import dev.ransu.noise.Gradient;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Metric;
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

/** Digests of every kind of noise, under each setting and in each dimension, and of every operator. */
final class NoiseValues {
    private static final Seed SEED = Seed.of(1);
    private static final double[] X = coordinates("x");
    private static final double[] Y = coordinates("y");
    private static final double[] Z = coordinates("z");
    private static final double[] W = coordinates("w");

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

    /** By the method's name, and what sets the case apart after a space. */
    static Map<String, Noise> compositions() {
        Noise a = Noise.perlin(SEED).frequency(0.13);
        Noise b = Noise.simplex(SEED).frequency(0.05);
        Noise c = Noise.value(SEED).frequency(0.2);
        Noise cells = Noise.cellular(SEED).frequency(0.11);
        var noises = new LinkedHashMap<String, Noise>();
        noises.put("constant", Noise.constant(0.1));
        noises.put("coordinate x", Noise.coordinate(Axis.X));
        noises.put("coordinate y", Noise.coordinate(Axis.Y));
        noises.put("plus", a.plus(b).plus(0.1));
        noises.put("minus", a.minus(b).minus(0.1));
        noises.put("times", a.times(b).times(0.1));
        noises.put("min", a.min(b).min(0.1));
        noises.put("max", a.max(b).max(-0.1));
        noises.put("abs", a.abs());
        noises.put("clamp", a.clamp(b.minus(0.2), c.plus(0.2)).clamp(-0.4, 0.3));
        noises.put("blend", a.blend(b, c.times(2)));
        noises.put("dividedBy", a.dividedBy(b.plus(2)).dividedBy(0.3));
        noises.put("sqrt", a.sqrt());
        noises.put("pow", a.pow(2.7));
        noises.put("translate by noises", a.translate(b.times(9), c));
        noises.put("select", a.select(b, c, 0.1));
        noises.put("spline", a.spline(new double[] {-0.5, -0.1, 0, 0.4}, new double[] {-3, 1, 2, 0.1}));
        noises.put("spline of two knots", a.spline(new float[] {-0.3f, 0.4f}, new float[] {5, -1}));
        noises.put("terrace", a.terrace(0.2, 0.4));
        noises.put("terrace without ramps", a.terrace(0.2, 0));
        noises.put("translate", a.translate(0.3, -7, 1e6));
        noises.put("scale", a.scale(1.5, -0.7, 3).scale(0.9));
        noises.put("rotate", a.rotate(25));
        noises.put("atCellCentre", b.atCellCentre(cells));
        noises.put(
                "atCellCentre of warped tiles", b.atCellCentre(cells.warp(c, 3).tile(50, 40, 30)));
        noises.put("reseed", a.plus(b).warp(c, 5).reseed(Seed.of(7)));
        noises.put("warp twice", a.warp(b, 5).warp(c, 2));
        noises.put("warp of a sum", a.plus(b).warp(c.times(b), 5));
        noises.put("warp of white by white", Noise.white(SEED).warp(Noise.white(SEED.child("warp")), 3));
        noises.put("tile of a sum", a.plus(b).warp(c, 5).tile(50, 12.5, 30));
        return noises;
    }

    /** The same, for those that need a third axis. */
    static Map<String, Noise> solids() {
        Noise a = Noise.perlin(SEED).frequency(0.13);
        var noises = new LinkedHashMap<String, Noise>();
        noises.put("coordinate z", Noise.coordinate(Axis.Z));
        noises.put("extrude", a.extrude(Axis.Y).minus(a));
        noises.put("rotate about y", a.rotate(Axis.Z, Axis.X, -100));
        return noises;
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
            add(lines, name + ", 4D", () -> fills4D(kind));
            add(
                    lines,
                    name + ", 4D, fbm",
                    () -> fills4D(kind.frequency(0.3, 0.07, 1.1, 0.2).fbm(2)));
            add(lines, name + ", 4D, tiled", () -> fills4D(kind.tile(250, 12.5, 3, 700)));
            add(lines, name + ", looped", () -> fills3D(kind.tile(0, 0, 700)));
            add(lines, name + ", steps and order", () -> stepsAndOrder(kind));
        });
        addCells(lines);
        compositions().forEach((name, noise) -> lines.add(Digest.of(name, fills(noise))));
        solids().forEach((name, noise) -> lines.add(Digest.of(name, fills3D(noise), fills4D(noise))));
        Noise moved =
                Noise.simplex(SEED).translate(1, 2, 3, 4.5).scale(1, 2, 3, -4).rotate(Axis.X, Axis.W, 10);
        lines.add(Digest.of("moves in 4D", fills4D(moved.warp(warp, 5).times(Noise.coordinate(Axis.W)))));
        lines.add(Digest.of(
                "reference Perlin",
                IntStream.range(0, X.length)
                        .mapToDouble(i -> ReferencePerlin.at(X[i] % 1000, Y[i] % 1000, Z[i] % 1000))
                        .toArray()));
        return lines;
    }

    private static void addCells(List<String> lines) {
        for (Cellular feature : Cellular.values()) {
            Noise noise = Noise.cellular(SEED, feature).frequency(0.13);
            lines.add(Digest.of("cellular " + feature + ", jitter", fills(noise.jitter(0.6))));
            if (feature != Cellular.BORDER) {
                for (Metric metric : List.of(Metric.MANHATTAN, Metric.CHEBYSHEV)) {
                    lines.add(Digest.of("cellular " + feature + ", " + metric, fills(noise.metric(metric))));
                }
            }
        }
        Noise regions = Noise.cellular(SEED).frequency(0.13).jitter(0.8);
        var cells = new ArrayList<List<Object>>();
        for (int i = 0; i < X.length; i++) {
            for (Cell c : List.of(regions.cell(X[i], Y[i]), regions.cell(X[i], Y[i], Z[i]))) {
                cells.add(List.of(c.id(), c.x(), c.y(), c.z(), c.column(), c.row(), c.layer()));
            }
        }
        lines.add(Digest.of("cells", cells));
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

    private static List<float[]> fills3D(Noise noise) {
        return List.of(fill(noise, Grid.of(-37, -11, 695, 19, 3, 7)), fill(noise, Points.of(X, Y, Z)));
    }

    private static List<float[]> fills4D(Noise noise) {
        return List.of(
                fill(noise, Grid.of(-37, 30_000_000_000L, 5, -1, 35, 3, 2, 2)), fill(noise, Points.of(X, Y, Z, W)));
    }

    private static List<float[]> stepsAndOrder(Noise noise) {
        return List.of(
                fill(noise, Grid.of(-370, -11, 35, 5).step(16)),
                fill(noise, Grid.of(-37, -11, 5, 19).order(Axis.Y, Axis.X)),
                fill(noise, Grid.of(-37, -11, 5, 3, 35, 2).steps(4, 8, 50).order(Axis.Y, Axis.Z, Axis.X)));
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
