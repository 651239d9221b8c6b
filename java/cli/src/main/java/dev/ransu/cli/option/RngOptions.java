package dev.ransu.cli.option;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.cli.io.Input;
import dev.ransu.cli.io.Terminal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which generator to run, from where, and on which backend. */
public final class RngOptions {
    private static final int MAX_STATE_BYTES = 1 << 20;

    @Mixin
    private final EngineOption engine = new EngineOption();

    @Mixin
    private final SeedOptions seed = new SeedOptions();

    @Option(
            names = "--key",
            paramLabel = "W",
            split = ",",
            description = "Seed from words, as the engine's authors do (init_by_array, a Philox key, ...).")
    private @Nullable List<BigInteger> key;

    @Option(names = "--state", paramLabel = "W", split = ",", description = "Set the engine's state words.")
    private @Nullable List<BigInteger> state;

    @Option(names = "--restore", paramLabel = "FILE", description = "Go on from a saved state, which names its engine.")
    private @Nullable Path restore;

    @Mixin
    private final BackendOption backend = new BackendOption();

    /** Makes the generator. Call {@link #announce} once the rest of the input has been checked. */
    public Rng rng(Terminal terminal) {
        long starts = Stream.of(seed.isGiven(), key != null, state != null, restore != null)
                .filter(given -> given)
                .count();
        if (starts > 1) {
            throw new IllegalArgumentException("give only one of --seed (with --stream), --key, --state and --restore");
        }
        Rng rng = start(terminal);
        return backend.named().map(rng::copy).orElse(rng);
    }

    /** Prints the seed if it came from the system. */
    public void announce(Terminal terminal) {
        seed.announce(terminal);
    }

    private Rng start(Terminal terminal) {
        Algorithm algorithm = engine.algorithm();
        if (key != null) {
            return Rng.ofKey(algorithm, StateWords.of(algorithm, key));
        }
        if (state != null) {
            return Rng.ofState(algorithm, StateWords.of(algorithm, state));
        }
        return restore == null ? seed.rng(algorithm) : restored(terminal, restore);
    }

    private Rng restored(Terminal terminal, Path file) {
        Input.refuseStandardOutput(terminal, file);
        byte[] saved = Input.read(terminal, file, MAX_STATE_BYTES);
        Rng rng;
        try {
            rng = Rng.restore(saved);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("cannot restore " + file + ": " + e.getMessage(), e);
        }
        if (engine.isGiven() && !engine.algorithm().equals(rng.algorithm())) {
            throw new IllegalArgumentException(file + " holds a state of "
                    + rng.algorithm().id() + ", not of " + engine.algorithm().id());
        }
        return rng;
    }
}
