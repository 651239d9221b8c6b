package dev.ransu.cli;

import dev.ransu.cli.compare.CompareCommand;
import dev.ransu.cli.explore.ExploreCommand;
import dev.ransu.cli.generate.GenerateCommand;
import dev.ransu.cli.generate.SobolCommand;
import dev.ransu.cli.io.ClosedPipeException;
import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.lab.LabCommand;
import dev.ransu.cli.noise.NoiseCommand;
import dev.ransu.cli.option.Converters;
import dev.ransu.cli.option.Numbers;
import dev.ransu.cli.option.Subcommand;
import dev.ransu.cli.option.VectorModule;
import dev.ransu.cli.verify.VerifyCommand;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;

/** The entry point: picks the command, and turns whatever it throws into one line and an exit status. */
@Command(
        name = "ransu",
        description = "Random values and noise in bulk, the same to the bit on every machine. Not for cryptography.",
        synopsisSubcommandLabel = "COMMAND",
        versionProvider = Version.class,
        footer = "%nRun 'ransu COMMAND --help' for a command's options.")
public final class Main {
    private static final List<Subcommand> COMMANDS = List.of(
            new Subcommand("generate", () -> GenerateCommand.class),
            new Subcommand("sobol", () -> SobolCommand.class),
            new Subcommand("noise", () -> NoiseCommand.class),
            new Subcommand("verify", () -> VerifyCommand.class),
            new Subcommand("lab", () -> LabCommand.class, () -> LabCommand.TOOLS),
            new Subcommand("compare", () -> CompareCommand.class),
            new Subcommand("explore", () -> ExploreCommand.class),
            new Subcommand("info", () -> InfoCommand.class));

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = Integer.MAX_VALUE,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Main() {}

    /** Runs the command line and exits with 0 on success, 2 on bad input and 1 on any other failure. */
    public static void main(String[] args) {
        int status = run(Terminal.system(), args);
        if (status != ExitCode.OK) {
            System.exit(status); // it first searches every jar for a logger, which a short run would notice
        }
    }

    /** Runs the command line on the given streams and returns its exit status. */
    public static int run(Terminal terminal, String... args) {
        String[] words = args.length > 0 && args[0].equals("help") ? asHelpOption(args) : args;
        try {
            int status = commandLine(terminal, words).execute(words);
            terminal.flush();
            return status;
        } catch (IOException | RuntimeException | Error e) {
            return report(terminal, e);
        }
    }

    /** {@code help COMMAND} is {@code COMMAND --help}. */
    private static String[] asHelpOption(String[] args) {
        return Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new);
    }

    /** The parser for {@code args}: with the one command that they name, or else with all. */
    static CommandLine commandLine(Terminal terminal, String... args) {
        var line = new CommandLine(new Main(), new Commands(terminal));
        Subcommand.add(line, COMMANDS, List.of(args));
        return Converters.install(line)
                .setExpandAtFiles(false) // A stream may be called "@home".
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(26)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExecutionStrategy(Main::execute)
                .setParameterExceptionHandler((e, _) -> report(terminal, e))
                .setExecutionExceptionHandler((e, _, _) -> report(terminal, e));
    }

    private static int execute(ParseResult parsed) {
        Integer helped = CommandLine.executeHelpRequest(parsed);
        if (helped != null) {
            return helped;
        }
        Object command = parsed.asCommandLineList().getLast().getCommand();
        // Sobol points have no Vector API kernel.
        if (!(command instanceof SobolCommand)) {
            VectorModule.loadForDefault(command instanceof GenerateCommand generate && generate.isBrief());
        }
        return new RunLast().execute(parsed);
    }

    private static int report(Terminal terminal, Throwable failure) {
        return switch (failure) {
            case ClosedPipeException _ -> ExitCode.OK;
            case UncheckedIOException e when e.getCause() != null -> report(terminal, e.getCause());
            case ExceptionInInitializerError e when e.getCause() != null -> report(terminal, e.getCause());
            case ParameterException e -> {
                terminal.tell(Numbers.withoutCarets(Usage.complaint(e)));
                yield ExitCode.USAGE;
            }
            case OutOfMemoryError e -> {
                terminal.tell("out of memory: " + message(e) + "; set RANSU_OPTS to -Xmx8g to allow more");
                yield ExitCode.SOFTWARE;
            }
            // The library's two refusals: a bad value, and a request such as floats from RANDU or octaves of white
            // noise.
            case IllegalArgumentException _, UnsupportedOperationException _ -> {
                terminal.tell(Numbers.withoutCarets(message(failure)));
                yield ExitCode.USAGE;
            }
            default -> {
                terminal.tell(message(failure));
                yield ExitCode.SOFTWARE;
            }
        };
    }

    private static String message(Throwable failure) {
        return Objects.requireNonNullElseGet(failure.getMessage(), failure::toString);
    }

    /** Hands the terminal to each command whose constructor asks for it. */
    private record Commands(Terminal terminal) implements CommandLine.IFactory {
        @Override
        public <K> K create(Class<K> type) throws Exception {
            for (var constructor : type.getDeclaredConstructors()) {
                if (List.of(constructor.getParameterTypes()).equals(List.of(Terminal.class))) {
                    constructor.setAccessible(true);
                    return type.cast(constructor.newInstance(terminal));
                }
            }
            return CommandLine.defaultFactory().create(type);
        }
    }
}
