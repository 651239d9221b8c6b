package dev.ransu.cli.option;

import dev.ransu.Backend;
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

    /** The backend to use. If it is unavailable, the library says why when it is handed over. */
    public Backend backend() {
        if (choice == Choice.VECTOR) {
            VectorModule.load();
        }
        return choice == Choice.AUTO ? Backend.preferred() : Backend.valueOf(choice.name());
    }
}
