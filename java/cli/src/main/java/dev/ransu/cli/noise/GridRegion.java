package dev.ransu.cli.noise;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.cli.option.Numbers;
import java.util.Arrays;
import java.util.List;

/** A line, a picture or a volume. An origin with more coordinates than there are sides makes it a slice. */
record GridRegion(List<Integer> sides, Box box) implements Region {
    /** Four terabytes of floats. */
    private static final long MAX_POINTS = 1L << 40;

    /** The value of {@code --size}. */
    record GridSize(List<Integer> sides) {
        static GridSize parse(String text) {
            List<String> sides = List.of(text.strip().split(" *[xX×*,] *", -1));
            require(
                    sides.size() <= 3 && sides.stream().allMatch(side -> side.matches("[1-9][\\d_.e^]*")),
                    "'" + text + "' is not W, WxH or WxHxD with sides of 1 or more, such as 512x512");
            var size = new GridSize(sides.stream().map(Numbers::toInt).toList());
            require(size.points() <= MAX_POINTS, "'" + text + "' has more than the limit of 2^40 points");
            return size;
        }

        double points() {
            return (double) side(0) * side(1) * side(2);
        }

        private int side(int axis) {
            return axis < sides.size() ? sides.get(axis) : 1;
        }
    }

    /** The value of {@code --origin}. */
    record Origin(List<Long> coordinates) {
        static Origin parse(String text) {
            List<Long> coordinates =
                    Arrays.stream(text.split(",", -1)).map(Numbers::toLong).toList();
            require(coordinates.size() <= 3, "give at most three coordinates: X,Y,Z");
            return new Origin(coordinates);
        }

        private long along(int axis) {
            return axis < coordinates.size() ? coordinates.get(axis) : 0;
        }
    }

    static GridRegion of(GridSize size, Origin origin) {
        int dimensions = Math.max(size.sides().size(), origin.coordinates().size());
        require(origin.coordinates().size() != 1 || dimensions == 1, "--origin needs X,Y for this --size");
        return new GridRegion(
                size.sides(),
                new Box(
                        dimensions,
                        origin.along(0),
                        origin.along(1),
                        origin.along(2),
                        size.side(0),
                        size.side(1),
                        size.side(2)));
    }

    @Override
    public int dimensions() {
        return box.dimensions();
    }

    /** Limits are on each coordinate alone, so two opposite corners stand for all. */
    @Override
    public void check(Surface surface) {
        double[] corner = new double[dimensions()];
        for (long index : new long[] {0, box.size() - 1}) {
            box.locate(index, corner);
            surface.at(corner);
        }
    }

    @Override
    public void fill(Surface surface, long first, float[] out) {
        for (int done = 0; done < out.length; ) {
            Box piece = box.piece(first + done, out.length - done);
            surface.fill(piece, out, done);
            done += (int) piece.size();
        }
    }
}
