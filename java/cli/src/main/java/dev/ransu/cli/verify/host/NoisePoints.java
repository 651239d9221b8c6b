package dev.ransu.cli.verify.host;

import dev.ransu.cli.verify.host.Results.Route;
import dev.ransu.cli.verify.host.Results.Routes;
import dev.ransu.compat.FastNoiseLite;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Points;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The points of a call on a noise, as a list for each axis. Each is computed alone, and in every kind of fill. */
final class NoisePoints {
    /** A short list is repeated, so that it fills whole vectors and each point meets several lanes. */
    private static final int LEAST_LENGTH = 131;

    /** A whole point is also looked up in a small grid, at this column and row. */
    private static final int COLUMN = 21;

    private static final int ROW = 2;
    private static final int WIDTH = 37;
    private static final int HEIGHT = 4;

    /** Leaves the grid within the reach of fills. */
    private static final double MAX_IN_GRID = 0x1p45;

    private final int count;
    private final int length;
    private final float[][] axes;

    NoisePoints(Call call) {
        count = call.values().size();
        length = Math.max(count, LEAST_LENGTH);
        axes = new float[call.argumentCount()][length];
        for (int axis = 0; axis < axes.length; axis++) {
            double[] given = call.optionalReals(axis);
            if (given == null || given.length != count) {
                throw new IllegalArgumentException(
                        "each argument must list one coordinate for each of the " + count + " values");
            }
            for (int i = 0; i < length; i++) {
                axes[axis][i] = (float) given[i % count];
            }
        }
    }

    /** For a call that has no fill. */
    Supplier<?> values(Function<float[], Float> single) {
        return inTurn(i -> single.apply(point(i)));
    }

    Supplier<?> values(Function<float[], Float> single, FastNoiseLite bulk) {
        float[] filled = new float[length];
        bulk.fill(filled, axes.length == 2 ? Points.of(wide(0), wide(1)) : Points.of(wide(0), wide(1), wide(2)));
        return inTurn(i -> {
            List<Route> routes = routes(i, single.apply(point(i)), copy -> filled[copy]);
            if (Arrays.stream(axes).allMatch(axis -> isInGrid(axis[i]))) {
                routes.add(new Route(", in a grid", inGrid(bulk, point(i))));
            }
            return new Routes(routes);
        });
    }

    Supplier<?> moves(FastNoiseLite warp) {
        float[][] moved = Arrays.stream(axes).map(float[]::clone).toArray(float[][]::new);
        if (axes.length == 2) {
            warp.domainWarp(moved[0], moved[1]);
        } else {
            warp.domainWarp(moved[0], moved[1], moved[2]);
        }
        return inTurn(i -> new Routes(routes(
                i,
                move(warp, point(i)),
                copy -> Arrays.stream(moved).map(axis -> axis[copy]).toList())));
    }

    private Supplier<?> inTurn(IntFunction<Object> result) {
        return IntStream.range(0, count).mapToObj(result).iterator()::next;
    }

    private List<Route> routes(int index, Object alone, IntFunction<Object> inList) {
        var routes = new ArrayList<>(List.of(new Route("", alone)));
        for (int copy = index; copy < length; copy += count) {
            routes.add(new Route(", in a list", inList.apply(copy)));
        }
        return routes;
    }

    private float[] point(int index) {
        float[] point = new float[axes.length];
        for (int axis = 0; axis < point.length; axis++) {
            point[axis] = axes[axis][index];
        }
        return point;
    }

    private double[] wide(int axis) {
        return IntStream.range(0, length).mapToDouble(i -> axes[axis][i]).toArray();
    }

    /** A grid has no negative zero. */
    private static boolean isInGrid(float coordinate) {
        return Math.abs(coordinate) < MAX_IN_GRID && Float.compare(coordinate, (float) (long) coordinate) == 0;
    }

    private static float inGrid(FastNoiseLite noise, float[] point) {
        long left = (long) point[0] - COLUMN;
        long top = (long) point[1] - ROW;
        float[] values = new float[WIDTH * HEIGHT];
        noise.fill(
                values,
                point.length == 2
                        ? Grid.of(left, top, WIDTH, HEIGHT)
                        : Grid.of(left, top, (long) point[2], WIDTH, HEIGHT, 1));
        return values[COLUMN + WIDTH * ROW];
    }

    private static List<Float> move(FastNoiseLite warp, float[] point) {
        if (point.length == 2) {
            FastNoiseLite.Vector2 moved = warp.domainWarp(point[0], point[1]);
            return List.of(moved.x(), moved.y());
        }
        FastNoiseLite.Vector3 moved = warp.domainWarp(point[0], point[1], point[2]);
        return List.of(moved.x(), moved.y(), moved.z());
    }
}
