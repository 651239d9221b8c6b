package dev.ransu.cli.lab;

import static dev.ransu.cli.lab.Text.whole;
import static dev.ransu.cli.option.BadInput.require;
import static java.util.stream.Collectors.joining;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.option.Numbers;
import dev.ransu.lab.Lattice;
import dev.ransu.lab.Period;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ransu lab period}: how soon a generator, and its low bits, start again. */
@Command(
        name = "period",
        description = "Find the exact period of an LCG and of its low bits, or of a 32-bit xorshift.",
        footer = {
            "%nExamples:",
            "  ransu lab period --engine lcg:1103515245,12345,2pow32",
            "  ransu lab period --shifts 13/17/15"
        })
final class PeriodCommand extends Tool {
    private static final List<Integer> XORSHIFT32_SHIFTS = List.of(13, 17, 5);
    private static final int PRINTED_LOW_BITS = 8;
    private static final String MULTIPLE = "a multiple of ";

    /** Common JSON parsers refuse longer numbers. */
    private static final int MAX_JSON_DIGITS = 300;

    @Mixin
    private final StartOptions start = new StartOptions();

    @Option(
            names = "--shifts",
            paramLabel = "A/B/C",
            split = "[/,]",
            hideParamSyntax = true,
            description = "Test the 32-bit xorshift with these left, right and left shifts.")
    private @Nullable List<Integer> shifts;

    PeriodCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void examine(Report report) {
        Algorithm engine = start.engine.algorithm();
        if (engine.equals(Algorithm.XORSHIFT32) || shifts != null) {
            require(
                    engine.equals(Algorithm.XORSHIFT32) || !start.engine.isGiven(),
                    "--shifts describes a 32-bit xorshift, which " + engine.id() + " is not");
            examineXorshift(report, shifts != null ? shifts : XORSHIFT32_SHIFTS);
        } else if (Lattice.appliesTo(engine)) {
            examineLcg(report, start.rng());
        } else {
            quote(report, engine);
        }
    }

    private void examineXorshift(Report report, List<Integer> triple) {
        require(triple.size() == 3, "--shifts needs three numbers, such as 13/17/5");
        require(start.seed() >>> Integer.SIZE == 0, "the seed of a 32-bit xorshift must be from 1 to 2pow32-1");
        Period period = Period.ofXorshift32(triple.get(0), triple.get(1), triple.get(2), (int) start.seed());
        report.put("engine", Algorithm.XORSHIFT32.id()).put("shifts", triple);
        report.say("xorshift32 with the shifts "
                + triple.stream().map(String::valueOf).collect(joining("/")));
        describe(report, period);
        conclude(report, period);
    }

    private void examineLcg(Report report, Rng rng) {
        Period period = Period.of(rng);
        report.put("engine", rng.algorithm().id()).say(rng.algorithm().id() + ", an LCG: x' = (a x + c) mod m");
        describe(report, period);
        report.put("tail", period.tail()).put("conditions", period.conditions());
        report.put("lowBitPeriods", period.lowBitPeriods());
        if (period.tail() > 0) {
            report.say("  " + Findings.ofTail(period));
        }
        TextTable conditions = new TextTable();
        period.conditions().forEach(c -> conditions.row(c.holds() ? "yes" : "no", c.statement(), c.explanation()));
        report.say("")
                .say("It visits every state if and only if these hold (Hull and Dobell):")
                .say(conditions);

        List<BigInteger> low = period.lowBitPeriods();
        if (!low.isEmpty()) {
            TextTable bits = new TextTable().row("LOWEST BITS", "PERIOD");
            for (int i = 0; i < Math.min(low.size(), PRINTED_LOW_BITS); i++) {
                bits.row(i + 1, low.get(i));
            }
            report.say("")
                    .say("As m is even, the low bits have shorter periods of their own:")
                    .say(bits);
        }
        conclude(report, period);
    }

    private void describe(Report report, Period period) {
        report.put("period", period.length()).put("states", period.states()).put("full", period.isFull());
        report.say(
                "  The period from the seed " + Long.toUnsignedString(start.seed()) + " is " + period.length() + ".");
    }

    private static void conclude(Report report, Period period) {
        report.verdict(period.isFull() ? "full" : "partial", Findings.of(period));
    }

    /** The periods of the other engines are theorems, which the library quotes. */
    private static void quote(Report report, Algorithm engine) {
        String text = engine.period();
        BigInteger length = Numbers.integer(text.replace(MULTIPLE, "").replace(" ", ""));
        int digits = length.toString().length();
        report.put("engine", engine.id()).put("period", digits <= MAX_JSON_DIGITS ? length : text);
        report.put("digits", digits).put("stateBits", engine.stateBits());
        report.say(engine.id() + " has " + whole(engine.stateBits()) + " bits of state.");
        report.verdict("published", "The published period is " + text + ", a number of " + digits + " decimal digits.");
    }
}
