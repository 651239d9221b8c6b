package dev.ransu.internal.noise.program;

import dev.ransu.internal.noise.FractalSum;
import dev.ransu.internal.noise.NoiseSource;
import dev.ransu.internal.noise.graph.Arithmetic;
import dev.ransu.internal.noise.graph.Pointwise;
import dev.ransu.internal.noise.graph.SignedPower;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects instructions in order. It merges repeated ones, and broadcasts inputs to the shapes that they need. */
final class ProgramBuilder {
    /** An instruction with its inputs and the values that it defines. */
    record Statement(Instruction instruction, List<Value> inputs, List<Value> outputs) {}

    private record Expression(Instruction instruction, List<Value> inputs) {}

    private final List<Value> point;
    private final boolean isGrid;
    private final KernelSource kernels;
    private final List<Statement> statements = new ArrayList<>();
    private final Map<Expression, List<Value>> known = new HashMap<>();
    private final Map<Value, Instruction> origins = new HashMap<>();

    ProgramBuilder(int dimensions, boolean isGrid, KernelSource kernels) {
        point = IntStream.range(0, dimensions)
                .mapToObj(axis -> new Value(true, isGrid ? 1 << axis : 1))
                .toList();
        this.isGrid = isGrid;
        this.kernels = kernels;
    }

    /** A new builder for the same shape of domain. */
    ProgramBuilder emptyCopy() {
        return new ProgramBuilder(point.size(), isGrid, kernels);
    }

    List<Statement> statements() {
        return Collections.unmodifiableList(statements);
    }

    /** The instruction that defines a value, or null for one of the point's coordinates. */
    @Nullable
    Instruction originOf(Value value) {
        return origins.get(value);
    }

    /** The coordinates at which the program runs. */
    List<Value> point() {
        return point;
    }

    Value constant(float value) {
        return value(new ValueInstruction.Constant(value), List.of());
    }

    Value apply(Pointwise operator, List<Value> inputs) {
        if (operator instanceof SignedPower power) {
            return power.exponent() == 1 ? inputs.getFirst() : value(new Raise(power), inputs);
        }
        Value simpler = operator instanceof Arithmetic arithmetic ? withNumber(arithmetic, inputs) : null;
        return simpler != null ? simpler : value(new ValueInstruction.Apply(operator), inputs);
    }

    /** Wrapping twice changes nothing, and neither does a period of 0. */
    Value wrap(Value coordinate, double period) {
        CoordinateInstruction wrap = new CoordinateInstruction.Wrap(period);
        return period == 0 || wrap.equals(origins.get(coordinate)) ? coordinate : coordinate(wrap, coordinate);
    }

    Value source(NoiseSource source, List<Value> coordinates) {
        boolean onGrid = formsGrid(coordinates);
        List<Value> inputs = onGrid ? coordinates : broadcast(coordinates);
        return emit(new SourceInstruction(source, onGrid, kernels), inputs, false, axesOf(inputs), 1)
                .getFirst();
    }

    /** The inputs must have the shapes of those of the instruction's source. */
    List<Value> gradient(GradientInstruction instruction, List<Value> inputs) {
        return emit(instruction, inputs, false, axesOf(inputs), 1 + inputs.size());
    }

    /** Repeats another builder's statement, with inputs of the same shapes. */
    List<Value> copy(Statement statement, List<Value> inputs) {
        Value first = statement.outputs().getFirst();
        int count = statement.outputs().size();
        return emit(statement.instruction(), inputs, first.isCoordinate, first.axes, count);
    }

    List<Value> cellCentre(FractalSum cells, List<Value> coordinates) {
        List<Value> inputs = formsGrid(coordinates) ? coordinates : broadcast(coordinates);
        return emit(new CellCentre(cells, formsGrid(inputs), kernels), inputs, true, axesOf(inputs), inputs.size());
    }

    Value value(ValueInstruction instruction, List<Value> inputs) {
        return emit(instruction, broadcast(inputs), false, axesOf(inputs), 1).getFirst();
    }

    Value coordinate(CoordinateInstruction instruction, Value... inputs) {
        List<Value> all = broadcast(List.of(inputs));
        return emit(instruction, all, true, axesOf(all), 1).getFirst();
    }

    /** A grid's own coordinate is broadcast by the move itself, which saves a pass. */
    Value move(Value coordinate, double amplitude, Value shift) {
        int axes = coordinate.axes | shift.axes;
        Value from = Integer.bitCount(coordinate.axes) == 1 ? coordinate : broadcast(coordinate, axes);
        return emit(new CoordinateInstruction.Move(amplitude), List.of(from, broadcast(shift, axes)), true, axes, 1)
                .getFirst();
    }

    Program build(List<Value> results) {
        List<Value> outputs =
                results.stream().map(result -> broadcast(result, axesOf(point))).toList();
        return new RegisterAllocator(point, statements, outputs).allocate();
    }

    /** The same operation by instructions that hold its constant inputs, if there are such. */
    private @Nullable Value withNumber(Arithmetic operator, List<Value> inputs) {
        Value first = inputs.getFirst();
        Value last = inputs.getLast();
        return switch (operator) {
            // These are commutative, to the bit.
            case PLUS, TIMES, MIN, MAX -> {
                if (origins.get(last) instanceof ValueInstruction.Constant(float number)) {
                    yield value(new ValueInstruction.WithNumber(operator, number), List.of(first));
                }
                yield origins.get(first) instanceof ValueInstruction.Constant(float number)
                        ? value(new ValueInstruction.WithNumber(operator, number), List.of(last))
                        : null;
            }
            case MINUS ->
                origins.get(last) instanceof ValueInstruction.Constant(float number)
                        ? value(new ValueInstruction.WithNumber(Arithmetic.PLUS, -number), List.of(first))
                        : null;
            case CLAMP -> apply(Arithmetic.MIN, List.of(apply(Arithmetic.MAX, inputs.subList(0, 2)), last));
            case DIVIDED_BY, ABS, BLEND -> null;
        };
    }

    private List<Value> broadcast(List<Value> values) {
        int axes = axesOf(values);
        return values.stream().map(value -> broadcast(value, axes)).toList();
    }

    private Value broadcast(Value value, int axes) {
        return value.axes == axes
                ? value
                : emit(new Broadcast(value.isCoordinate, axes), List.of(value), value.isCoordinate, axes, 1)
                        .getFirst();
    }

    private List<Value> emit(Instruction instruction, List<Value> inputs, boolean coordinates, int axes, int count) {
        return known.computeIfAbsent(new Expression(instruction, inputs), _ -> {
            List<Value> outputs = Stream.generate(() -> new Value(coordinates, axes))
                    .limit(count)
                    .toList();
            outputs.forEach(output -> origins.put(output, instruction));
            statements.add(new Statement(instruction, inputs, outputs));
            return outputs;
        });
    }

    /** Whether there are several coordinates, and each varies along one axis of its own, in the block's order. */
    private static boolean formsGrid(List<Value> coordinates) {
        int previous = 0;
        for (Value coordinate : coordinates) {
            if (Integer.bitCount(coordinate.axes) != 1 || coordinate.axes <= previous) {
                return false;
            }
            previous = coordinate.axes;
        }
        return coordinates.size() > 1;
    }

    private static int axesOf(List<Value> values) {
        return values.stream().mapToInt(value -> value.axes).reduce(0, (a, b) -> a | b);
    }
}
