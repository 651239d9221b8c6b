package dev.ransu.cli.lab;

import dev.ransu.Rng;
import dev.ransu.cli.option.EngineOption;
import dev.ransu.cli.option.Numbers;
import java.math.BigInteger;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The generator for a tool that studies the engine and not one stream, and so says the same on every run. */
final class StartOptions {
    @Mixin
    final EngineOption engine = new EngineOption();

    @Option(names = "--seed", paramLabel = "N", description = "The engine's own seed: an LCG's state. Default: 1.")
    private BigInteger seed = BigInteger.ONE;

    long seed() {
        return Numbers.bits(seed);
    }

    Rng rng() {
        return Rng.ofSeed(engine.algorithm(), seed());
    }
}
