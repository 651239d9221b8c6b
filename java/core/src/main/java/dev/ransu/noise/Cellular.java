package dev.ransu.noise;

/** What cellular noise reports of its points, one of which lies anywhere in each cell. Distances are in cells. */
public enum Cellular {
    /** The distance to the nearest point, from 0 to 1.25. */
    NEAREST,
    /** The distance to the second-nearest point, from 0 to 1.5. */
    SECOND_NEAREST,
    /** The second distance less the first, from 0 to 1.25. It is 0 where two points' regions meet. */
    EDGE,
    /** A value that belongs to the nearest point, uniform from -1 to 1. It jumps where two points' regions meet. */
    CELL_VALUE
}
