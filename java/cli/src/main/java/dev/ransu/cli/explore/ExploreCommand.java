package dev.ransu.cli.explore;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.cli.io.Terminal;
import java.io.IOException;
import java.net.BindException;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** {@code ransu explore}: prints the page's address, and serves it until the process is stopped. */
@Command(
        name = "explore",
        description = "Serve a page on 127.0.0.1 for designing noise, and trying out lattices and seeding schemes.")
public final class ExploreCommand implements Callable<Integer> {
    private static final int MAX_PORT = 65_535;

    /** Fixed, so that links and bookmarks outlive the server. */
    static final int USUAL_PORT = 7267;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port to listen on; 0 takes any free one. Default: " + USUAL_PORT + ", if it is free.")
    private @Nullable Integer port;

    private final Terminal terminal;

    ExploreCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (Server server = listen()) {
            terminal.out().println(server.address());
            terminal.tell("open that address in a browser; Ctrl-C stops the server");
            new CountDownLatch(1).await();
        }
        return ExitCode.OK;
    }

    private Server listen() throws IOException {
        if (port != null) {
            require(port >= 0 && port <= MAX_PORT, "--port must be from 0 to " + MAX_PORT + ", not " + port);
            return Server.start(port);
        }
        try {
            return Server.start(USUAL_PORT);
        } catch (BindException _) {
            terminal.tell("port " + USUAL_PORT + " is in use, so this server takes another; saved links need that one");
            return Server.start(0);
        }
    }
}
