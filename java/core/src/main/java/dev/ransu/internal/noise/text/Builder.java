package dev.ransu.internal.noise.text;

import dev.ransu.Seed;
import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.CellShape;
import dev.ransu.internal.noise.NoiseKind;
import dev.ransu.internal.noise.NoiseLimits;
import dev.ransu.internal.noise.OctaveShape;
import dev.ransu.internal.noise.SourceSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.graph.Arithmetic;
import dev.ransu.internal.noise.graph.Node;
import dev.ransu.internal.noise.graph.Operator;
import dev.ransu.internal.noise.graph.Select;
import dev.ransu.internal.noise.graph.SignedPower;
import dev.ransu.internal.noise.graph.Spline;
import dev.ransu.internal.noise.graph.Terrace;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Gives each {@link Builtin} the meaning of its Java method, and turns the graph's refusals into errors with a place. */
final class Builder {
    private static final List<NoiseKind> FEATURES = Arrays.stream(NoiseKind.values())
            .filter(kind -> kind.family == NoiseKind.Family.CELLULAR && kind != NoiseKind.NEAREST_NEIGHBOUR)
            .toList();

    private final Names names;
    private final Nodes nodes = new Nodes();

    Builder(Names names) {
        this.names = names;
    }

    /** Makes a call. If it follows a dot, the first of the terms is its receiver. */
    Value call(Builtin builtin, Token name, List<Term> terms) {
        builtin.checkArgumentCount(name, terms.size() - (builtin.followsDot() ? 1 : 0));
        return at(name, () -> new Invocation(builtin, terms).evaluate());
    }

    /** A number stands for a constant noise. */
    Node noise(Term term) {
        Term resolved = names.resolve(term);
        return switch (resolved.value()) {
            case Value.Built(Node node) -> node;
            case Value.Source(SourceSettings settings) ->
                at(term.start(), () -> nodes.of(new Operator.Source(settings)));
            case Value.FastNoise(FastNoiseSettings settings) -> at(term.start(), () -> nodes.fastNoise(settings));
            case Value.Numeral numeral -> at(term.start(), () -> nodes.constant(numeral.value()));
            default -> throw resolved.expected("a noise or a number");
        };
    }

    private static <T> T at(Token token, Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException | UnsupportedOperationException refusal) {
            throw token.error(String.valueOf(refusal.getMessage()));
        }
    }

    /** One call, with its terms. */
    private final class Invocation {
        private final Builtin builtin;
        private final List<Term> terms;

        Invocation(Builtin builtin, List<Term> terms) {
            this.builtin = builtin;
            this.terms = terms;
        }

        Value evaluate() {
            return switch (builtin) {
                case SEED -> new Value.OfSeed(Seed.of(resolved(0).wholeNumber()));
                case CHILD -> new Value.OfSeed(child(resolved(0).seed(), resolved(1)));

                case PERLIN -> source(NoiseKind.PERLIN);
                case SIMPLEX -> source(NoiseKind.SIMPLEX);
                case VALUE -> source(NoiseKind.VALUE);
                case CELLULAR ->
                    source(terms.size() == 1 ? NoiseKind.NEAREST : terms.get(1).oneOf(FEATURES));
                case WHITE -> source(NoiseKind.WHITE);
                case FAST_NOISE_LITE -> new Value.FastNoise(FastNoiseCalls.start(resolved(0)));
                case CONSTANT -> new Value.Built(nodes.constant(number(0)));
                case COORDINATE -> new Value.Built(nodes.coordinate(axis(0)));

                case FREQUENCY ->
                    resolved(0).value() instanceof Value.FastNoise
                            ? setFastNoise()
                            : set(source -> source.withFrequency(perAxis(number(terms.size() - 1))));
                case FBM -> fractal(OctaveShape.FBM);
                case RIDGED -> fractal(OctaveShape.RIDGED);
                case BILLOW -> fractal(OctaveShape.BILLOW);
                case LACUNARITY -> set(source -> source.withLacunarity(number(1)));
                case GAIN -> set(source -> source.withGain(number(1)));
                case JITTER -> set(source -> source.withCells(source.cells().withJitter(number(1))));
                case METRIC -> set(source -> source.withCells(source.cells().withDistance(metric())));

                case NOISE_TYPE,
                        ROTATION_TYPE_3D,
                        FRACTAL_TYPE,
                        FRACTAL_OCTAVES,
                        FRACTAL_LACUNARITY,
                        FRACTAL_GAIN,
                        FRACTAL_WEIGHTED_STRENGTH,
                        FRACTAL_PING_PONG_STRENGTH,
                        CELLULAR_DISTANCE_FUNCTION,
                        CELLULAR_RETURN_TYPE,
                        CELLULAR_JITTER,
                        DOMAIN_WARP_TYPE,
                        DOMAIN_WARP_AMP,
                        PORT,
                        OFFSET,
                        WARPED_BY -> setFastNoise();

                case PLUS -> apply(Arithmetic.PLUS, 2);
                case MINUS -> apply(Arithmetic.MINUS, 2);
                case TIMES -> apply(Arithmetic.TIMES, 2);
                case DIVIDED_BY -> apply(Arithmetic.DIVIDED_BY, 2);
                case MIN -> apply(Arithmetic.MIN, 2);
                case MAX -> apply(Arithmetic.MAX, 2);
                case ABS -> apply(Arithmetic.ABS, 1);
                case SQRT -> apply(SignedPower.of(0.5), 1);
                case POW -> apply(SignedPower.of(number(1)), 1);
                case CLAMP -> clamp();
                case BLEND -> apply(Arithmetic.BLEND, 3);
                case SELECT -> apply(Select.of(number(3)), 3);
                case SPLINE ->
                    apply(new Spline(terms.get(1).numbers(), terms.get(2).numbers()), 1);
                case TERRACE -> apply(Terrace.of(number(1), number(2)), 1);

                case TILE -> new Value.Built(nodes.tile(input(0), perAxis(0)));
                case WARP -> new Value.Built(nodes.warp(input(0), input(1), number(2)));
                case TRANSLATE -> translation();
                case SCALE -> apply(new Operator.Scale(perAxis(terms.size() == 2 ? number(1) : 1)), 1);
                case ROTATE -> apply(rotation(), 1);
                case EXTRUDE -> apply(new Operator.Extrude(axis(1)), 1);
                case AT_CELL_CENTRE -> apply(new Operator.AtCellCentre(), 2);
            };
        }

        private static Seed child(Seed parent, Term term) {
            return switch (term.value()) {
                case Value.Quoted(String name) -> parent.child(name);
                case Value.Numeral _ -> parent.child(term.wholeNumber());
                default -> throw term.expected("a quoted name or a whole number");
            };
        }

        private Value source(NoiseKind kind) {
            return new Value.Source(SourceSettings.of(kind, resolved(0).key()));
        }

        private Value set(UnaryOperator<SourceSettings> change) {
            return terms.getFirst().value() instanceof Value.Source(SourceSettings settings)
                    ? new Value.Source(change.apply(settings))
                    : new Value.Built(nodes.change(input(0), builtin.word, change));
        }

        private Value setFastNoise() {
            return new Value.FastNoise(FastNoiseCalls.apply(
                    resolved(0).fastNoise(), builtin, terms.subList(1, terms.size()), names::resolve));
        }

        private Value fractal(OctaveShape shape) {
            double octaves = number(1);
            if (octaves != (int) octaves) {
                throw terms.get(1).start().error(NoiseLimits.text(octaves) + " is no possible number of octaves");
            }
            return set(source -> source.withFractal(shape, (int) octaves));
        }

        private CellShape.Distance metric() {
            return terms.get(1).oneOf(List.of(CellShape.Distance.values()));
        }

        private Value clamp() {
            if (resolved(1).value() instanceof Value.Numeral low
                    && resolved(2).value() instanceof Value.Numeral high
                    && low.value() > high.value()) {
                throw new IllegalArgumentException("a clamp's low end, " + NoiseLimits.text(low.value())
                        + ", is above its high end, " + NoiseLimits.text(high.value()));
            }
            return apply(Arithmetic.CLAMP, 3);
        }

        /** A number beside a noise is a constant noise, and so a float. */
        private Value translation() {
            return IntStream.range(1, terms.size()).allMatch(i -> resolved(i).value() instanceof Value.Numeral)
                    ? apply(new Operator.Translate(perAxis(0)), 1)
                    : apply(new Operator.Displace(), terms.size());
        }

        private Operator rotation() {
            return terms.size() == 2
                    ? new Operator.Rotate(0, 1, number(1))
                    : new Operator.Rotate(axis(1), axis(2), number(3));
        }

        /** Applies an operator to the first few terms. */
        private Value apply(Operator operator, int inputCount) {
            Node[] inputs = new Node[inputCount];
            Arrays.setAll(inputs, this::input);
            return new Value.Built(nodes.of(operator, inputs));
        }

        /** The arguments, in the order of the axes, with {@code missing} for the axes that have none. */
        private AxisValues perAxis(double missing) {
            return AxisValues.of(axis -> 1 + axis < terms.size() ? number(1 + axis) : missing);
        }

        private Node input(int index) {
            return noise(terms.get(index));
        }

        private double number(int index) {
            return resolved(index).number();
        }

        private int axis(int index) {
            return terms.get(index).axis();
        }

        private Term resolved(int index) {
            return names.resolve(terms.get(index));
        }
    }
}
