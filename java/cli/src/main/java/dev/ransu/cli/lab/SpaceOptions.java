package dev.ransu.cli.lab;

import static dev.ransu.cli.option.BadInput.require;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The number of values that a draw can take. */
final class SpaceOptions {
    private static final int MAX_BITS = 256;

    @Option(names = "--bits", paramLabel = "B", description = "A draw is B random bits. Default: 32.")
    private @Nullable Integer bits;

    @Option(names = "--space", paramLabel = "N", description = "A draw is one of N values.")
    private @Nullable BigInteger values;

    BigInteger size() {
        if (values != null) {
            require(bits == null, "give only one of --bits and --space");
            return values;
        }
        int width = bits == null ? Integer.SIZE : bits;
        require(width >= 1 && width <= MAX_BITS, "--bits must be from 1 to " + MAX_BITS + ", not " + width);
        return BigInteger.ONE.shiftLeft(width);
    }
}
