package dev.ransu.internal.noise.fill;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.internal.noise.CoordinateBlock;
import org.junit.jupiter.api.Test;

class GridBlocksTest {
    @Test
    void theLastBlockEndsAtTheLastPointOfAGridPastTwoToThe31() {
        GridBlocks grid = new GridBlocks(3, 10, 20, 30, 70_001, 50_001, 3);
        CoordinateBlock block = new CoordinateBlock();
        long first = grid.load(grid.blockCount() - 1, block);
        assertThat(first + (block.height() - 1L) * grid.stride + block.width()).isEqualTo(70_001L * 50_001 * 3);
        int column = block.width() - 1;
        int row = block.height() - 1;
        assertThat(new double[] {
                    block.coordinate(0, column, row), block.coordinate(1, column, row), block.coordinate(2, column, row)
                })
                .containsExactly(70_010, 50_020, 32);
    }
}
