package dev.ransu.cli;

import dev.ransu.cli.io.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Run by the release build: writes the completion script for Bash and Zsh to the file that its argument names. */
final class Completion {
    private Completion() {}

    public static void main(String[] args) throws IOException {
        Files.writeString(Path.of(args[0]), AutoComplete.bash("ransu", Main.commandLine(Terminal.system())));
    }
}
