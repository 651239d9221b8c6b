package dev.ransu.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ransu.compat.FastNoiseLite.DomainWarpType;
import dev.ransu.compat.FastNoiseLite.FractalType;
import dev.ransu.compat.FastNoiseLite.NoiseType;
import dev.ransu.noise.Grid;
import org.junit.jupiter.api.Test;

/** The values are those of the C++ port, called as Godot calls it. reference/godot-noise.jsonl has many more. */
class GodotNoiseTest {
    private static final GodotNoise WARPED = GodotNoise.of(7)
            .noiseType(NoiseType.PERLIN)
            .frequency(0.05f)
            .offset(10, -3, 0.5f)
            .domainWarpEnabled(true)
            .domainWarpType(DomainWarpType.BASIC_GRID);

    @Test
    void hasGodotsDefaults() {
        assertThat(GodotNoise.of(0).getNoise2d(2, 1)).isEqualTo(0.012489143f);
    }

    @Test
    void offsetsAndWarpsInEachDimension() {
        assertThat(WARPED.getNoise1d(12)).isEqualTo(0.03861001f);
        assertThat(WARPED.getNoise2d(12, -3)).isEqualTo(-0.0059276624f);
        assertThat(WARPED.getNoise3d(12, -3, 5)).isEqualTo(-0.09265117f);
    }

    @Test
    void fillsAndComposesWithItsOffsetAndWarp() {
        float[] values = new float[2];
        WARPED.toFastNoiseLite().fill(values, Grid.of(0, 1, 2, 1));
        assertThat(values).containsExactly(0.2833421f, -0.007392143f);
        assertThat(WARPED.toNoise().at(12, -3)).isEqualTo(-0.0059276624f);
    }

    @Test
    void simplexInSpaceRoundsAsInCpp() {
        GodotNoise simplex = GodotNoise.of(0).noiseType(NoiseType.OPEN_SIMPLEX_2);
        assertThat(simplex.getNoise3d(-327, -172, 391)).isEqualTo(0.04465735f);
        assertThat(simplex.toFastNoiseLite().port(FastNoiseLite.Port.JAVA).getNoise(-327, -172, 391))
                .isNotEqualTo(0.04465735f);
    }

    @Test
    void aWarpThatIsOffKeepsItsSettings() {
        GodotNoise off = WARPED.domainWarpEnabled(false);
        GodotNoise other = off.domainWarpAmplitude(1);
        assertThat(off).isNotEqualTo(WARPED).isNotEqualTo(other);
        assertThat(off.toFastNoiseLite()).isEqualTo(other.toFastNoiseLite());
        assertThat(off.domainWarpEnabled(true)).isEqualTo(WARPED).hasSameHashCodeAs(WARPED);
    }

    @Test
    void refusesTheOtherKindOfFractal() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WARPED.fractalType(FractalType.DOMAIN_WARP_INDEPENDENT))
                .withMessageContaining("is for domainWarpFractalType");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WARPED.domainWarpFractalType(FractalType.FBM))
                .withMessageContaining("is for fractalType");
    }
}
