package dev.ransu.cli.lab;

import static dev.ransu.cli.lab.Text.real;
import static dev.ransu.cli.lab.Text.whole;
import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.cli.io.Terminal;
import dev.ransu.lab.Birthday;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ransu lab birthday}: the chance of a collision, and the draws that reach a chance. */
@Command(
        name = "birthday",
        description = "Find the chance that random draws hold an equal pair, or how many draws reach a chance.",
        footer = {
            "%nExamples:",
            "  ransu lab birthday --draws 10000 --bits 32",
            "  ransu lab birthday --probability 1e-9 --bits 128"
        })
final class BirthdayCommand extends Tool {
    private static final double EVEN_ODDS = 0.5;
    private static final double NEGLIGIBLE = 1e-6;

    @Option(names = "--draws", paramLabel = "N", description = "How many draws, up to 2pow256.")
    private @Nullable BigInteger draws;

    @Option(
            names = "--probability",
            paramLabel = "P",
            description = "In place of --draws: find the fewest draws with at least this chance. Default: 0.5.")
    private @Nullable Double target;

    @Mixin
    private final SpaceOptions space = new SpaceOptions();

    BirthdayCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void examine(Report report) {
        require(draws == null || target == null, "give only one of --draws and --probability");
        Birthday birthday = Birthday.of(space.size());
        double wanted = target != null ? target : EVEN_ODDS;
        BigInteger count = draws != null ? draws : birthday.drawsFor(wanted);
        double chance = birthday.probability(count);
        double approximate = birthday.approximateProbability(count);
        double pairs = birthday.expectedPairs(count);
        report.put("space", birthday.space()).put("draws", count).put("probability", chance);
        report.put("approximateProbability", approximate).put("expectedPairs", pairs);

        TextTable table = new TextTable()
                .row("chance of an equal pair", chance)
                .row("by 1 - exp(-n(n-1)/2N)", approximate)
                .row("expected equal pairs", real(pairs));
        String sentence = whole(count) + " draws hold an equal pair with a chance of " + real(chance) + ".";
        if (draws == null) {
            BigInteger roughly = birthday.approximateDrawsFor(wanted);
            report.put("target", wanted).put("approximateDraws", roughly);
            table.row("draws by that formula", whole(roughly));
            sentence = "It takes " + whole(count) + " draws to reach a chance of " + real(wanted) + ".";
        }
        report.say(whole(count) + " draws from " + whole(birthday.space()) + " values")
                .say(table);
        report.verdict(chance < NEGLIGIBLE ? "negligible" : chance < EVEN_ODDS ? "possible" : "likely", sentence);
    }
}
