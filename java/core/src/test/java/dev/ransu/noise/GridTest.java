package dev.ransu.noise;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GridTest {
    @Test
    void aGridTellsItsOriginAndSides() {
        assertThat(Grid.of(1, -2, 3, 4, 5, 6))
                .extracting(Grid::x, Grid::y, Grid::z, Grid::width, Grid::height, Grid::depth, Grid::dimension)
                .containsExactly(1L, -2L, 3L, 4, 5, 6, 3);
        assertThat(Grid.of(7, 8))
                .extracting(Grid::x, Grid::y, Grid::z, Grid::width, Grid::height, Grid::depth, Grid::dimension)
                .containsExactly(7L, 0L, 0L, 8, 1, 1, 1);
    }

    @Test
    void gridsOfTheSamePointsAreEqual() {
        assertThat(Grid.of(640, -128, 64, 32))
                .isEqualTo(Grid.of(640, -128, 64, 32))
                .hasSameHashCodeAs(Grid.of(640, -128, 64, 32))
                .isNotEqualTo(Grid.of(640, -128, 32, 64))
                .isNotEqualTo(Grid.of(640, -128, 0, 64, 32, 1))
                .hasToString("Grid[640, -128, 64, 32]");
    }
}
