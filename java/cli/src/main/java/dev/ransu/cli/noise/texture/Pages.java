package dev.ransu.cli.noise.texture;

import dev.ransu.noise.Domain;
import dev.ransu.noise.Points;

/** Pictures of one size, such as frames, slices or the faces of a cube, and the point that each of their pixels shows. */
public interface Pages {
    int width();

    int height();

    int count();

    default boolean isSphere() {
        return false;
    }

    /** The points of a patch, row by row. For a normal map, it reaches one pixel past the page's edges. */
    Domain pointsOf(Patch patch);

    /** Points that stand for all the others, since limits are on each coordinate alone. */
    Points extremes();

    /** The distance between the points of neighbouring pixels in a row. */
    default double across(int row) {
        return 1;
    }

    /** The same in a column. */
    default double down() {
        return 1;
    }

    /** The same view with {@code step} times fewer pixels on each side, for a preview. */
    Pages thinned(int step);
}
