package dev.ransu.acceptance.frozen;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.sample.BooleanSampler;
import dev.ransu.sample.IntSampler;
import dev.ransu.sample.LongSampler;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Sampler;
import dev.ransu.sample.Samplers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Digests of every sampler in each of its types, and of the shuffles. */
final class SamplerValues {
    private static final int LENGTH = 60_000;

    private SamplerValues() {}

    static List<String> digests(List<SamplerCall> calls) {
        var lines = new ArrayList<String>();
        calls.forEach(call -> lines.addAll(of(call.toString(), call.make())));
        lines.add(digest("shuffle", IntStream.range(0, 1000).toArray(), Samplers::shuffle));
        lines.add(digest(
                "shuffle of a list",
                new ArrayList<>(IntStream.range(0, 1000).boxed().toList()),
                Samplers::shuffle));
        return lines;
    }

    private static List<String> of(String name, Sampler sampler) {
        return switch (sampler) {
            case RealSampler reals ->
                List.of(
                        digest(name + " as double", new double[LENGTH], reals::fill),
                        digest(name + " as float", new float[LENGTH], reals::fill));
            case IntSampler ints -> List.of(digest(name + " as int", new int[LENGTH], ints::fill));
            case LongSampler longs -> List.of(digest(name + " as long", new long[LENGTH], longs::fill));
            case BooleanSampler trials -> List.of(digest(name + " as boolean", new boolean[LENGTH], trials::fill));
        };
    }

    private static <A> String digest(String name, A values, BiConsumer<Rng, A> fill) {
        fill.accept(Rng.ofSeed(Algorithm.SPLITMIX64, 1), values);
        return Digest.of(name, values);
    }
}
