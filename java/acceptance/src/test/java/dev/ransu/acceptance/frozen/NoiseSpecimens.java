package dev.ransu.acceptance.frozen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Seed;
import dev.ransu.noise.Axis;
import dev.ransu.noise.Cellular;
import dev.ransu.noise.Metric;
import dev.ransu.noise.Noise;

/**
 * Noises as text. Each file must parse to the noise that the same Java calls make, whose values {@link NoiseValues}
 * holds. A later operator gets a specimen of its own.
 */
final class NoiseSpecimens {
    private static final Seed WORLD = Seed.of(42);

    private static final String BY_HAND = """
            # Every form that toText does not write.
            ransu-noise 1

            world = seed(42)
            sea = -.25  # A named number.
            x = coordinate(x)
            hügel = perlin(world.child("\\"雨\\\\").child(-7)).tile(512).warp(value(3), 4).fbm(3).gain(4E-1)
            cells = cellular(seed:000102030405060708090a0b0c0d0e0f, nearest).metric(euclidean)
            land = 1 - (hügel + -cells) * 2 * x.clamp(sea, 1) - sea
            return land
            """;

    private NoiseSpecimens() {}

    static Specimen written() {
        return specimen("every-operator.noise", everyOperator().toText(), everyOperator());
    }

    static Specimen byHand() {
        Noise hills = Noise.perlin(WORLD.child("\"雨\\").child(-7))
                .fbm(3)
                .gain(0.4)
                .warp(Noise.value(Seed.of(3)), 4)
                .tile(512);
        Noise cells = Noise.cellular(Seed.parse("seed:000102030405060708090a0b0c0d0e0f"));
        Noise product = hills.plus(cells.times(-1))
                .times(2)
                .times(Noise.coordinate(Axis.X).clamp(-0.25, 1));
        return specimen(
                "by-hand.noise", BY_HAND, Noise.constant(1).minus(product).minus(-0.25));
    }

    static Specimen fastNoiseLite() {
        Noise layers = FastNoiseLiteValues.everyWord();
        return specimen("fastnoiselite.noise", layers.toText(), layers);
    }

    /** Has every call that {@code toText} writes for Ransu's own sources, with each of its overloads. */
    static Noise everyOperator() {
        Noise hills = Noise.perlin(WORLD.child(0))
                .frequency(0.02)
                .lacunarity(2.5)
                .gain(0.4)
                .fbm(5);
        Noise peaks = Noise.simplex(WORLD.child(1)).frequency(0.1, 0.2).ridged(3);
        Noise clouds = Noise.value(WORLD.child(2)).frequency(0.1, 0.2, 0.3).billow(2);
        Noise drift = Noise.perlin(WORLD.child(3)).frequency(0.1, 0.2, 0.3, 1e-9);
        Noise tiles = hills.warp(clouds, 12.5)
                .tile(100)
                .plus(drift.tile(100, 60))
                .plus(drift.tile(0, 60, 7.5))
                .plus(drift.tile(1, 2, 3, 4));
        Noise moved = peaks.translate(1, -2)
                .scale(2)
                .translate(1, 2, 3)
                .scale(2, -1)
                .translate(1, 2, 3, 4)
                .scale(1, 2, 3)
                .rotate(30)
                .scale(1, 2, 3, 4)
                .extrude(Axis.W)
                .rotate(Axis.Z, Axis.Y, -45);
        return tiles.minus(moved)
                .times(Noise.white(WORLD.child(4)))
                .min(Noise.coordinate(Axis.X))
                .max(-0.0)
                .abs()
                .clamp(0.1, 7)
                .dividedBy(peaks.sqrt().pow(1.5).plus(2))
                .translate(peaks, Noise.constant(0.1))
                .blend(cells(), hills)
                .select(Noise.constant(3).minus(peaks), clouds, 0.3)
                .spline(new double[] {-1, 0.1, 2}, new double[] {5, -3e20, 0})
                .terrace(0.2, 0.25);
    }

    private static Noise cells() {
        Seed seed = WORLD.child("cells");
        return Noise.cellular(seed, Cellular.SECOND_NEAREST)
                .metric(Metric.MANHATTAN)
                .plus(Noise.cellular(seed, Cellular.EDGE).metric(Metric.CHEBYSHEV))
                .plus(Noise.cellular(seed, Cellular.CELL_VALUE))
                .plus(Noise.cellular(seed, Cellular.BORDER))
                .plus(Noise.cellular(seed, Cellular.CELL_ID))
                .atCellCentre(Noise.cellular(seed).jitter(0.7));
    }

    private static Specimen specimen(String file, String text, Noise noise) {
        return new Specimen(
                file,
                () -> text.getBytes(UTF_8),
                bytes -> assertThat(Noise.parse(new String(bytes, UTF_8))).isEqualTo(noise));
    }
}
