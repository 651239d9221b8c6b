package dev.ransu.cli.noise;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Graph files for tests. */
final class Graphs {
    private Graphs() {}

    /** A new file whose result is one expression. Its name has a space, as users' do. */
    static Path of(Path folder, String expression) throws IOException {
        return Files.writeString(
                Files.createTempFile(folder, "my graph", ".noise"),
                "ransu-noise 1\na = " + expression + "\nreturn a\n");
    }
}
