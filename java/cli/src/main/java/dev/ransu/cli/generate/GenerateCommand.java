package dev.ransu.cli.generate;

import static dev.ransu.cli.option.BadInput.require;
import static java.util.stream.Collectors.joining;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_FOOTER_HEADING;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Threads;
import dev.ransu.cli.generate.ValueStreamer.ValueFormat;
import dev.ransu.cli.io.ClosedPipeException;
import dev.ransu.cli.io.Endings;
import dev.ransu.cli.io.Output;
import dev.ransu.cli.io.Progress;
import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.option.Distribution;
import dev.ransu.cli.option.DistributionSyntax;
import dev.ransu.cli.option.RngOptions;
import dev.ransu.cli.option.ThreadsOption;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code ransu generate}: checks the options against each other, then runs a {@link ValueStreamer}. */
@Command(
        name = "generate",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Write an engine's words, or draws from a distribution.",
        footer = {
            "%nWhole numbers may be written as 1000, 1_000, 1e3, 0x3e8 or 10pow3 (10 to the power 3).",
            "%nExamples:",
            "  ransu generate --engine mt19937 --seed 5489 --skip 9999 --count 1",
            "  ransu generate --seed 42 --stream loot/7 --dist ints-inclusive:1,6",
            "  ransu generate --seed 1 --dist normal:0,1 --count 1e8 --format npy -o z.npy",
            "  ransu generate --engine pcg64 --seed 1 --format raw | dieharder -g 200 -a"
        })
public final class GenerateCommand implements Callable<Integer> {
    private static final int DEFAULT_DRAWS = 10;

    private static final int BRIEF_COUNT = 1_000_000;

    /** A draw is made in one piece, so it has to fit in memory. */
    private static final int MAX_DIMENSION = 100_000_000;

    private static final Map<String, ValueFormat> ENDINGS = Map.of(
            "txt", ValueFormat.TEXT,
            "text", ValueFormat.TEXT,
            "csv", ValueFormat.TEXT,
            "tsv", ValueFormat.TEXT,
            "jsonl", ValueFormat.TEXT,
            "ndjson", ValueFormat.TEXT,
            "raw", ValueFormat.RAW,
            "bin", ValueFormat.RAW,
            "npy", ValueFormat.NPY);

    private enum TypeName {
        WORD(ValueType.U64),
        I32(ValueType.I32),
        I64(ValueType.I64),
        F32(ValueType.F32),
        F64(ValueType.F64);

        private final ValueType values;

        TypeName(ValueType values) {
            this.values = values;
        }
    }

    @Mixin
    private final RngOptions start = new RngOptions();

    @Option(
            names = "--skip",
            paramLabel = "N",
            description = "Skip this many draws first: any distance, such as 2pow128.")
    private BigInteger skip = BigInteger.ZERO;

    @Option(
            names = "--dist",
            paramLabel = "NAME[:P,...]",
            description = "Draw from one of the distributions below, such as normal:0,1.")
    private @Nullable Distribution distribution;

    @Option(
            names = "--type",
            paramLabel = "TYPE",
            description = "word (the engine's own, unsigned; the default without --dist), i32, i64, f32 or f64."
                    + " Without --dist, f32 and f64 are uniform in [0, 1).")
    private @Nullable TypeName type;

    @Option(
            names = {"-n", "--count"},
            paramLabel = "N",
            description =
                    "How many values. Default: " + DEFAULT_DRAWS + " draws as text; raw runs until its pipe closes.")
    private @Nullable Long count;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (one value a line), raw (little-endian) or npy (NumPy)."
                    + " Default: by the ending of -o FILE (.npy, .raw, .bin), else text.")
    private @Nullable ValueFormat format;

    @Mixin
    private final ThreadsOption threads = new ThreadsOption();

    @Option(names = "--save", paramLabel = "FILE", description = "Save the state after the last value, for --restore.")
    private @Nullable Path save;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file, whole or not at all. Default: standard output.")
    private @Nullable Path output;

    private final Terminal terminal;

    GenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Puts the library's catalogue in the help. The list is made only if the help is shown. */
    @Spec
    void listDistributions(CommandSpec command) {
        command.usageMessage()
                .sectionMap()
                .put(SECTION_KEY_FOOTER_HEADING, help -> help.createHeading(distributions()));
    }

    private static String distributions() {
        return DistributionSyntax.all().stream()
                .map(syntax ->
                        "%-40s%s".formatted(syntax.usage(), syntax.ranges()).stripTrailing())
                .collect(joining("%n  ", "%nDistributions (parameters with = may be left out):%n  ", "%n"));
    }

    /** Whether the options ask for so few values that the backend cannot matter. */
    public boolean isBrief() {
        boolean endless = count == null && (format == ValueFormat.RAW || output != null);
        return !endless
                && (count == null || count <= BRIEF_COUNT)
                && skip.compareTo(BigInteger.valueOf(BRIEF_COUNT)) <= 0;
    }

    @Override
    public Integer call() throws IOException {
        Rng rng = start.rng(terminal);
        Source source = source(rng.algorithm());
        ValueStreamer job = job(source);
        // An empty fill meets the refusals of a real one, while nothing is written yet.
        source.fill(rng, Arena.global().allocate(0, Long.BYTES), Threads.of(1));
        try (Output data = Output.open(terminal, output);
                Output state = save == null ? null : Output.openUpdate(terminal, save)) {
            source.skip(rng, skip);
            start.announce(terminal);
            try (Progress progress = terminal.progress("generate", job.count(), output)) {
                job.run((block, workers) -> source.fill(rng, block, workers), data.sink(), progress);
            }
            if (state != null) {
                state.sink().write(rng.save());
            }
            // Data first: a crash between the two then repeats values, where the other order would lose them.
            data.commit();
            if (state != null) {
                state.commit();
            }
        } catch (ClosedPipeException e) {
            throw save == null ? e : new IOException("the pipe closed early, so " + save + " was not written", e);
        }
        return ExitCode.OK;
    }

    private Source source(Algorithm algorithm) {
        ValueType named = type == null ? null : type.values;
        if (distribution != null) {
            return SamplerSource.of(distribution, named);
        }
        return named == null || type == TypeName.WORD ? new WordSource(algorithm) : new PlainSource(named);
    }

    private ValueStreamer job(Source source) {
        require(skip.signum() >= 0, "--skip must not be negative");
        require(source.dimension() <= MAX_DIMENSION, "one draw may have at most " + MAX_DIMENSION + " values");
        if (save != null) {
            checkStateFile(save);
        }
        ValueFormat chosen = format != null ? format : Endings.format(output, ENDINGS, ValueFormat.TEXT);
        var job = new ValueStreamer(
                source, count(chosen, source.dimension()), chosen, TextWriter.Lines.OF_ONE_VALUE, threads.countOr(1));
        if (chosen != ValueFormat.TEXT) {
            Output.refuseScreen(terminal, "-o", output);
        }
        return job;
    }

    private void checkStateFile(Path file) {
        // A file that was restored holds a state, whatever it is called.
        require(
                !Endings.namesFormat(file) || Endings.of(file).equals("bin") || Output.isInput(terminal, file),
                "--save writes the generator's state in a binary format of its own, and -o the values: let " + file
                        + " end in .state");
        Output.refuseScreen(terminal, "--save", file);
    }

    private long count(ValueFormat format, int dimension) {
        if (dimension == 0) {
            require(count == null || count == 0, "these draws have no values, so --count must be 0");
            return 0;
        }
        if (count != null) {
            require(count >= 0, "--count must not be negative");
            require(
                    count % dimension == 0,
                    "--count is a number of values, and must be a multiple of the " + dimension + " in one draw");
            return count;
        }
        if (format == ValueFormat.TEXT) {
            return (long) DEFAULT_DRAWS * dimension;
        }
        require(format == ValueFormat.RAW, "npy needs --count");
        require(!Output.isRegular(terminal, output), "raw output to a file needs --count, or it would fill the disk");
        require(save == null, "--save needs --count, since raw output has no end without it");
        return ValueStreamer.ENDLESS;
    }
}
