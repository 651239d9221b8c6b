package dev.ransu.internal.noise;

/**
 * One axis of an octave's lattice. It maps a coordinate to a position, measured in cells, and a cell to its key.
 *
 * @param frequency the cells for each unit of the coordinate
 * @param offset shifts the lattice by less than a cell
 * @param salt seeds the keys
 * @param cells the number of cells in a tile, or 0 if the axis does not tile; cell numbers then wrap at 2^32
 */
public record LatticeAxis(double frequency, double offset, int salt, int cells) {
    // The multipliers of Chris Wellons's integer hash lowbias32.
    public static final int FIRST_MULTIPLIER = 0x7feb352d;
    public static final int SECOND_MULTIPLIER = 0x846ca68b;

    public double position(double coordinate) {
        return coordinate * frequency + offset;
    }

    /**
     * The cell of a position. A wrapped coordinate is in the first tile, but the offset can move it one cell beyond.
     */
    int cell(double position) {
        return wrap((int) (long) Math.floor(position));
    }

    /** How far a position is into its cell. Rounding to a float can make this 1. */
    static float fraction(double position) {
        return (float) (position - Math.floor(position));
    }

    int next(int cell) {
        return wrap(cell + 1);
    }

    int previous(int cell) {
        return (cell == 0 ? cells : cell) - 1;
    }

    /** Hashes a cell number, one-to-one. A lattice point's key is the exclusive or of its cells' keys on all axes. */
    int key(int cell) {
        int key = (cell ^ salt) * FIRST_MULTIPLIER;
        return (key ^ key >>> 15) * SECOND_MULTIPLIER;
    }

    private int wrap(int cell) {
        return cell == cells ? 0 : cell;
    }
}
