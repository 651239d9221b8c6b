package dev.ransu.cli.noise;

import static dev.ransu.cli.option.BadInput.require;
import static java.util.Objects.requireNonNullElse;

import dev.ransu.cli.io.Input;
import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.noise.points.PointReader;
import dev.ransu.cli.noise.texture.Atlas;
import dev.ransu.cli.noise.texture.Cube;
import dev.ransu.cli.noise.texture.Equirect;
import dev.ransu.cli.noise.texture.Pages;
import dev.ransu.cli.noise.texture.PerAxis;
import dev.ransu.cli.noise.texture.Plane;
import dev.ransu.cli.noise.texture.PointList;
import dev.ransu.cli.option.Numbers;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where the pixels lie. */
final class LayoutOptions {
    private static final GridSize SQUARE = new GridSize(List.of(512, 512));
    private static final GridSize PANORAMA = new GridSize(List.of(1024, 512));
    private static final int MAX_FRAMES = 65_536;
    private static final double MAX_SCALE = 1e6;

    private enum Projection {
        EQUIRECT,
        CUBE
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

    /** The value of {@code --atlas}. */
    record AtlasShape(int columns, int rows) {
        static AtlasShape parse(String text) {
            require(
                    text.matches(" *[1-9]\\d{0,8} *[xX×*,] *[1-9]\\d{0,8} *"),
                    "'" + text + "' is not COLUMNSxROWS, such as 8x4");
            GridSize shape = GridSize.parse(text);
            return new AtlasShape(shape.side(0), shape.side(1));
        }
    }

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "The pixels of a picture, a frame or a cube's face; WxHxD is a volume, and W a line."
                    + " Default: 512x512.")
    private @Nullable GridSize size;

    @Option(
            names = "--origin",
            paramLabel = "X,Y",
            description = "The first pixel's coordinates, so that neighbours meet. X,Y,Z makes a picture a slice of 3D"
                    + " noise. Default: 0,0.")
    private @Nullable Origin origin;

    @Option(names = "--zoom", paramLabel = "Z", description = "Make every feature so many times larger. Default: 1.")
    private @Nullable Double zoom;

    @Option(
            names = "--tile",
            description = "Repeat without a seam on each axis of --size. Frequencies are rounded to fit.")
    private boolean tile;

    @Option(
            names = "--period",
            paramLabel = "X,Y,Z",
            description = "Repeat after so many pixels on each axis, whatever the size; 0 leaves an axis to --tile.")
    private @Nullable PerAxis period;

    @Option(names = "--frames", paramLabel = "N", description = "A flipbook: so many frames that loop, side by side.")
    private @Nullable Integer frames;

    @Option(
            names = "--speed",
            paramLabel = "PIXELS",
            description = "How far time, an axis of the noise, moves in a frame. Default: about two cells in a loop.")
    private @Nullable Double speed;

    @Option(
            names = "--atlas",
            paramLabel = "COLUMNSxROWS",
            description = "Lay out the frames, a volume's slices or a cube's faces in rows, from the top left.")
    private @Nullable AtlasShape atlas;

    @Option(
            names = "--projection",
            paramLabel = "KIND",
            description = "Show a sphere, for a planet or a sky: equirect (by longitude and latitude; 1024x512 by"
                    + " default) or cube (the faces +X, -X, +Y, -Y, +Z, -Z, side by side).")
    private @Nullable Projection projection;

    @Option(
            names = "--points",
            paramLabel = "FILE",
            description = "In place of a grid, the points in this file: one a line, as x or x,y or x,y,z, or a"
                    + " table whose header names those columns.")
    private @Nullable Path points;

    /** A texture of Godot's has a size and a number of dimensions, which are the defaults of a flat picture. */
    Layout layout(Terminal terminal, Supplier<@Nullable GodotPicture> godot, Notes notes) {
        requireScale("--zoom", zoom);
        requireScale("--speed", speed);
        require(speed == null || frames != null, "--speed needs --frames");
        require(
                frames == null || (frames >= 2 && frames <= MAX_FRAMES),
                "--frames must be from 2 to " + MAX_FRAMES + ", not " + frames);
        if (points != null) {
            return list(terminal, points, notes);
        }
        return projection == null ? plane(godot.get(), notes) : sphere(projection, notes);
    }

    private Layout list(Terminal terminal, Path file, Notes notes) {
        require(size == null && origin == null, "--points takes the place of --size and --origin");
        require(!tile, "--points has no size for --tile; give --period");
        require(
                frames == null && atlas == null && projection == null,
                "--points makes no picture, so it takes no --frames, --atlas or --projection");
        Input.refuseStandardOutput(terminal, file);
        String name = file.toString();
        double[][] axes = Input.parse(terminal, file, PointReader.MAX_FILE_BYTES, in -> PointReader.read(name, in));
        var list = new PointList(axes);
        return new Layout(new Atlas(list, 1), List.of(list.width()), flat(axes.length, List.of(), notes));
    }

    private Layout plane(@Nullable GodotPicture godot, Notes notes) {
        GridSize grid = size != null ? size : requireNonNullElse(godot == null ? null : godot.size(), SQUARE);
        Origin first = requireNonNullElse(origin, new Origin(List.of()));
        int given = Math.max(grid.sides().size(), first.coordinates().size());
        require(first.coordinates().size() != 1 || given == 1, "--origin needs X,Y for this --size");
        if (frames != null) {
            require(grid.sides().size() == 2, "--frames needs the size of one frame, as --size WxH");
            require(
                    given == 2 && (period == null || period.orZero(2) == 0),
                    "with --frames, z is time, so --origin and --period take only X,Y");
        }
        int dimensions = frames != null || (godot != null && godot.isInSpace()) ? 3 : given;
        int count = requireNonNullElse(frames, grid.side(2));
        var pages = new Plane(
                dimensions, first.along(0), first.along(1), first.along(2), grid.side(0), grid.side(1), count, 1);
        Space space = flat(dimensions, tile ? grid.sides() : List.of(), notes);
        if (frames != null || (atlas != null && grid.sides().size() == 3)) {
            return sheet(pages, frames != null ? "frames" : "slices", space);
        }
        requireNoAtlas();
        return new Layout(new Atlas(pages, 1), grid.sides(), space);
    }

    private Layout sphere(Projection kind, Notes notes) {
        require(!tile && period == null, "a sphere has no edges, so --projection needs no --tile or --period");
        require(origin == null, "--projection shows a whole sphere, so it takes no --origin; vary it with --seed");
        GridSize grid = requireNonNullElse(size, kind == Projection.CUBE ? SQUARE : PANORAMA);
        int width = grid.side(0);
        // A pixel on the equator is one unit long. Four faces go round it, so both projections show the same sphere.
        double radius = (kind == Projection.CUBE ? 4.0 : 1.0) * width / (2 * Math.PI);
        Space space = space(frames == null ? 3 : 4, new double[3], 2 * radius, notes);
        if (kind == Projection.CUBE) {
            require(frames == null, "a cube map holds no --frames; use --projection equirect");
            require(
                    grid.sides().size() <= 2 && grid.sides().getLast() == width,
                    "--size gives one face of the cube, which is square, such as 512x512");
            return sheet(new Cube(width, radius), "faces", space);
        }
        require(grid.sides().size() == 2, "--projection equirect needs --size WxH, such as 1024x512");
        if (frames == null) {
            requireNoAtlas();
        }
        return sheet(new Equirect(width, grid.side(1), requireNonNullElse(frames, 1), radius), "frames", space);
    }

    /** An engine cuts an atlas into equal cells and uses them all, so none may be left empty. */
    private Layout sheet(Pages pages, String what, Space space) {
        AtlasShape shape = requireNonNullElse(atlas, new AtlasShape(pages.count(), 1));
        long cells = (long) shape.columns * shape.rows;
        require(
                cells == pages.count(),
                "--atlas " + shape.columns + "x" + shape.rows + " has " + cells + " cells, but there are "
                        + pages.count() + " " + what);
        long width = (long) shape.columns * pages.width();
        long height = (long) shape.rows * pages.height();
        require(
                Math.max(width, height) <= Integer.MAX_VALUE && width * height <= GridSize.MAX_POINTS,
                "the " + what + " together make " + width + "x" + height
                        + " pixels; the limits are 2pow31-1 on a side and 2pow40 in all");
        return new Layout(new Atlas(pages, shape.columns), List.of((int) width, (int) height), space);
    }

    /** {@code --period} has the first word on each axis, and the {@code tiled} sides the rest. */
    private Space flat(int dimensions, List<Integer> tiled, Notes notes) {
        double[] periods = new double[3];
        for (int axis = 0; axis < periods.length; axis++) {
            periods[axis] = period == null ? 0 : period.orZero(axis);
            require(
                    periods[axis] == 0 || axis < dimensions,
                    "the points have no such axis for --period; give it a coordinate in --origin");
            if (periods[axis] == 0 && axis < tiled.size()) {
                periods[axis] = tiled.get(axis);
            }
        }
        // Not z, so that a slice has the same default frequency as its volume.
        double span = DoubleStream.of(periods[0], periods[1])
                .filter(length -> length > 0)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        return space(dimensions, periods, span, notes);
    }

    private Space space(int dimensions, double[] periods, double span, Notes notes) {
        return new Space(
                dimensions, requireNonNullElse(zoom, 1.0), periods, span, requireNonNullElse(frames, 0), speed, notes);
    }

    private void requireNoAtlas() {
        require(atlas == null, "--atlas lays out --frames, the slices of --size WxHxD or the faces of a cube");
    }

    private static void requireScale(String option, @Nullable Double factor) {
        require(
                factor == null || (factor >= 1 / MAX_SCALE && factor <= MAX_SCALE),
                option + " must be from 1e-6 to 1e6, not " + factor);
    }
}
