package dev.ransu.internal.noise.graph;

import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.Neighbour;
import dev.ransu.internal.noise.NoiseKind;
import dev.ransu.internal.noise.NoiseLimits;
import dev.ransu.internal.noise.SourceSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import java.util.List;
import java.util.function.IntFunction;

/** What is known of a noise without evaluating it: its range, its numbers of dimensions, and how each axis behaves. */
public record Traits(
        Range range, int fewestDimensions, int mostDimensions, AxisTraits x, AxisTraits y, AxisTraits z, AxisTraits w) {

    public Traits {
        if (fewestDimensions > mostDimensions) {
            throw new UnsupportedOperationException("one part of this noise needs at least " + fewestDimensions
                    + " coordinates, and another takes at most " + mostDimensions + "; extrude that one");
        }
    }

    /** Derives a node's traits from those of its inputs, and throws if the node makes no sense. */
    static Traits of(Operator operator, List<Node> nodes) {
        List<Traits> inputs = nodes.stream().map(Node::traits).toList();
        return switch (operator) {
            case Operator.Source(SourceSettings settings) -> ofSource(settings);
            case Operator.FastNoise(FastNoiseSettings settings, boolean isConfined) ->
                of(isConfined ? FastNoiseRange.of(settings) : Range.UNKNOWN, 2, 3, _ -> AxisTraits.APERIODIC);
            case Operator.Constant(float value) ->
                of(new Range(value, value), 1, AxisValues.AXES, _ -> AxisTraits.CONSTANT);
            case Operator.Coordinate(int along) ->
                of(
                        new Range((float) -NoiseLimits.MAX_COORDINATE, (float) NoiseLimits.MAX_COORDINATE),
                        along + 1,
                        AxisValues.AXES,
                        axis -> axis == along ? AxisTraits.APERIODIC : AxisTraits.CONSTANT);
            case Pointwise pointwise -> {
                Range range = pointwise.range(inputs.stream().map(Traits::range).toList());
                yield inputs.stream().reduce(inputs.getFirst(), (all, next) -> all.and(next, range));
            }
            case Operator.Translate(AxisValues offset) ->
                inputs.getFirst().with((axis, traits) -> traits.moved(Math.abs(offset.get(axis))));
            case Operator.Displace _ -> inputs.getFirst().displaced(inputs.subList(1, inputs.size()));
            case Operator.Scale(AxisValues factor) ->
                inputs.getFirst().with((axis, traits) -> traits.scaled(Math.abs(factor.get(axis))));
            case Operator.Rotate rotate -> inputs.getFirst().rotated(rotate);
            case Operator.Extrude(int along) -> inputs.getFirst().extruded(along);
            case Operator.Tile(AxisValues period) -> inputs.getFirst().tiled(period);
            case Operator.Warp(double amplitude) -> inputs.getFirst().warped(inputs.getLast(), amplitude);
            case Operator.AtCellCentre _ -> inputs.getFirst().atCentres(nodes.getLast());
        };
    }

    public AxisTraits axis(int axis) {
        return axis == 0 ? x : axis == 1 ? y : axis == 2 ? z : w;
    }

    /** The size of a tile along each axis, or 0 where there is none. */
    public AxisValues tileSizes() {
        return AxisValues.of(axis -> axis(axis).tileSize());
    }

    public void checkDimensions(int dimensions) {
        if (dimensions < fewestDimensions || dimensions > mostDimensions) {
            String counts = fewestDimensions + (fewestDimensions < mostDimensions ? " to " + mostDimensions : "");
            String hint = dimensions == 1
                    ? "; only Perlin and white noise have one dimension"
                    : dimensions > mostDimensions
                            ? "; cellular noise and FastNoiseLite have at most three dimensions"
                            : "";
            throw new UnsupportedOperationException(
                    "this noise takes " + counts + " coordinates, not " + dimensions + hint);
        }
    }

    /** Coordinates beyond {@code dimensions} are ignored. */
    public void checkCoordinates(int dimensions, double cx, double cy, double cz, double cw) {
        checkCoordinate(0, cx);
        if (dimensions > 1) {
            checkCoordinate(1, cy);
        }
        if (dimensions > 2) {
            checkCoordinate(2, cz);
        }
        if (dimensions > 3) {
            checkCoordinate(3, cw);
        }
    }

    public void checkCoordinate(int axis, double coordinate) {
        double limit = axis(axis).limit();
        if (!(Math.abs(coordinate) <= limit)) {
            NoiseLimits.check("for this noise, " + AxisValues.nameOf(axis), coordinate, -limit, limit);
        }
    }

    private interface AxisChange {
        AxisTraits apply(int axis, AxisTraits traits);
    }

    private static Traits of(Range range, int fewest, int most, IntFunction<AxisTraits> axes) {
        return new Traits(range, fewest, most, axes.apply(0), axes.apply(1), axes.apply(2), axes.apply(3));
    }

    private static Traits ofSource(SourceSettings settings) {
        NoiseKind.Family family = settings.kind().family;
        double scale = family == NoiseKind.Family.WHITE
                ? 0
                : settings.fractal().scale(settings.fractal().octaves() - 1);
        return of(
                new Range(settings.min(), settings.max()),
                family.fewestDimensions,
                family.mostDimensions,
                axis -> AxisTraits.ofSource(settings.frequency().get(axis) * scale));
    }

    private Traits with(AxisChange change) {
        return of(range, fewestDimensions, mostDimensions, axis -> change.apply(axis, axis(axis)));
    }

    private Traits and(Traits other, Range result) {
        return of(
                result,
                Math.max(fewestDimensions, other.fewestDimensions),
                Math.min(mostDimensions, other.mostDimensions),
                axis -> axis(axis).and(other.axis(axis)));
    }

    private Traits rotated(Operator.Rotate rotate) {
        int from = rotate.from();
        int to = rotate.to();
        int fewest = Math.max(fewestDimensions, Math.max(from, to) + 1);
        if (rotate.isByRightAngles()) {
            return of(range, fewest, mostDimensions, axis -> axis(rotate.counterpart(axis)));
        }
        AxisTraits mixed = axis(from).mixed(axis(to), Math.abs(rotate.cos()) + Math.abs(rotate.sin()));
        return of(range, fewest, mostDimensions, axis -> axis == from || axis == to ? mixed : axis(axis));
    }

    /** A point that has no coordinate on that axis passes through whole. */
    private Traits extruded(int along) {
        int fewest = fewestDimensions <= along ? fewestDimensions : fewestDimensions + 1;
        int most = mostDimensions < along ? mostDimensions : Math.min(mostDimensions + 1, AxisValues.AXES);
        return of(
                range,
                fewest,
                most,
                axis -> axis == along ? AxisTraits.CONSTANT : axis(axis < along ? axis : axis - 1));
    }

    private Traits tiled(AxisValues period) {
        return with((axis, traits) -> traits.tiled(axis, period.get(axis)));
    }

    /** A tiling noise stays seamless only if its warp tiles with it. */
    private Traits warped(Traits by, double amplitude) {
        double distance = amplitude * by.range.reach();
        return with((_, traits) -> traits.moved(distance)).and(by.tiled(tileSizes()), range);
    }

    /** Likewise for the shifts. */
    private Traits displaced(List<Traits> shifts) {
        Traits moved = with((axis, traits) ->
                axis < shifts.size() ? traits.moved(shifts.get(axis).range.reach()) : traits);
        return shifts.stream().reduce(moved, (all, shift) -> all.and(shift.tiled(tileSizes()), range));
    }

    private Traits atCentres(Node node) {
        Traits cells = node.traits();
        AxisValues frequency = Settings.cellsOf(node).frequency();
        double warps = node.warpReach;
        return and(cells, range).with((axis, _) -> {
            double tile = cells.axis(axis).tileSize();
            return axis(axis)
                    .atCentres(cells.axis(axis), tile > 0 ? 2 * tile : warps + Neighbour.REACH / frequency.get(axis));
        });
    }
}
