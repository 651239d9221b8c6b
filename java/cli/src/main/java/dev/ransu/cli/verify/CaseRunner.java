package dev.ransu.cli.verify;

import dev.ransu.Backend;
import dev.ransu.cli.verify.host.Hosts;
import dev.ransu.cli.verify.model.Case;
import dev.ransu.cli.verify.model.Mismatch;

/** Runs a reference case with the code for its kind: engine, hash or host. */
final class CaseRunner {
    private CaseRunner() {}

    /**
     * Returns if the case passes on {@code backend}.
     *
     * @throws Mismatch if a value differs
     * @throws IllegalArgumentException if the case cannot be run
     */
    static void run(Case reference, Backend backend) {
        if (reference.has("engine")) {
            EngineReplay.run(reference, backend);
        } else if (reference.has("hash")) {
            HashReplay.run(reference);
        } else if (reference.has("host")) {
            Hosts.replay(reference, backend);
        } else {
            throw new IllegalArgumentException("a case needs \"engine\", \"hash\" or \"host\"");
        }
    }
}
