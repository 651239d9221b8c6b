package dev.ransu.cli.option;

import dev.ransu.Algorithm;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --engine} option. */
public final class EngineOption {
    @Option(
            names = "--engine",
            paramLabel = "ID",
            description = "An engine that 'ransu info' lists, or lcg:A,C,M. Default: xoshiro256++.")
    private @Nullable Algorithm named;

    /** The engine that was named, or the default. */
    public Algorithm algorithm() {
        return named == null ? Algorithm.XOSHIRO256_PLUS_PLUS : named;
    }

    /** Whether the option was given. */
    public boolean isGiven() {
        return named != null;
    }
}
