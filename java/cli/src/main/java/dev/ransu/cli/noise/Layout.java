package dev.ransu.cli.noise;

import dev.ransu.cli.noise.texture.Atlas;
import java.util.List;

/**
 * Where the pixels lie, in the file and in the noise.
 *
 * @param sides those of the array that the file holds, x first. A picture stacks a volume's slices
 */
record Layout(Atlas atlas, List<Integer> sides, Space space) {
    boolean isPicture() {
        return sides.size() > 1;
    }

    /** With {@code step} times fewer pixels on each side of every page. */
    Layout thinned(int step) {
        var thin = new Atlas(atlas.pages().thinned(step), atlas.columns());
        return new Layout(thin, List.of(thin.width(), Math.toIntExact(thin.height())), space);
    }
}
