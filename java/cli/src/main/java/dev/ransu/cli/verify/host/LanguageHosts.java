package dev.ransu.cli.verify.host;

import dev.ransu.cli.option.Numbers;
import dev.ransu.cli.verify.host.Results.Libm;
import dev.ransu.cli.verify.model.Case;
import dev.ransu.compat.CppMt19937;
import dev.ransu.compat.CppNormalDistribution;
import dev.ransu.compat.CppSeedSeq;
import dev.ransu.compat.LuaRandom;
import dev.ransu.compat.V8Random;
import java.util.Arrays;

/** The hosts {@code v8}, {@code lua} and {@code cpp}. */
final class LanguageHosts {
    private LanguageHosts() {}

    static Host v8(Case hostCase) {
        V8Random random = V8Random.of(hostCase.text("version"), Integers.toInt(hostCase.integer("seed")));
        return call -> switch (call.signature()) {
            case "random/0" -> random::random;
            default -> throw call.unknown();
        };
    }

    static Host lua(Case hostCase) {
        if (hostCase.has("version") && !(hostCase.text("version") + ".").startsWith("5.4.")) {
            throw new IllegalArgumentException("only Lua 5.4 is supported, not " + hostCase.text("version"));
        }
        long[] key = hostCase.has("key")
                ? Integers.list(hostCase, "key")
                : new long[] {Integers.toLong(hostCase.integer("seed")), 0};
        if (key.length != 2) {
            throw new IllegalArgumentException("Lua's \"key\" has two integers, not " + key.length);
        }
        LuaRandom random = LuaRandom.of(key[0], key[1]);
        return call -> switch (call.signature()) {
            case "random/0" -> random::random;
            case "random/1" -> () -> random.random(call.int64(0));
            case "random/2" -> () -> random.random(call.int64(0), call.int64(1));
            default -> throw call.unknown();
        };
    }

    static Host cpp(Case hostCase) {
        CppMt19937 engine = hostCase.has("seed_seq")
                ? CppMt19937.of(seedSeq(hostCase))
                : CppMt19937.of(Numbers.bits(hostCase.integer("seed")));
        return call -> switch (call.signature()) {
            case "seed_seq.generate/1" -> () -> seedSeq(hostCase).generate(call.size(0));
            case "next/0" -> engine::next;
            case "uniform_int_distribution<int>/2" -> () -> engine.uniformIntDistribution(call.int32(0), call.int32(1));
            case "uniform_int_distribution<int64_t>/2" ->
                () -> engine.uniformIntDistribution(call.int64(0), call.int64(1));
            case "uniform_real_distribution<double>/2" ->
                () -> engine.uniformRealDistribution(call.float64(0), call.float64(1));
            case "uniform_real_distribution<float>/2" ->
                () -> engine.uniformRealDistributionFloat(call.float32(0), call.float32(1));
            case "bernoulli_distribution/1" -> () -> engine.bernoulliDistribution(call.float64(0));
            case "exponential_distribution<double>/1" ->
                () -> new Libm(engine.exponentialDistribution(call.float64(0)), 0);
            case "normal_distribution<double>/2" -> {
                CppNormalDistribution normal = CppNormalDistribution.of(call.float64(0), call.float64(1));
                yield () -> new Libm(normal.next(engine), call.float64(0));
            }
            case "shuffle/1" -> () -> call.shuffled(engine::shuffle);
            case "shuffle_head/2" ->
                () -> Arrays.copyOf(call.shuffled(engine::shuffle), Math.min(call.size(0), call.size(1)));
            default -> throw call.unknown();
        };
    }

    private static CppSeedSeq seedSeq(Case hostCase) {
        return CppSeedSeq.of(
                hostCase.integers("seed_seq").stream().mapToLong(Numbers::bits).toArray());
    }
}
