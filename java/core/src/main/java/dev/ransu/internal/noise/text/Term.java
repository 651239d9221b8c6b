package dev.ransu.internal.noise.text;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import java.util.List;
import java.util.stream.IntStream;

/** An expression's value and its first token. Each conversion refuses a value of another type, at that token. */
record Term(Token start, Value value) {
    private static final List<String> AXES = IntStream.range(0, AxisValues.AXES)
            .mapToObj(axis -> String.valueOf(AxisValues.nameOf(axis)))
            .toList();

    double number() {
        if (value instanceof Value.Numeral numeral) {
            return numeral.value();
        }
        throw expected("a number");
    }

    long wholeNumber() {
        if (!(value instanceof Value.Numeral numeral)) {
            throw expected("a whole number");
        }
        try {
            return Long.parseLong(numeral.text());
        } catch (NumberFormatException _) {
            throw start.error("expected a whole number from -2^63 to 2^63 - 1, in digits alone, not " + numeral.text());
        }
    }

    double[] numbers() {
        if (value instanceof Value.Numbers(List<Double> values)) {
            return values.stream().mapToDouble(Double::doubleValue).toArray();
        }
        throw expected("a list such as [0, 0.5, 1]");
    }

    Seed seed() {
        return switch (value) {
            case Value.OfSeed(Seed seed) -> seed;
            case Value.Numeral _ -> Seed.of(wholeNumber());
            default -> throw expected("a seed");
        };
    }

    /** A source's key: either given, or the one that Noise's factories take from a seed. */
    long key() {
        return value instanceof Value.Key(long key)
                ? key
                : seed().rng(Algorithm.SPLITMIX64).nextLong();
    }

    FastNoiseSettings fastNoise() {
        if (value instanceof Value.FastNoise(FastNoiseSettings settings)) {
            return settings;
        }
        throw start.error("expected fastNoiseLite(seed), with nothing after it but its settings");
    }

    int axis() {
        return indexIn(AXES);
    }

    <E extends Enum<E>> E oneOf(List<E> constants) {
        return constants.get(indexIn(constants.stream().map(Format::wordFor).toList()));
    }

    TextException expected(String wanted) {
        return start.error("expected " + wanted + ", not " + value.description());
    }

    private int indexIn(List<String> words) {
        int index = value instanceof Value.Word(Token token) ? words.indexOf(token.text()) : -1;
        if (index < 0) {
            throw expected(String.join(", ", words.subList(0, words.size() - 1)) + " or " + words.getLast());
        }
        return index;
    }
}
