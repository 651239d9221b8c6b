package dev.ransu.internal.noise;

/**
 * How one octave lays its lattice along one axis.
 *
 * @param cells in a tile. Without tiling it is 0, and cell numbers wrap by overflow
 */
record Axis(double frequency, double offset, int salt, int cells) {
    static final int FIRST_MULTIPLIER = 0x7feb352d;
    static final int SECOND_MULTIPLIER = 0x846ca68b;

    double position(double coordinate) {
        return coordinate * frequency + offset;
    }

    /** A wrapped coordinate lies in the first tile, but the offset can carry it one cell past the end. */
    int cell(double position) {
        return wrap((int) (long) Math.floor(position));
    }

    static float fraction(double position) {
        return (float) (position - Math.floor(position));
    }

    int next(int cell) {
        return wrap(cell + 1);
    }

    int previous(int cell) {
        return (cell == 0 ? cells : cell) - 1;
    }

    /** A lattice point's key is the exclusive or of one such key for each axis. No two cells share one. */
    int key(int cell) {
        int key = (cell ^ salt) * FIRST_MULTIPLIER;
        return (key ^ key >>> 15) * SECOND_MULTIPLIER;
    }

    private int wrap(int cell) {
        return cell == cells ? 0 : cell;
    }
}
