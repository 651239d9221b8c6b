package dev.ransu.cli.lab;

import static dev.ransu.cli.lab.Text.percent;
import static dev.ransu.cli.lab.Text.whole;

import dev.ransu.Rng;
import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.option.Names;
import dev.ransu.cli.option.RngOptions;
import dev.ransu.lab.FirstRepeat;
import dev.ransu.lab.FirstRepeat.Repeat;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ransu lab first-repeat}: the birthday problem, tried on a real stream. */
@Command(
        name = "first-repeat",
        description = "Find the first output that equals an earlier one, and whether it comes too soon or too late.",
        footer = {"%nExample:", "  ransu lab first-repeat --engine mt19937 --seed 5489"})
final class FirstRepeatCommand extends Tool {
    @Mixin
    private final RngOptions start = new RngOptions();

    @Option(names = "--bits", paramLabel = "B", description = "How many top bits to compare, 1 to 32 (the default).")
    private int bits = Integer.SIZE;

    @Option(names = "--limit", paramLabel = "N", description = "How many outputs to search, up to 1e7. Default: 1e6.")
    private int limit = 1_000_000;

    FirstRepeatCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void examine(Report report) {
        Rng rng = start.rng(terminal);
        FirstRepeat search = FirstRepeat.of(rng, bits, limit);
        start.announce(terminal);
        Optional<Repeat> repeat = search.repeat();
        report.put("engine", rng.algorithm().id()).put("bits", search.bits()).put("limit", limit);
        report.put("index", repeat.map(Repeat::index).orElse(null))
                .put("earlierIndex", repeat.map(Repeat::earlierIndex).orElse(null))
                .put("value", repeat.map(Repeat::value).orElse(null))
                .put("median", search.median())
                .put("probability", search.probability());

        String found = repeat.map(r -> "output " + whole(r.index()) + " equals output " + whole(r.earlierIndex())
                        + ": both are " + r.value())
                .orElse("none in " + whole(limit) + " outputs");
        report.say("The top " + search.bits() + " bits of " + rng.algorithm().id());
        report.say(new TextTable()
                .row("first repeat", found)
                .row(
                        "by chance",
                        percent(search.probability()) + " of random streams repeat by then, and half by output "
                                + whole(search.median())));
        String sentence = switch (search.verdict()) {
            case PLAUSIBLE -> "The first repeat comes when chance would have it.";
            case TOO_UNEVEN -> "It repeats too soon: its cycle is short, or some values are favoured.";
            case TOO_EVEN -> "It repeats too little, as a generator does that outputs its whole state.";
            case INCONCLUSIVE -> "Random values might not have repeated yet either: raise --limit, or lower --bits.";
        };
        report.verdict(Names.of(search.verdict()), sentence);
    }
}
