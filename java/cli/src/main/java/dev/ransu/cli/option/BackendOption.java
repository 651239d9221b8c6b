package dev.ransu.cli.option;

import dev.ransu.Backend;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The {@code --backend} option. */
public final class BackendOption {
    private enum Choice {
        AUTO,
        NATIVE,
        VECTOR,
        SCALAR
    }

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            description =
                    "auto (the fastest available; the default), native, vector or scalar. All give the same bits.")
    private Choice choice = Choice.AUTO;

    /** The backend, unless the choice is left to the library. If it is unavailable, the library says why when given it. */
    public Optional<Backend> named() {
        if (choice == Choice.VECTOR) {
            VectorModule.load();
        }
        return choice == Choice.AUTO ? Optional.empty() : Optional.of(Backend.valueOf(choice.name()));
    }
}
