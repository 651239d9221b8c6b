package dev.ransu.cli.generate;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.Threads;
import dev.ransu.cli.generate.ValueStreamer.ValueFormat;
import dev.ransu.cli.io.Endings;
import dev.ransu.cli.io.Output;
import dev.ransu.cli.io.Progress;
import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.option.BackendOption;
import dev.ransu.cli.option.SeedOptions;
import dev.ransu.cli.option.ThreadsOption;
import dev.ransu.sample.Sobol;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ransu sobol}: checks the options against each other, then runs a {@link ValueStreamer}. */
@Command(
        name = "sobol",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Write Sobol points, for quasi-Monte Carlo.",
        footer = {
            "%nPoints are spread most evenly if the count is a power of two, and the skip a multiple of it.",
            "%nExamples:",
            "  ransu sobol --dimensions 3 --count 8",
            "  ransu sobol --dimensions 64 --count 2pow16 --seed 42 -o points.npy"
        })
public final class SobolCommand implements Callable<Integer> {
    private static final int DEFAULT_POINTS = 16;

    private static final Map<String, ValueFormat> ENDINGS = Map.of(
            "txt", ValueFormat.TEXT,
            "text", ValueFormat.TEXT,
            "csv", ValueFormat.TEXT,
            "tsv", ValueFormat.TEXT,
            "raw", ValueFormat.RAW,
            "bin", ValueFormat.RAW,
            "npy", ValueFormat.NPY);

    @Option(
            names = {"-d", "--dimensions"},
            paramLabel = "N",
            required = true,
            description = "The coordinates in a point, 1 to " + Sobol.MAX_DIMENSIONS + ".")
    private @Nullable Integer dimensions;

    @Option(
            names = {"-n", "--count"},
            paramLabel = "N",
            description = "How many points. Default: " + DEFAULT_POINTS + " as text.")
    private @Nullable Long count;

    @Option(
            names = "--skip",
            paramLabel = "N",
            description = "Start at this point. Default: 0, which is the origin unless scrambled.")
    private long skip;

    @Option(names = "--scramble", description = "Scramble the points. --seed and --stream imply this.")
    private boolean scramble;

    @Mixin
    private final SeedOptions seed = new SeedOptions();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (one point a line), raw (little-endian doubles) or npy (NumPy)."
                    + " Default: by the ending of -o FILE (.npy, .raw, .bin), else text.")
    private @Nullable ValueFormat format;

    @Mixin
    private final BackendOption backend = new BackendOption();

    @Mixin
    private final ThreadsOption threads = new ThreadsOption();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file, whole or not at all. Default: standard output.")
    private @Nullable Path output;

    private final Terminal terminal;

    SobolCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Sobol sobol = sequence();
        // An empty fill refuses a bad -Dransu.backend while nothing is written yet.
        sobol.fill(0, new double[0]);
        var points = new Points(sobol, skip);
        ValueFormat chosen = format != null ? format : Endings.format(output, ENDINGS, ValueFormat.TEXT);
        var lines = new TextWriter.Lines(sobol.dimension(), delimiter());
        var job = new ValueStreamer(points, values(chosen, sobol.dimension()), chosen, lines, threads.countOr(1));
        if (chosen != ValueFormat.TEXT) {
            Output.refuseScreen(terminal, "-o", output);
        }
        try (Output data = Output.open(terminal, output)) {
            seed.announce(terminal);
            try (Progress progress = terminal.progress("sobol", job.count(), output)) {
                job.run(points::fillNext, data.sink(), progress);
            }
            data.commit();
        }
        return ExitCode.OK;
    }

    private Sobol sequence() {
        Sobol plain = Sobol.of(Objects.requireNonNull(dimensions));
        Sobol sobol = scramble || seed.isGiven() ? plain.scrambled(seed.seed()) : plain;
        return backend.named().map(sobol::backend).orElse(sobol);
    }

    private long values(ValueFormat chosen, int perPoint) {
        require(count != null || chosen == ValueFormat.TEXT, "raw and npy output need --count");
        long points = count != null ? count : DEFAULT_POINTS;
        require(points >= 0, "--count must not be negative");
        require(skip >= 0, "--skip must not be negative");
        require(points <= Sobol.POINTS - skip, "there are 2pow52 Sobol points, and --skip plus --count is more");
        require(points <= Long.MAX_VALUE / perPoint, "--count times --dimensions must be below 2pow63");
        return points * perPoint;
    }

    private char delimiter() {
        return switch (Endings.of(output)) {
            case "csv" -> ',';
            case "tsv" -> '\t';
            default -> ' ';
        };
    }

    /** A position in the sequence. */
    private static final class Points implements DrawShape {
        private final Sobol sobol;
        private long next;

        Points(Sobol sobol, long first) {
            this.sobol = sobol;
            this.next = first;
        }

        @Override
        public ValueType type() {
            return ValueType.F64;
        }

        @Override
        public int dimension() {
            return sobol.dimension();
        }

        @Override
        public boolean hasRows() {
            return true;
        }

        void fillNext(MemorySegment block, Threads threads) {
            sobol.fill(next, block, ValueLayout.JAVA_DOUBLE, threads);
            next += block.byteSize() / Double.BYTES / dimension();
        }
    }
}
