package dev.ransu.cli;

import dev.ransu.cli.io.Terminal;
import picocli.CommandLine;

/** Hands the command's own parser to tests in other packages. */
public final class Parser {
    private Parser() {}

    public static CommandLine ofAllCommands() {
        return Main.commandLine(Terminal.system());
    }
}
