package dev.ransu.cli.option;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.cli.io.Os;
import dev.ransu.cli.io.Terminal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --seed} and {@code --stream} options. */
public final class SeedOptions {
    private static final char UNDECODABLE = 0xFFFD;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "A number of up to 64 bits, or the seed that an earlier run printed."
                    + " Default: one from the system, printed on standard error.")
    private @Nullable String given;

    @Option(
            names = "--stream",
            paramLabel = "A/B/...",
            description = "Hash the seed with this path of names and numbers, such as loot/7, for a stream of its"
                    + " own; / alone hashes the seed itself.")
    private @Nullable String stream;

    private @Nullable Seed drawn;

    /** The node of the seed tree that the options name. */
    public Seed seed() {
        Seed seed = root();
        if (stream == null || stream.equals("/")) {
            return seed;
        }
        for (String step : stream.replaceAll("^/|/$", "").split("/", -1)) {
            seed = child(seed, step);
        }
        return seed;
    }

    /** Prints the seed if it came from the system. Called once the input is known to be good, so errors stand alone. */
    public void announce(Terminal terminal) {
        if (drawn != null) {
            terminal.tell("repeat this run with --seed " + drawn);
        }
    }

    /** A number with no stream is seeded as the engine's authors do it; anything else is hashed. */
    Rng rng(Algorithm algorithm) {
        if (given != null && stream == null && isNumber(given)) {
            return Rng.ofSeed(algorithm, number(given));
        }
        return seed().rng(algorithm);
    }

    /** Whether either option was given. */
    public boolean isGiven() {
        return given != null || stream != null;
    }

    private Seed root() {
        if (given != null) {
            return isNumber(given) ? Seed.of(number(given)) : Seed.parse(given);
        }
        if (drawn == null) {
            drawn = Seed.random();
        }
        return drawn;
    }

    private static boolean isNumber(String seed) {
        return !seed.strip().startsWith("seed:");
    }

    private static long number(String seed) {
        try {
            return Numbers.bits(Numbers.integer(seed));
        } catch (IllegalArgumentException e) {
            String hint = seed.matches("\\p{L}.*") ? "; for a name, use --seed 0 --stream NAME" : "";
            throw new IllegalArgumentException("--seed: " + e.getMessage() + hint, e);
        }
    }

    private static Seed child(Seed parent, String step) {
        if (step.isEmpty()) {
            throw new IllegalArgumentException(
                    "--stream has an empty step; give a path like loot/7, or / for the root");
        }
        // Hashing what is left of the name would give another stream than on the next machine.
        if (step.indexOf(UNDECODABLE) >= 0) {
            throw new IllegalArgumentException(
                    "--stream has characters that this locale cannot decode; use a UTF-8 one, such as LC_ALL=C.UTF-8");
        }
        if (Os.IS_WINDOWS && step.contains("?")) {
            throw new IllegalArgumentException("--stream has a question mark, which Windows puts for each character"
                    + " that its code page lacks; use ASCII, or set the system's code page to UTF-8");
        }
        return step.matches("-?\\d+") ? parent.child(Numbers.bits(new BigInteger(step))) : parent.child(step);
    }
}
