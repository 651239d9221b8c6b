package dev.ransu.acceptance.frozen;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Sums up values in one line: {@code name | the first three | hash}. The hash starts at 0, and each value makes it
 * {@code mix(hash + bits)}, where mix is SplitMix64's output function and the bits are the value's own, unsigned.
 */
final class Digest {
    private final List<String> first = new ArrayList<>();
    private long hash;

    private Digest() {}

    /** Of numbers, booleans, strings, and arrays and lists of those. */
    static String of(String name, Object... values) {
        var digest = new Digest();
        digest.add(values);
        return "%s | %s | %016x".formatted(name, String.join(" ", digest.first), digest.hash);
    }

    static String ofCalls(String name, int calls, Supplier<?> call) {
        var results = new ArrayList<>();
        while (results.size() < calls) {
            results.add(call.get());
        }
        return of(name, results);
    }

    private void add(Object value) {
        switch (value) {
            case Double real -> add(real, Double.doubleToRawLongBits(real));
            case Float real -> add(real, Integer.toUnsignedLong(Float.floatToRawIntBits(real)));
            case Long whole -> add(whole, whole);
            case Integer whole -> add(whole, Integer.toUnsignedLong(whole));
            case Byte whole -> add(whole, Byte.toUnsignedLong(whole));
            case Boolean trial -> add(trial ? 1 : 0);
            case String text -> {
                show(text);
                text.chars().forEach(this::mixIn);
            }
            case List<?> list -> list.forEach(this::add);
            case double[] reals -> Arrays.stream(reals).forEach(this::add);
            case long[] wholes -> Arrays.stream(wholes).forEach(this::add);
            case int[] wholes -> Arrays.stream(wholes).forEach(this::add);
            case float[] reals -> IntStream.range(0, reals.length).forEach(i -> add(reals[i]));
            default -> { // Any other array, by reflection, which is slow.
                for (int i = 0; i < Array.getLength(value); i++) {
                    add(Array.get(value, i));
                }
            }
        }
    }

    private void add(Object value, long bits) {
        show(value);
        mixIn(bits);
    }

    private void show(Object value) {
        if (first.size() < 3) {
            first.add(value.toString());
        }
    }

    private void mixIn(long bits) {
        long z = hash + bits;
        z = (z ^ z >>> 30) * 0xbf58476d1ce4e5b9L;
        z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
        hash = z ^ z >>> 31;
    }
}
