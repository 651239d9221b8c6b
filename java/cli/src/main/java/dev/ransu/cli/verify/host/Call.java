package dev.ransu.cli.verify.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ransu.cli.verify.model.Case;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entry of a case's {@code calls}. */
final class Call {
    /** The most items, words or bits that one result may have. */
    private static final int MAX_SIZE = 1 << 22;

    private static final int MAX_DIGITS = 17;

    private final String name;
    private final List<JsonNode> arguments;
    private final List<JsonNode> values;
    private final int digits;

    Call(Case entry) {
        name = entry.text("call");
        arguments = entry.has("args") ? entry.array("args") : List.of();
        values = entry.array("values");
        if (values.isEmpty()) {
            throw new IllegalArgumentException("\"values\" is empty, so there is nothing to verify");
        }
        if (entry.has("times") && !entry.integer("times").equals(BigInteger.valueOf(values.size()))) {
            throw new IllegalArgumentException(
                    "\"times\" is " + entry.integer("times") + ", but \"values\" has " + values.size());
        }
        digits = entry.has("digits") ? Integers.toInt(entry.integer("digits")) : MAX_DIGITS;
        if (digits < 1 || digits > MAX_DIGITS) {
            throw new IllegalArgumentException("\"digits\" must be from 1 to " + MAX_DIGITS + ", not " + digits);
        }
    }

    String name() {
        return name;
    }

    List<JsonNode> values() {
        return values;
    }

    /** The significant digits to compare. The default of 17 tells all doubles apart. */
    int digits() {
        return digits;
    }

    /** The name and the number of arguments, as in {@code randint/2}. Hosts choose what to run by it. */
    String signature() {
        return name + "/" + arguments.size();
    }

    IllegalArgumentException unknown() {
        int count = arguments.size();
        return new IllegalArgumentException(
                "this host has no such call with " + count + (count == 1 ? " argument" : " arguments"));
    }

    BigInteger integer(int index) {
        return Case.integer("args", arguments.get(index));
    }

    long int64(int index) {
        return Integers.toLong(integer(index));
    }

    int int32(int index) {
        return Integers.toInt(integer(index));
    }

    /** The last value of a range whose excluded end, which may be 2^63, is at {@code index}. */
    long lastBefore(int index) {
        return Integers.toLong(integer(index).subtract(BigInteger.ONE));
    }

    int size(int index) {
        int size = int32(index);
        if (size < 0 || size > MAX_SIZE) {
            throw new IllegalArgumentException("a size must be from 0 to " + MAX_SIZE + ", not " + size);
        }
        return size;
    }

    double float64(int index) {
        return Results.real(arguments.get(index));
    }

    float float32(int index) {
        return (float) float64(index);
    }

    int argumentCount() {
        return arguments.size();
    }

    /** Whether the argument is there and not null. */
    boolean has(int index) {
        return index < arguments.size() && !arguments.get(index).isNull();
    }

    boolean flag(int index) {
        JsonNode flag = arguments.get(index);
        if (!flag.isBoolean()) {
            throw new IllegalArgumentException("expected true or false, not " + flag);
        }
        return flag.booleanValue();
    }

    /** A list of reals, or null if the argument is absent or null. */
    double @Nullable [] optionalReals(int index) {
        return has(index) ? list(index).mapToDouble(Results::real).toArray() : null;
    }

    long[] int64s(int index) {
        return list(index)
                .mapToLong(item -> Integers.toLong(Case.integer("args", item)))
                .toArray();
    }

    private Stream<JsonNode> list(int index) {
        JsonNode list = arguments.get(index);
        if (!list.isArray()) {
            throw new IllegalArgumentException("expected a list, not " + list);
        }
        return list.valueStream();
    }

    /** Returns 0..n-1, where n is the first argument, after {@code shuffle}. */
    int[] shuffled(Consumer<int[]> shuffle) {
        int[] items = IntStream.range(0, size(0)).toArray();
        shuffle.accept(items);
        return items;
    }

    /** Makes all the values of this call with one bulk fill, and hands them out in turn. */
    Supplier<Double> filledBy(Consumer<double[]> fill) {
        double[] results = new double[values.size()];
        fill.accept(results);
        return Arrays.stream(results).iterator()::next;
    }
}
