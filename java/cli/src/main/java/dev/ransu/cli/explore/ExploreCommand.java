package dev.ransu.cli.explore;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.cli.io.Terminal;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** {@code ransu explore}: prints the page's address, and serves it until the process is stopped. */
@Command(
        name = "explore",
        description = "Serve a page on 127.0.0.1 for trying out lattices, seeding schemes and noise.")
public final class ExploreCommand implements Callable<Integer> {
    private static final int MAX_PORT = 65_535;

    @Option(names = "--port", paramLabel = "N", description = "The port to listen on. Default: any free one.")
    private int port;

    private final Terminal terminal;

    ExploreCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        require(port >= 0 && port <= MAX_PORT, "--port must be from 0 to " + MAX_PORT + ", not " + port);
        try (Server server = Server.start(port)) {
            terminal.out().println(server.address());
            terminal.tell("open that address in a browser; Ctrl-C stops the server");
            new CountDownLatch(1).await();
        }
        return ExitCode.OK;
    }
}
