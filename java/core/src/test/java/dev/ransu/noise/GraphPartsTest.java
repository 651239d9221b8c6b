package dev.ransu.noise;

import static dev.ransu.noise.Noises.SEED;
import static dev.ransu.noise.Noises.repeat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** What reaches every source of a graph: {@code reseed}, {@code layers} and {@code cost}. */
class GraphPartsTest {
    private static final Noise PERLIN = Noise.perlin(SEED).fbm(4);
    private static final Noise SIMPLEX = Noise.simplex(SEED.child("other")).fbm(2);

    /** SplittableRandom's first word is SplitMix64's, so a seed moved on by n - 1 steps gives the n-th. */
    @Test
    void reseedingDerivesEachKeyAsTheDefinitionSays() {
        long key = SEED.rng(Algorithm.SPLITMIX64).nextLong();
        long n = Seed.of(7).rng(Algorithm.SPLITMIX64).nextLong();
        long derived = new SplittableRandom(key + (n - 1) * 0x9e3779b97f4a7c15L).nextLong();
        assertThat(PERLIN.reseed(Seed.of(7)).toText()).contains("perlin(key:%016x).fbm(4)".formatted(derived));
    }

    @Test
    void reseedingReachesWarpsAndKeepsWhatSourcesShare() {
        Seed seed = Seed.of(7);
        assertThat(PERLIN.warp(SIMPLEX, 9).tile(64).times(SIMPLEX).reseed(seed))
                .isEqualTo(PERLIN.reseed(seed)
                        .warp(SIMPLEX.reseed(seed), 9)
                        .tile(64)
                        .times(SIMPLEX.reseed(seed)));
        Noise gap = Noise.cellular(SEED, Cellular.SECOND_NEAREST).minus(Noise.cellular(SEED));
        assertThat(gap.reseed(seed).at(3, 4))
                .isEqualTo(Noise.cellular(SEED, Cellular.EDGE).reseed(seed).at(3, 4))
                .isNotEqualTo(gap.at(3, 4));
    }

    @Test
    void aLayerHasTheTileThatReachesIt() {
        Noise noise =
                PERLIN.scale(2, 3).rotate(90).plus(SIMPLEX.extrude(Axis.Y)).tile(10, 20, 30);
        assertThat(noise.layers(3))
                .containsExactlyInAnyOrder(new Layer(PERLIN.tile(40, 30, 30), 3), new Layer(SIMPLEX.tile(10, 30), 2));
        assertThat(PERLIN.tile(8, 9).times(2).warp(SIMPLEX, 1).layers(2))
                .containsExactlyInAnyOrder(new Layer(PERLIN.tile(8, 9), 2), new Layer(SIMPLEX.tile(8, 9), 2));
        assertThat(Noise.constant(1).layers(1)).isEmpty();
    }

    @Test
    void aNodeCostsOnceAtEachPlace() {
        assertThat(PERLIN.cost(2)).isEqualTo(4);
        assertThat(PERLIN.times(PERLIN).cost(2)).isEqualTo(1 + 4);
        assertThat(PERLIN.times(PERLIN.rotate(1)).cost(2)).isEqualTo(2 + 2 * 4);
        assertThat(PERLIN.warp(SIMPLEX, 1).cost(3)).isEqualTo(1 + 4 + 3 * 2);
        assertThat(PERLIN.translate(SIMPLEX, SIMPLEX).cost(3)).isEqualTo(1 + 4 + 2);
        assertThat(repeat(PERLIN, 300, noise -> noise.max(noise)).cost(2)).isEqualTo(300 + 4);
    }

    @Test
    void theCountStopsAtTheLimitOfEvaluations() {
        Noise doubling = repeat(PERLIN, 40, noise -> noise.max(noise.translate(1, 0)));
        assertThatIllegalArgumentException().isThrownBy(() -> doubling.cost(2)).withMessageContaining("200000");
        assertThatThrownBy(() -> SIMPLEX.layers(1)).isInstanceOf(UnsupportedOperationException.class);
    }
}
