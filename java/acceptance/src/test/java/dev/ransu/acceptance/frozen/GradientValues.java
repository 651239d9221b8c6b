package dev.ransu.acceptance.frozen;

import dev.ransu.Seed;
import dev.ransu.noise.Axis;
import dev.ransu.noise.Cellular;
import dev.ransu.noise.Domain;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Metric;
import dev.ransu.noise.Noise;
import dev.ransu.noise.NormalMap;
import dev.ransu.noise.Points;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Digests of fills of gradients and curls, for each source and through each operator, and of a normal map. */
final class GradientValues {
    private static final Seed SEED = Seed.of(1);

    private GradientValues() {}

    static List<String> digests() {
        var lines = new ArrayList<String>();
        NoiseValues.kinds().forEach((name, kind) -> {
            if (!name.equals("white") && !name.startsWith("cellular CELL_")) {
                lines.add(Digest.of(name, fills(kind.frequency(0.13).fbm(2))));
                lines.add(Digest.of(
                        name + ", ridged and tiled", fills(kind.ridged(2).tile(250, 125, 300))));
            }
        });
        for (Metric metric : Metric.values()) {
            Noise edges = Noise.cellular(SEED, Cellular.EDGE).frequency(0.13);
            lines.add(Digest.of("metric " + metric, fills(edges.metric(metric))));
        }
        compositions().forEach((name, noise) -> lines.add(Digest.of(name, fills(noise))));
        lines.add(Digest.of("perlin, 1D", fill(Noise.perlin(SEED).fbm(2), Grid.of(-300, 601))));
        int[] colours = new int[35 * 9];
        NormalMap.of(Noise.perlin(SEED).fbm(4), 60)
                .fill(colours, Grid.of(-37, -11, 35, 9).steps(2, 3));
        lines.add(Digest.of("normal map", colours));
        return lines;
    }

    private static Map<String, Noise> compositions() {
        Noise a = Noise.perlin(SEED).frequency(0.13);
        Noise b = Noise.simplex(SEED).frequency(0.05);
        Noise c = Noise.value(SEED).frequency(0.2);
        var noises = new LinkedHashMap<String, Noise>();
        noises.put("arithmetic", a.times(b).plus(c.times(3)).minus(Noise.coordinate(Axis.Y)));
        noises.put("kinks", a.min(b).max(c.abs().minus(0.5)).clamp(-0.3, 0.3));
        noises.put("masks", a.blend(b, c).select(c, b, 0.2));
        noises.put("spline", a.spline(new double[] {-0.5, 0, 0.4}, new double[] {-3, 1, 2}));
        noises.put("terrace", a.terrace(0.2, 0.4));
        noises.put("moves", a.translate(0.5, 7).scale(1.5, -0.7).rotate(25).extrude(Axis.Z));
        noises.put("warps", a.warp(b, 5).warp(c, 2));
        return noises;
    }

    private static List<float[]> fills(Noise noise) {
        double[] x = SEED.child("x").rng().doubles(101, -1e6, 1e6).toArray();
        double[] y = SEED.child("y").rng().doubles(101, -1e3, 1e3).toArray();
        double[] z = SEED.child("z").rng().doubles(101, -1e9, 1e9).toArray();
        var arrays = new ArrayList<float[]>();
        for (Domain points : List.of(
                Grid.of(-37, -11, 35, 9),
                Grid.of(3_000_000_000L, -11, 5, 19, 3, 2),
                Points.of(x, y),
                Points.of(x, y, z))) {
            arrays.addAll(fill(noise, points));
            float[][] curl = new float[points.dimension()][(int) points.size()];
            noise.fillCurl(curl, points);
            arrays.addAll(List.of(curl));
        }
        return arrays;
    }

    private static List<float[]> fill(Noise noise, Domain points) {
        float[] values = new float[(int) points.size()];
        float[][] slopes = new float[points.dimension()][values.length];
        noise.fillGradient(values, slopes, points);
        var arrays = new ArrayList<>(List.of(slopes));
        arrays.addFirst(values);
        return arrays;
    }
}
