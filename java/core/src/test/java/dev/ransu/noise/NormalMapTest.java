package dev.ransu.noise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.ransu.Seed;
import org.junit.jupiter.api.Test;

class NormalMapTest {
    private static final NormalMap HILLS = NormalMap.of(Noise.perlin(Seed.of(1)).fbm(4), 60);

    private static int[] colours(NormalMap map, Grid pixels) {
        int[] out = new int[(int) pixels.size()];
        map.fill(out, pixels);
        return out;
    }

    @Test
    void aPlaneLeansAwayFromItsRiseAtAnyStep() {
        Noise plane = Noise.coordinate(Axis.X).plus(Noise.coordinate(Axis.Y).times(1.5));
        // (-2, 3, 1) / sqrt(14) is (59.3, 229.7, 161.6) in levels.
        for (Grid pixels :
                new Grid[] {Grid.of(-3, 5, 4, 3), Grid.of(-3, 5, 4, 3).steps(2, 7)}) {
            assertThat(colours(NormalMap.of(plane, 2), pixels)).containsOnly(0xff_3b_e6_a2);
            assertThat(colours(NormalMap.of(plane, 2).greenDown(), pixels)).containsOnly(0xff_3b_19_a2);
            assertThat(colours(NormalMap.of(plane, 0), pixels)).containsOnly(0xff_80_80_ff);
        }
    }

    @Test
    void aCliffTooSteepForFloatsFacesSideways() {
        Noise cliff = Noise.constant(-3e38).select(Noise.constant(3e38), Noise.coordinate(Axis.X), 0);
        assertThat(colours(NormalMap.of(cliff, 1e9), Grid.of(0, 0, 1, 1))).containsOnly(0xff_00_80_80);
        assertThat(colours(NormalMap.of(cliff, 0), Grid.of(0, 0, 1, 1))).containsOnly(0xff_80_80_ff);
    }

    @Test
    void aPixelDependsOnNeitherTheGridNorItsOrder() {
        Grid whole = Grid.of(-100, 7, 300, 260).step(3);
        int[] rows = colours(HILLS, whole);
        int[] columns = colours(HILLS, whole.order(Axis.Y, Axis.X));
        for (int j : new int[] {0, 1, 253, 254, 259}) {
            for (int i : new int[] {0, 1, 253, 254, 299}) {
                int alone =
                        colours(HILLS, Grid.of(-100 + 3L * i, 7 + 3L * j, 1, 1).step(3))[0];
                assertThat(new int[] {rows[j * 300 + i], columns[i * 260 + j]}).containsOnly(alone);
            }
        }
        assertThat(colours(HILLS, Grid.of(0, 0, 0, Integer.MAX_VALUE))).isEmpty();
    }

    @Test
    void refusesBeforeItWrites() {
        int[] out = new int[600];
        assertThatIndexOutOfBoundsException().isThrownBy(() -> HILLS.fill(out, Grid.of(0, 0, 601, 1)));
        assertThatExceptionOfType(UnsupportedOperationException.class).isThrownBy(() -> HILLS.fill(out, Grid.of(0, 9)));
        assertThatIllegalArgumentException().isThrownBy(() -> HILLS.fill(out, Grid.of((1L << 46) - 599, 0, 600, 1)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HILLS.fill(out, Grid.of(-5, 0, 1, 1).step(Long.MAX_VALUE)));
        assertThat(out).containsOnly(0);
        for (double strength : new double[] {-1, 2e9, Double.NaN}) {
            assertThatIllegalArgumentException().isThrownBy(() -> NormalMap.of(Noise.constant(0), strength));
        }
    }
}
