package dev.ransu.internal.noise.program;

import dev.ransu.internal.noise.FractalGradient;
import dev.ransu.internal.noise.FractalSum;
import dev.ransu.internal.noise.graph.Arithmetic;
import dev.ransu.internal.noise.graph.Pointwise;
import dev.ransu.internal.noise.graph.Select;
import dev.ransu.internal.noise.graph.SignedPower;
import dev.ransu.internal.noise.graph.Spline;
import dev.ransu.internal.noise.graph.Terrace;
import dev.ransu.internal.noise.program.CoordinateInstruction.Affine;
import dev.ransu.internal.noise.program.CoordinateInstruction.Combine;
import dev.ransu.internal.noise.program.CoordinateInstruction.Move;
import dev.ransu.internal.noise.program.CoordinateInstruction.Wrap;
import dev.ransu.internal.noise.program.ProgramBuilder.Statement;
import dev.ransu.internal.noise.program.ValueInstruction.Apply;
import dev.ransu.internal.noise.program.ValueInstruction.AtLeast;
import dev.ransu.internal.noise.program.ValueInstruction.Canonical;
import dev.ransu.internal.noise.program.ValueInstruction.Confine;
import dev.ransu.internal.noise.program.ValueInstruction.Constant;
import dev.ransu.internal.noise.program.ValueInstruction.FromCoordinate;
import dev.ransu.internal.noise.program.ValueInstruction.SplineSlope;
import dev.ransu.internal.noise.program.ValueInstruction.TerraceSlope;
import dev.ransu.internal.noise.program.ValueInstruction.WithNumber;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Forward-mode automatic differentiation. It copies one builder's statements to another, and follows each with those that
 * compute its tangents: its derivatives along the point's axes. Tangents are floats, even those of coordinates.
 *
 * <p>Arithmetic on constant tangents is done here, so a zero costs nothing. The builder merges what the axes have in
 * common, and the register allocator drops what no output needs.
 *
 * <p>See Andreas Griewank and Andrea Walther, "Evaluating Derivatives: Principles and Techniques of Algorithmic
 * Differentiation", second edition, SIAM, 2008.
 */
final class Differentiator {
    private final ProgramBuilder builder;
    private final GradientKernelSource kernels;
    private final int dimensions;
    private final Value zero;
    private final Value one;

    // The keys are values of the original builder. One that has no tangents here has zeros.
    private final Map<Value, Value> copies = new HashMap<>();
    private final Map<Value, List<Value>> tangents = new HashMap<>();

    /** Differentiates some of a builder's values. */
    Differentiator(ProgramBuilder original, List<Value> results, GradientKernelSource kernels) {
        this.kernels = kernels;
        builder = original.emptyCopy();
        dimensions = builder.point().size();
        zero = builder.constant(0);
        one = builder.constant(1);
        for (int axis = 0; axis < dimensions; axis++) {
            int own = axis;
            copies.put(original.point().get(axis), builder.point().get(axis));
            tangents.put(original.point().get(axis), eachAxis(along -> along == own ? one : zero));
        }
        Set<Value> active = activeValues(original.statements(), results);
        for (Statement statement : original.statements()) {
            translate(statement, active.contains(statement.outputs().getFirst()));
        }
    }

    /** A program whose outputs are a result and its derivatives. */
    Program gradient(Value result) {
        List<Value> outputs = new ArrayList<>(List.of(copyOf(result)));
        outputs.addAll(eachAxis(axis -> finished(tangent(result, axis))));
        return builder.build(outputs);
    }

    /** A program for the curl of a potential, which has one component in two dimensions and three in three. */
    Program curl(List<Value> potential) {
        return builder.build(eachAxis(axis -> {
            int next = (axis + 1) % 3;
            int previous = (axis + 2) % 3;
            return finished(difference(slope(potential, previous, next), slope(potential, next, previous)));
        }));
    }

    /** A potential in two dimensions points along z. */
    private Value slope(List<Value> potential, int component, int axis) {
        if (dimensions == 2) {
            return component == 2 ? tangent(potential.getFirst(), axis) : zero;
        }
        return tangent(potential.get(component), axis);
    }

    /**
     * The values whose tangents can reach those of the results. Any other source keeps its cheaper kernel, and may be
     * white noise.
     */
    private static Set<Value> activeValues(List<Statement> statements, List<Value> results) {
        Set<Value> active = new HashSet<>(results);
        for (Statement statement : statements.reversed()) {
            Instruction instruction = statement.instruction();
            if (isFlat(instruction)) {
                statement.outputs().forEach(active::remove);
            } else if (active.contains(statement.outputs().getFirst())) {
                boolean endsWithMask = instruction instanceof Apply(Select _);
                active.addAll(endsWithMask ? statement.inputs().subList(0, 2) : statement.inputs());
            }
        }
        return active;
    }

    /** Whether an instruction's outputs are constant between their jumps. */
    private static boolean isFlat(Instruction instruction) {
        return switch (instruction) {
            case CellCentre _ -> true;
            case SourceInstruction values ->
                values.source instanceof FractalSum sum && FractalGradient.isFlat(sum.kind());
            case Apply(Terrace terrace) -> terrace.ramp() == 0;
            default -> false;
        };
    }

    private void translate(Statement statement, boolean isActive) {
        List<Value> inputs = statement.inputs().stream().map(this::copyOf).toList();
        boolean varies = isActive && statement.inputs().stream().anyMatch(tangents::containsKey);
        Instruction instruction = varies && statement.instruction() instanceof SourceInstruction source
                ? new GradientInstruction(source, kernels)
                : statement.instruction();
        List<Value> outputs = instruction instanceof GradientInstruction gradient
                ? builder.gradient(gradient, inputs)
                : builder.copy(statement, inputs);
        for (int i = 0; i < statement.outputs().size(); i++) {
            copies.put(statement.outputs().get(i), outputs.get(i));
        }
        if (varies) {
            List<Value> found = eachAxis(axis -> rule(
                    instruction,
                    inputs,
                    outputs,
                    i -> tangent(statement.inputs().get(i), axis)));
            if (!found.stream().allMatch(zero::equals)) {
                tangents.put(statement.outputs().getFirst(), found);
            }
        }
    }

    /** The tangent of an instruction's first output, given the tangent {@code d} of each input. */
    private Value rule(Instruction instruction, List<Value> inputs, List<Value> outputs, IntFunction<Value> d) {
        return switch (instruction) {
            case Broadcast _, Wrap _, FromCoordinate _, Confine _ -> d.apply(0);
            case Affine affine -> scaled(d.apply(0), affine.factor());
            case Combine(double first, double second) -> sum(scaled(d.apply(0), first), scaled(d.apply(1), second));
            case Move(double amplitude) -> sum(d.apply(0), scaled(d.apply(1), amplitude));
            case GradientInstruction _ -> {
                Value total = zero;
                for (int i = 0; i < inputs.size(); i++) {
                    total = sum(total, product(outputs.get(1 + i), d.apply(i)));
                }
                yield total;
            }
            case Apply(Pointwise operator) -> rule(operator, inputs, outputs.getFirst(), d);
            case Raise raise -> rule(raise.power, inputs, outputs.getFirst(), d);
            case WithNumber(Arithmetic operator, float number) ->
                switch (operator) {
                    case PLUS -> d.apply(0);
                    case TIMES -> scaled(d.apply(0), number);
                    case MIN -> unlessAbove(inputs.getFirst(), number, d.apply(0));
                    case MAX -> unlessBelow(inputs.getFirst(), number, d.apply(0));
                    default -> throw new AssertionError(operator);
                };
            case Constant _, CellCentre _, SourceInstruction _, SplineSlope _, TerraceSlope _, AtLeast _, Canonical _ ->
                throw new AssertionError(instruction);
        };
    }

    /** Where two inputs tie, the first one counts. */
    private Value rule(Pointwise operator, List<Value> inputs, Value result, IntFunction<Value> d) {
        Value a = inputs.getFirst();
        Value b = inputs.get(Math.min(1, inputs.size() - 1));
        Value da = d.apply(0);
        return switch (operator) {
            case Arithmetic.PLUS -> sum(da, d.apply(1));
            case Arithmetic.MINUS -> difference(da, d.apply(1));
            case Arithmetic.TIMES -> sum(product(da, b), product(a, d.apply(1)));
            case Arithmetic.DIVIDED_BY -> {
                Value change = difference(da, product(result, d.apply(1)));
                yield change.equals(zero) ? zero : apply(Arithmetic.DIVIDED_BY, change, b);
            }
            case Arithmetic.MIN -> select(apply(Arithmetic.MINUS, b, a), 0, d.apply(1), da);
            case Arithmetic.MAX -> select(apply(Arithmetic.MINUS, a, b), 0, d.apply(1), da);
            case Arithmetic.ABS -> product(select(a, 0, constant(-1), one), da);
            case Arithmetic.CLAMP -> throw new AssertionError("the builder turns a clamp into MAX and MIN");
            case Arithmetic.BLEND -> {
                Value mask = inputs.getLast();
                Value share = apply(Arithmetic.MIN, apply(Arithmetic.MAX, mask, zero), one);
                Value rise = unlessBelow(mask, 0, unlessAbove(mask, 1, apply(Arithmetic.MINUS, b, a)));
                yield sum(mix(share, da, d.apply(1)), product(rise, d.apply(2)));
            }
            case Select(float threshold) -> select(inputs.getLast(), threshold, da, d.apply(1));
            case SignedPower power -> {
                // The floor gives a slope of 0 at 0, where a root has none.
                Value base = apply(Arithmetic.MAX, magnitude(a), constant(Float.MIN_NORMAL));
                yield product(scaled(apply(Arithmetic.DIVIDED_BY, magnitude(result), base), power.exponent()), da);
            }
            case Spline spline -> product(builder.value(new SplineSlope(spline), inputs), da);
            case Terrace terrace -> product(builder.value(new TerraceSlope(terrace), inputs), da);
        };
    }

    /** Tangents may overflow, and processors differ in the bits of the NaN that can follow. A source's never do. */
    private Value finished(Value tangent) {
        return builder.originOf(tangent) instanceof GradientInstruction
                ? tangent
                : builder.value(new Canonical(), List.of(tangent));
    }

    private Value sum(Value a, Value b) {
        return a.equals(zero) ? b : b.equals(zero) ? a : apply(Arithmetic.PLUS, a, b);
    }

    private Value difference(Value a, Value b) {
        return a.equals(zero) ? scaled(b, -1) : b.equals(zero) ? a : apply(Arithmetic.MINUS, a, b);
    }

    private Value product(Value a, Value b) {
        if (a.equals(zero) || b.equals(zero)) {
            return zero;
        }
        return a.equals(one) ? b : b.equals(one) ? a : apply(Arithmetic.TIMES, a, b);
    }

    private Value magnitude(Value value) {
        return builder.apply(Arithmetic.ABS, List.of(value));
    }

    private Value scaled(Value tangent, double factor) {
        return product(tangent, constant((float) factor));
    }

    private Value unlessBelow(Value mask, float least, Value tangent) {
        return select(mask, least, zero, tangent);
    }

    private Value unlessAbove(Value mask, float most, Value tangent) {
        return select(mask, Math.nextUp(most), tangent, zero);
    }

    private Value select(Value mask, float threshold, Value below, Value other) {
        return mix(builder.value(new AtLeast(threshold), List.of(mask)), below, other);
    }

    /** Exact where the share is 0 or 1. Unlike a selection, it is vectorized on every backend. */
    private Value mix(Value share, Value first, Value second) {
        return first.equals(second) ? first : sum(product(first, difference(one, share)), product(second, share));
    }

    private Value apply(Arithmetic operator, Value a, Value b) {
        return builder.originOf(a) instanceof Constant(float first)
                        && builder.originOf(b) instanceof Constant(float second)
                ? constant(operator.at(first, second, 0))
                : builder.apply(operator, List.of(a, b));
    }

    private Value constant(float number) {
        return number == 0 ? zero : builder.constant(number);
    }

    private Value copyOf(Value original) {
        return Objects.requireNonNull(copies.get(original));
    }

    private Value tangent(Value original, int axis) {
        List<Value> known = tangents.get(original);
        return known == null ? zero : known.get(axis);
    }

    private List<Value> eachAxis(IntFunction<Value> value) {
        return IntStream.range(0, dimensions).mapToObj(value).toList();
    }
}
