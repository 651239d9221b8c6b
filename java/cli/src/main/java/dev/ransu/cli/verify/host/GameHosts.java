package dev.ransu.cli.verify.host;

import dev.ransu.cli.option.Numbers;
import dev.ransu.cli.verify.host.Results.Libm;
import dev.ransu.cli.verify.model.Case;
import dev.ransu.compat.GodotRandom;
import dev.ransu.compat.UnityMathematicsRandom;
import dev.ransu.compat.UnityMathf;
import dev.ransu.compat.UnityRandom;
import dev.ransu.noise.ReferencePerlin;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The hosts {@code godot}, {@code unity-engine}, {@code unity-mathematics}, {@code unity-perlin} and {@code perlin}. */
final class GameHosts {
    private GameHosts() {}

    static Host godot(Case hostCase) {
        String version = hostCase.text("version");
        long seed = Numbers.bits(hostCase.integer("seed"));
        GodotRandom random = switch (version.split("\\.", 2)[0]) {
            case "3" -> GodotRandom.godot3(seed);
            case "4" -> GodotRandom.godot4(seed);
            default -> throw new IllegalArgumentException("only Godot 3 and 4 are supported, not " + version);
        };
        return call -> switch (call.signature()) {
            case "randi/0" -> random::randi;
            case "randf/0" -> random::randf;
            case "randi_range/2" -> () -> random.randiRange(call.int32(0), call.int32(1));
            case "randf_range/2" -> () -> random.randfRange(call.float32(0), call.float32(1));
            case "randfn/0" -> () -> new Libm(random.randfn(), 0);
            case "randfn/2" -> () -> new Libm(random.randfn(call.float32(0), call.float32(1)), call.float32(0));
            case "state/0" -> random::state;
            default -> throw call.unknown();
        };
    }

    static Host unityEngine(Case hostCase) {
        UnityRandom random = UnityRandom.of(Integers.toInt(hostCase.integer("seed")));
        return call -> switch (call.signature()) {
            case "value/0" -> random::value;
            case "Range(int)/2" -> () -> random.range(call.int32(0), call.int32(1));
            case "Range(float)/2" -> () -> random.range(call.float32(0), call.float32(1));
            case "state/0" -> () -> words(random.state());
            case "next/0" ->
                () -> {
                    random.value();
                    return Integer.toUnsignedLong(random.state().s3());
                };
            default -> throw call.unknown();
        };
    }

    static Host unityMathematics(Case hostCase) {
        UnityMathematicsRandom random = hostCase.has("index")
                ? UnityMathematicsRandom.createFromIndex(Integers.toLong(hostCase.integer("index")))
                : UnityMathematicsRandom.of(Integers.toLong(hostCase.integer("seed")));
        return call -> switch (call.signature()) {
            case "state/0" -> random::state;
            case "NextBool/0" -> random::nextBool;
            case "NextInt/0" -> random::nextInt;
            case "NextInt/1" -> () -> random.nextInt(call.int32(0));
            case "NextInt/2" -> () -> random.nextInt(call.int32(0), call.int32(1));
            case "NextUInt/0" -> random::nextUInt;
            case "NextUInt/1" -> () -> random.nextUInt(call.int64(0));
            case "NextUInt/2" -> () -> random.nextUInt(call.int64(0), call.int64(1));
            case "NextFloat/0" -> random::nextFloat;
            case "NextFloat/1" -> () -> random.nextFloat(call.float32(0));
            case "NextFloat/2" -> () -> random.nextFloat(call.float32(0), call.float32(1));
            case "NextDouble/0" -> random::nextDouble;
            case "NextDouble/1" -> () -> random.nextDouble(call.float64(0));
            case "NextDouble/2" -> () -> random.nextDouble(call.float64(0), call.float64(1));
            default -> throw call.unknown();
        };
    }

    static Supplier<?> unityPerlin(Call call) {
        return switch (call.signature()) {
            case "PerlinNoise/2" -> () -> UnityMathf.perlinNoise(call.float32(0), call.float32(1));
            default -> throw call.unknown();
        };
    }

    static Supplier<?> perlin(Call call) {
        return switch (call.signature()) {
            case "noise/3" -> () -> ReferencePerlin.at(call.float64(0), call.float64(1), call.float64(2));
            default -> throw call.unknown();
        };
    }

    private static long[] words(UnityRandom.State state) {
        return IntStream.of(state.s0(), state.s1(), state.s2(), state.s3())
                .mapToLong(Integer::toUnsignedLong)
                .toArray();
    }
}
