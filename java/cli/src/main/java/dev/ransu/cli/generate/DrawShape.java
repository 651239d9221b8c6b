package dev.ransu.cli.generate;

/** What each draw of a stream consists of. */
interface DrawShape {
    ValueType type();

    /** The number of values in one draw. */
    default int dimension() {
        return 1;
    }

    /** Whether the values of a draw belong together as a row, like the coordinates of a point. */
    default boolean hasRows() {
        return false;
    }
}
