package dev.ransu.internal.noise.program;

import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.FractalSum;
import dev.ransu.internal.noise.NoiseLimits;
import dev.ransu.internal.noise.SourceSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSource;
import dev.ransu.internal.noise.graph.Node;
import dev.ransu.internal.noise.graph.Operator;
import dev.ransu.internal.noise.graph.Periods;
import dev.ransu.internal.noise.graph.Pointwise;
import dev.ransu.internal.noise.graph.Range;
import dev.ransu.internal.noise.graph.Settings;
import dev.ransu.internal.noise.program.CoordinateInstruction.Affine;
import dev.ransu.internal.noise.program.CoordinateInstruction.Combine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Defines what each operator of a graph means, by the instructions that it becomes. A node is compiled once for each
 * {@link Place} at which it is used.
 */
public final class Compiler {
    /** A warp's noise is reseeded with this plus the axis. Smaller numbers derive the keys of the families. */
    private static final int FIRST_WARP_KEY = 16;

    /**
     * Where a node is evaluated, and what the nodes above impose on it.
     *
     * @param period the size of a tile along each of the point's axes, or 0
     * @param reseeding 0, or the number with which the sources are reseeded
     */
    private record Place(List<Value> point, AxisValues period, int reseeding) {
        Place at(List<Value> moved) {
            return new Place(moved, period, reseeding);
        }

        Place with(AxisValues changed) {
            return new Place(point, changed, reseeding);
        }

        Place reseededFor(int axis) {
            return new Place(point, period, FIRST_WARP_KEY + axis);
        }

        List<Value> eachAxis(IntFunction<Value> coordinate) {
            return IntStream.range(0, point.size()).mapToObj(coordinate).toList();
        }
    }

    private record Use(Node node, Place place) {}

    private final ProgramBuilder builder;

    /** Where the whole noise is evaluated. */
    private final Place root;

    private final Map<Use, Value> compiled = new HashMap<>();

    /** Stands in for the call stack, which a deep graph would overflow. */
    private final Deque<Use> pending = new ArrayDeque<>();

    private Compiler(int dimensions, boolean isGrid, KernelSource kernels) {
        builder = new ProgramBuilder(dimensions, isGrid, kernels);
        root = new Place(builder.point(), AxisValues.ZERO, 0);
    }

    /** A program for a noise's values, in a number of dimensions that the noise has. */
    public static Program values(Node noise, int dimensions, boolean isGrid, KernelSource kernels) {
        Compiler compiler = new Compiler(dimensions, isGrid, kernels);
        return compiler.builder.build(List.of(compiler.compile(noise)));
    }

    /** A program whose outputs are a noise's value and its derivative along each axis. */
    public static Program gradient(
            Node noise, int dimensions, boolean isGrid, KernelSource kernels, GradientKernelSource gradients) {
        Compiler compiler = new Compiler(dimensions, isGrid, kernels);
        Value value = compiler.compile(noise);
        return new Differentiator(compiler.builder, List.of(value), gradients).gradient(value);
    }

    /** A program for a noise's curl. The potential is the noise in two dimensions, and a warp's copies of it in three. */
    public static Program curl(
            Node noise, int dimensions, boolean isGrid, KernelSource kernels, GradientKernelSource gradients) {
        Compiler compiler = new Compiler(dimensions, isGrid, kernels);
        List<Value> potential = dimensions == 2
                ? List.of(compiler.compile(noise))
                : compiler.complete(
                        () -> compiler.valuesOf(dimensions, axis -> new Use(noise, compiler.root.reseededFor(axis))));
        return new Differentiator(compiler.builder, potential, gradients).curl(potential);
    }

    /** Finds the cells of a cellular source, which may tile and be warped. */
    public static CellLookup cells(Node cells, int dimensions, KernelSource kernels) {
        SourceSettings settings = Settings.cellsOf(cells);
        Compiler compiler = new Compiler(dimensions, false, kernels);
        Place inner = compiler.complete(() -> compiler.placeOfSource(cells, compiler.root));
        List<Value> moved = compiler.wrapped(inner);
        Program moves = moved.equals(compiler.root.point) ? null : compiler.builder.build(moved);
        return new CellLookup(moves, sumOf(settings, inner).octave(0));
    }

    private Value compile(Node noise) {
        return complete(() -> valueOf(noise, root));
    }

    /** Repeats an attempt until all that it needs has been compiled. */
    private <T> T complete(Supplier<@Nullable T> attempt) {
        T result = attempt.get();
        while (result == null) {
            compilePending();
            result = attempt.get();
        }
        return result;
    }

    private void compilePending() {
        while (!pending.isEmpty()) {
            Use use = pending.element();
            Value value = tryCompile(use.node, use.place);
            if (value != null) {
                compiled.put(pending.pop(), value);
            }
            NoiseLimits.checkEvaluations(compiled.size());
        }
    }

    /** Returns null if an input must be compiled first. A later try repeats some instructions, which the builder merges. */
    private @Nullable Value tryCompile(Node node, Place place) {
        List<Value> point = place.point;
        AxisValues below = Periods.below(node, place.period);
        return switch (node.operator()) {
            case Operator.Source(SourceSettings settings) -> builder.source(sumOf(settings, place), wrapped(place));
            case Operator.FastNoise(FastNoiseSettings settings, boolean isConfined) -> {
                Value exact = builder.source(sourceOf(settings, place), point);
                Range range = node.traits().range();
                yield isConfined
                        ? builder.value(new ValueInstruction.Confine(range.min(), range.max()), List.of(exact))
                        : exact;
            }
            case Operator.Constant(float value) -> builder.constant(value);
            case Operator.Coordinate(int axis) ->
                builder.value(new ValueInstruction.FromCoordinate(), List.of(point.get(axis)));
            case Pointwise operator -> {
                List<Value> inputs = valuesOf(node.inputs().size(), i -> new Use(node.input(i), place));
                yield inputs == null ? null : builder.apply(operator, inputs);
            }
            case Operator.Translate(AxisValues offset) ->
                valueOf(node.input(0), place.at(place.eachAxis(a -> affine(point.get(a), 1, offset.get(a)))));
            case Operator.Displace _ -> {
                Place moved = displaced(place, node);
                yield moved == null ? null : valueOf(node.input(0), moved);
            }
            case Operator.Scale(AxisValues factor) ->
                valueOf(
                        node.input(0),
                        place.at(place.eachAxis(a -> affine(point.get(a), factor.get(a), 0)))
                                .with(below));
            case Operator.Rotate rotate ->
                valueOf(node.input(0), rotated(place, rotate).with(below));
            case Operator.Extrude(int axis) ->
                valueOf(
                        node.input(0),
                        axis < point.size() ? without(place, axis).with(below) : place);
            case Operator.Tile _ -> valueOf(node.input(0), tiled(place, below));
            case Operator.Warp warp -> {
                Place moved = warped(place, node, warp);
                yield moved == null ? null : valueOf(node.input(0), moved);
            }
            case Operator.AtCellCentre _ -> {
                Place inner = placeOfSource(node.input(1), place);
                if (inner == null) {
                    yield null;
                }
                FractalSum cells = sumOf(Settings.cellsOf(node.input(1)), inner);
                yield valueOf(node.input(0), place.at(builder.cellCentre(cells, wrapped(inner))));
            }
        };
    }

    private @Nullable Value valueOf(Node node, Place place) {
        List<Value> value = valuesOf(1, _ -> new Use(node, place));
        return value == null ? null : value.getFirst();
    }

    /** The values of some uses. If one has not been compiled, this schedules it and returns null. */
    private @Nullable List<Value> valuesOf(int count, IntFunction<Use> uses) {
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Use use = uses.apply(i);
            Value value = compiled.get(use);
            if (value == null) {
                pending.push(use);
                return null;
            }
            values.add(value);
        }
        return values;
    }

    private static FractalSum sumOf(SourceSettings settings, Place place) {
        return new FractalSum(
                place.reseeding == 0 ? settings : settings.reseeded(place.reseeding), place.period, place.point.size());
    }

    private static FastNoiseSource sourceOf(FastNoiseSettings settings, Place place) {
        return new FastNoiseSource(
                place.reseeding == 0 ? settings : settings.reseeded(place.reseeding), place.point.size());
    }

    private List<Value> wrapped(Place place) {
        return place.eachAxis(axis -> builder.wrap(place.point.get(axis), place.period.get(axis)));
    }

    private Value affine(Value coordinate, double factor, double offset) {
        return factor == 1 && offset == 0 ? coordinate : builder.coordinate(new Affine(factor, offset), coordinate);
    }

    private Place rotated(Place place, Operator.Rotate rotate) {
        Value from = place.point.get(rotate.from());
        Value to = place.point.get(rotate.to());
        List<Value> point = new ArrayList<>(place.point);
        point.set(rotate.from(), builder.coordinate(new Combine(rotate.cos(), -rotate.sin()), from, to));
        point.set(rotate.to(), builder.coordinate(new Combine(rotate.sin(), rotate.cos()), from, to));
        return place.at(point);
    }

    private static Place without(Place place, int axis) {
        List<Value> point = new ArrayList<>(place.point);
        point.remove(axis);
        return place.at(point);
    }

    private Place tiled(Place place, AxisValues period) {
        Place tiled = place.with(period);
        return tiled.at(wrapped(tiled));
    }

    /** Each axis has its own reseeded copy of the warp's noise. */
    private @Nullable Place warped(Place outer, Node node, Operator.Warp warp) {
        Place place = tiled(outer, Periods.ofShifts(node, outer.period));
        List<Value> shifts = valuesOf(place.point.size(), axis -> new Use(node.input(1), place.reseededFor(axis)));
        return shifts == null ? null : outer.at(shifted(place, warp.amplitude(), shifts));
    }

    /** Each axis has its own input or none, and nothing is reseeded. */
    private @Nullable Place displaced(Place outer, Node node) {
        Place place = tiled(outer, Periods.ofShifts(node, outer.period));
        int count = Math.min(node.inputs().size() - 1, place.point.size());
        List<Value> shifts = valuesOf(count, axis -> new Use(node.input(1 + axis), place));
        return shifts == null ? null : outer.at(shifted(place, 1, shifts));
    }

    private List<Value> shifted(Place place, double amplitude, List<Value> shifts) {
        return place.eachAxis(axis -> axis < shifts.size()
                ? builder.move(place.point.get(axis), amplitude, shifts.get(axis))
                : place.point.get(axis));
    }

    /** Follows a cellular source's tile and warps, down to the source itself. */
    private @Nullable Place placeOfSource(Node cells, Place outer) {
        Place place = outer;
        for (Node node = cells; place != null; node = node.input(0)) {
            switch (node.operator()) {
                case Operator.Tile _ -> place = tiled(place, Periods.below(node, place.period));
                case Operator.Warp warp -> place = warped(place, node, warp);
                default -> {
                    return place;
                }
            }
        }
        return null;
    }
}
