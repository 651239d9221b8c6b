package dev.ransu.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PicturesTest {
    @Test
    void randuShowsFifteenStripesAndAGoodEngineNone() {
        assertThat(stripes(Lattice.of(Rng.ofSeed(Algorithm.RANDU, 1), 3).picture("RANDU", 20_000)))
                .isEqualTo(15);
        assertThat(stripes(
                        Tuples.of(Rng.ofSeed(Algorithm.MT19937, 1), 3, 20_000).picture("MT")))
                .isOne();
    }

    /** Counts the bands of columns that hold points, where ten empty columns make a gap. */
    private static int stripes(BufferedImage image) {
        int[] inked = IntStream.range(0, image.getWidth())
                .filter(x -> IntStream.range(0, image.getHeight())
                        .mapToObj(y -> new Color(image.getRGB(x, y)))
                        .anyMatch(colour -> colour.getBlue() > colour.getRed() + 10))
                .toArray();
        return 1
                + (int) IntStream.range(1, inked.length)
                        .filter(i -> inked[i] - inked[i - 1] > 10)
                        .count();
    }

    @Test
    void theFramedBitmapIsScaledByAWholeNumber() {
        // Any other scale would add stripes of its own. Even seeds give black here, and odd ones white.
        BufferedImage picture =
                Reseeding.of(seed -> () -> -(seed & 1), 0, 128 * 128, 1).picture("columns", 10);

        StringBuilder row = new StringBuilder();
        for (int x = 0; x < picture.getWidth(); x++) {
            row.append(picture.getRGB(x, 150) == Color.BLACK.getRGB() ? '#' : '.');
        }
        assertThat(row).contains("##..".repeat(64));
    }

    @Test
    void onlyPairsAndTriplesHaveAPicture() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tuples.of(new Random(1), 4, 10).picture(""))
                .withMessageContaining("pairs and triples");
    }
}
