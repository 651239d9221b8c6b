package dev.ransu.cli.lab;

import static dev.ransu.cli.lab.Text.percent;
import static dev.ransu.cli.lab.Text.whole;

import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.option.Names;
import dev.ransu.lab.Dice;
import dev.ransu.lab.Dice.Method;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ransu lab dice}: the exact bias of each way to roll a die. */
@Command(
        name = "dice",
        description = "Find the exact bias of modulo, multiply-and-floor and a closed interval, beside rejection.",
        footer = {"%nExamples:", "  ransu lab dice --sides 6 --bits 4 -o dice.png", "  ransu lab dice --sides 3e9"})
final class DiceCommand extends Tool {
    private static final int MAX_LISTED_SIDES = 100;

    /** JSON has no infinity, so the bias is null where some face cannot come up. */
    private record MethodOutcome(
            String method,
            BigInteger leastCount,
            BigInteger favoured,
            BigInteger unused,
            @Nullable Double bias,
            @Nullable List<BigInteger> counts) {}

    @Option(names = "--sides", paramLabel = "N", description = "How many faces the die has. Default: 6.")
    private BigInteger sides = BigInteger.valueOf(6);

    @Mixin
    private final SpaceOptions space = new SpaceOptions();

    @Mixin
    private final PictureOption picture = new PictureOption();

    DiceCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void examine(Report report) throws IOException {
        Dice dice = Dice.of(space.size(), sides);
        String title = "A die of " + whole(sides) + " sides, rolled with one of " + whole(space.size()) + " values";
        report.put("space", space.size()).put("sides", sides);
        report.put(
                "methods",
                Arrays.stream(Method.values())
                        .map(method -> outcome(dice, method))
                        .toList());

        TextTable table = new TextTable().row("METHOD", "VALUES A FACE", "FACES WITH ONE MORE", "BIAS", "OTHER VALUES");
        for (Method method : Method.values()) {
            BigInteger unused = dice.unused(method);
            String fate = method == Method.REJECTION ? " drawn again" : " out of range";
            table.row(
                    Names.of(method),
                    whole(dice.leastCount(method)),
                    whole(dice.favoured(method)),
                    percent(dice.bias(method)),
                    unused.signum() == 0 ? "none" : whole(unused) + fate);
        }
        report.say(title).say(table);
        BigInteger favoured = dice.favoured(Method.MODULO);
        if (favoured.signum() == 0) {
            report.verdict("fair", "The sides divide the values, so only the closed interval is unfair.");
        } else {
            report.verdict(
                    "biased",
                    "Modulo and multiply-and-floor both make " + whole(favoured) + " of the faces "
                            + percent(dice.bias(Method.MODULO)) + " likelier than the rest. Rejection is fair.");
        }
        picture.write(terminal, () -> dice.picture(title));
    }

    private MethodOutcome outcome(Dice dice, Method method) {
        List<BigInteger> counts = sides.compareTo(BigInteger.valueOf(MAX_LISTED_SIDES)) > 0
                ? null
                : IntStream.range(0, sides.intValue())
                        .mapToObj(face -> dice.count(method, BigInteger.valueOf(face)))
                        .toList();
        double bias = dice.bias(method);
        return new MethodOutcome(
                Names.of(method),
                dice.leastCount(method),
                dice.favoured(method),
                dice.unused(method),
                Double.isFinite(bias) ? bias : null,
                counts);
    }
}
