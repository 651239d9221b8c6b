package dev.ransu.internal.noise.text;

import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.CellShape;
import dev.ransu.internal.noise.NoiseKind;
import dev.ransu.internal.noise.SourceSettings;
import dev.ransu.internal.noise.SourceSettings.Fractal;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.graph.Arithmetic;
import dev.ransu.internal.noise.graph.Graph;
import dev.ransu.internal.noise.graph.Operator;
import dev.ransu.internal.noise.graph.Select;
import dev.ransu.internal.noise.graph.SignedPower;
import dev.ransu.internal.noise.graph.Spline;
import dev.ransu.internal.noise.graph.Terrace;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A call that helps to spell a node, in its shortest overload.
 *
 * @param arguments each an {@link Input}, a {@link Chain}, a {@link Number}, a {@code float[]}, or a string that is written as it is
 */
record Call(Builtin builtin, List<?> arguments) {
    /** Another entry of the graph. */
    record Input(int index) {}

    /** A source that is written in place. */
    record Chain(List<Call> calls) {}

    /** The calls that make an entry from its first input. There are several only for a source with settings. */
    static List<Call> spell(Graph graph, int index) {
        Graph.Entry entry = graph.entries().get(index);
        List<Object> others = entry.inputs().stream()
                .skip(1)
                .map(input -> argumentFor(graph, input))
                .toList();
        return switch (entry.operator()) {
            case Operator.Source(SourceSettings settings) -> source(settings);
            case Operator.FastNoise(FastNoiseSettings settings, boolean _) -> FastNoiseCalls.spell(settings);
            case Operator.Constant(float value) -> one(Builtin.CONSTANT, value);
            case Operator.Coordinate(int axis) -> one(Builtin.COORDINATE, nameOf(axis));
            case Arithmetic.CLAMP -> clamp(entry, others);
            case Arithmetic arithmetic -> one(Builtin.valueOf(arithmetic.name()), others.toArray());
            case Select(float threshold) -> one(Builtin.SELECT, others.get(0), others.get(1), threshold);
            case SignedPower power -> power.isSquareRoot() ? one(Builtin.SQRT) : one(Builtin.POW, power.exponent());
            case Spline spline -> one(Builtin.SPLINE, spline.inputs(), spline.outputs());
            case Terrace(float height, float ramp) -> one(Builtin.TERRACE, height, ramp);
            case Operator.Tile(AxisValues period) -> List.of(perAxis(Builtin.TILE, period, 1, 0));
            case Operator.Warp(double amplitude) -> one(Builtin.WARP, others.getFirst(), amplitude);
            case Operator.Translate(AxisValues offset) -> List.of(perAxis(Builtin.TRANSLATE, offset, 2, 0));
            // Written as numbers, constant shifts would be read as doubles.
            case Operator.Displace _ -> one(Builtin.TRANSLATE, asNoises(entry));
            case Operator.Scale(AxisValues factor) ->
                factor.equals(AxisValues.all(factor.x()))
                        ? one(Builtin.SCALE, factor.x())
                        : List.of(perAxis(Builtin.SCALE, factor, 2, 1));
            case Operator.Rotate(int from, int to, double degrees) ->
                from == 0 && to == 1
                        ? one(Builtin.ROTATE, degrees)
                        : one(Builtin.ROTATE, nameOf(from), nameOf(to), degrees);
            case Operator.Extrude(int axis) -> one(Builtin.EXTRUDE, nameOf(axis));
            case Operator.AtCellCentre _ -> one(Builtin.AT_CELL_CENTRE, others.getFirst());
        };
    }

    private static Object argumentFor(Graph graph, int index) {
        return graph.entries().get(index).operator() instanceof Operator.Constant(float value)
                ? (Object) value
                : new Input(index);
    }

    /** The inputs after the first, with even the constants as noises. */
    private static Object[] asNoises(Graph.Entry entry) {
        return entry.inputs().stream().skip(1).map(Input::new).toArray();
    }

    /** As in Java, ends that are reversed are refused as numbers, but not as constant noises. */
    private static List<Call> clamp(Graph.Entry entry, List<Object> ends) {
        return ends.get(0) instanceof Float low && ends.get(1) instanceof Float high && low > high
                ? one(Builtin.CLAMP, asNoises(entry))
                : one(Builtin.CLAMP, ends.toArray());
    }

    /** Leaves out defaults. The octaves follow the lacunarity, since they could pass the limits with the default one. */
    private static List<Call> source(SourceSettings settings) {
        NoiseKind kind = settings.kind();
        String key = Format.KEY_PREFIX + HexFormat.of().toHexDigits(settings.key());
        List<Call> calls = new ArrayList<>();
        calls.add(
                kind.family == NoiseKind.Family.CELLULAR && kind != NoiseKind.NEAREST
                        ? of(Builtin.CELLULAR, key, Format.wordFor(kind))
                        : of(Builtin.valueOf(kind.family.name()), key));
        if (!settings.frequency().equals(SourceSettings.DEFAULT_FREQUENCY)) {
            calls.add(frequency(settings.frequency()));
        }
        CellShape cells = settings.cells();
        if (cells.jitter() != CellShape.DEFAULT.jitter()) {
            calls.add(of(Builtin.JITTER, cells.jitter()));
        }
        if (cells.distance() != CellShape.DEFAULT.distance()) {
            calls.add(of(Builtin.METRIC, Format.wordFor(cells.distance())));
        }
        Fractal fractal = settings.fractal();
        if (fractal.lacunarity() != Fractal.SINGLE.lacunarity()) {
            calls.add(of(Builtin.LACUNARITY, fractal.lacunarity()));
        }
        if (fractal.gain() != Fractal.SINGLE.gain()) {
            calls.add(of(Builtin.GAIN, fractal.gain()));
        }
        if (fractal.shape() != Fractal.SINGLE.shape() || fractal.octaves() != Fractal.SINGLE.octaves()) {
            calls.add(of(Builtin.valueOf(fractal.shape().name()), fractal.octaves()));
        }
        return calls;
    }

    /** The last frequency that is written also serves the axes after it. */
    private static Call frequency(AxisValues values) {
        int count = AxisValues.AXES;
        while (count > 1 && values.get(count - 1) == values.get(count - 2)) {
            count--;
        }
        return withAxes(Builtin.FREQUENCY, values, count);
    }

    /** Leaves out the last axes while they have the value {@code missing}. */
    private static Call perAxis(Builtin builtin, AxisValues values, int fewest, double missing) {
        int count = AxisValues.AXES;
        while (count > fewest && values.get(count - 1) == missing) {
            count--;
        }
        return withAxes(builtin, values, count);
    }

    private static Call withAxes(Builtin builtin, AxisValues values, int count) {
        return new Call(builtin, IntStream.range(0, count).mapToObj(values::get).toList());
    }

    private static String nameOf(int axis) {
        return String.valueOf(AxisValues.nameOf(axis));
    }

    static Call of(Builtin builtin, Object... arguments) {
        return new Call(builtin, List.of(arguments));
    }

    private static List<Call> one(Builtin builtin, Object... arguments) {
        return List.of(of(builtin, arguments));
    }

    /** The call in pieces: its arguments, with a list's numbers one by one, and the strings that go around them. */
    List<Object> pieces() {
        List<Object> pieces = new ArrayList<>(List.of((builtin.followsDot() ? "." : "") + builtin.word + "("));
        for (int i = 0; i < arguments.size(); i++) {
            pieces.add(i == 0 ? "" : ", ");
            if (arguments.get(i) instanceof float[] numbers) {
                for (int k = 0; k < numbers.length; k++) {
                    pieces.add(k == 0 ? "[" : ", ");
                    pieces.add(numbers[k]);
                }
                pieces.add("]");
            } else if (arguments.get(i) instanceof Chain(List<Call> calls)) {
                calls.forEach(call -> pieces.addAll(call.pieces()));
            } else {
                pieces.add(arguments.get(i));
            }
        }
        pieces.add(")");
        return pieces;
    }
}
