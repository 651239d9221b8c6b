package dev.ransu.cli.lab;

import static dev.ransu.cli.option.BadInput.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.Rng;
import dev.ransu.cli.io.Input;
import dev.ransu.cli.io.Terminal;
import dev.ransu.lab.Recovery;
import java.nio.file.Path;
import java.util.stream.LongStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ransu lab recover}: predicts MT19937 from a list of its outputs. */
@Command(
        name = "recover",
        description = "Rebuild MT19937 from 624 consecutive outputs, and print the ones that follow.",
        footer = {
            "%nExample:",
            "  ransu generate --engine mt19937 --skip 1000 --count 1020 | ransu lab recover - --count 3"
        })
final class RecoverCommand extends Tool {
    private static final int STATE_WORDS = 624;
    private static final int MAX_BYTES = 16 << 20;
    private static final int MAX_COUNT = 10_000_000;

    @Parameters(
            paramLabel = "FILE",
            description = "The 32-bit outputs, in decimal or hex, apart by lines, commas or spaces; - is standard"
                    + " input. With 1020 or more, every one is checked.")
    private Path file;

    @Option(
            names = {"-n", "--count"},
            paramLabel = "N",
            description = "How many outputs to predict, up to 1e7. Default: 10.")
    private int count = 10;

    private long[] predicted = {};

    RecoverCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void examine(Report report) {
        require(count >= 0 && count <= MAX_COUNT, "--count must be from 0 to " + MAX_COUNT + ", not " + count);
        int[] outputs = NumberList.parse(new String(Input.read(terminal, file, MAX_BYTES), UTF_8));
        Rng rng = Recovery.mt19937(outputs);
        predicted = LongStream.generate(rng::nextWord).limit(count).toArray();
        int needed = Recovery.outputsNeededToCheck(outputs.length);
        report.put("given", outputs.length).put("checked", outputs.length - STATE_WORDS);
        report.put("needed", needed).put("next", predicted);
        String finding = needed == 0
                ? ", and every one of them is checked."
                : ", but is unchecked: a mistyped value could go unnoticed and spoil the predictions. " + needed
                        + (needed == 1 ? " more value" : " more values") + " would settle it.";
        report.verdict(
                needed == 0 ? "recovered" : "unchecked",
                "MT19937 is rebuilt from " + outputs.length + " values" + finding + " Never guard a secret with it.");
    }

    /** The predictions are data, so they stand alone on standard output. */
    @Override
    void printText(Report report) {
        terminal.tell(report.summary());
        for (long value : predicted) {
            terminal.out().print(value + "\n");
        }
    }
}
