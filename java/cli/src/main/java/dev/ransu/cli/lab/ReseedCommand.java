package dev.ransu.cli.lab;

import static dev.ransu.cli.lab.Text.real;
import static dev.ransu.cli.lab.Text.whole;
import static dev.ransu.cli.option.BadInput.require;
import static java.util.stream.Collectors.joining;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import dev.ransu.Xxh32;
import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.option.Names;
import dev.ransu.lab.Birthday;
import dev.ransu.lab.Reseeding;
import dev.ransu.lab.Verdict;
import dev.ransu.lab.internal.Charts;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigInteger;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ransu lab reseed}: what neighbouring seeds have in common, under each seeding scheme. */
@Command(
        name = "reseed",
        description = "Seed with consecutive integers, raw and hashed, and look for a pattern across the seeds.",
        footer = {
            "%nExamples:",
            "  ransu lab reseed --engine unity-mathematics -o stripes.png",
            "  ransu lab reseed --engine java-random --seeds 1000 --draw 2"
        })
final class ReseedCommand extends Tool {
    private static final int COLLIDING_SEEDS = 1_000_000;
    private static final int MAX_PRINTED_BINS = 16;

    @SuppressWarnings("ArrayRecordComponent") // Only ever printed.
    private record SchemeOutcome(
            String scheme, long[] counts, Report.Test uniformity, Report.Test neighbours, String verdict) {}

    private record Collisions(int seeds, double expectedPairs, long randomPairs, long xxh32Pairs) {}

    @Option(
            names = "--engine",
            paramLabel = "ID",
            description = "An engine that 'ransu info' lists, lcg:A,C,M, unity-mathematics, unity-engine or"
                    + " java-random. Default: xoshiro256++.")
    private String engine = Algorithm.XOSHIRO256_PLUS_PLUS.id();

    @Option(
            names = "--scheme",
            paramLabel = "NAME",
            split = ",",
            description = "How a number becomes a seed: raw, xxh32, unity-hash or seed-tree. Default: all four.")
    private List<Scheme> schemes = List.of(Scheme.values());

    @Option(names = "--first", paramLabel = "N", description = "The first of the integers. Default: 1.")
    private long first = 1;

    @Option(names = "--seeds", paramLabel = "N", description = "How many integers, up to 2pow20. Default: 16384.")
    private int seeds = 1 << 14;

    @Option(names = "--draw", paramLabel = "K", description = "Which output to take from each generator. Default: 1.")
    private int draw = 1;

    @Option(names = "--bins", paramLabel = "N", description = "The bins of the histogram, up to 1024. Default: 10.")
    private int bins = 10;

    @Mixin
    private final PictureOption picture = new PictureOption();

    ReseedCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void examine(Report report) throws IOException {
        require(!schemes.isEmpty(), "--scheme needs a name");
        SeedableGenerator subject = SeedableGenerator.named(engine);
        Map<Scheme, Reseeding> results = new EnumMap<>(Scheme.class);
        schemes.forEach(scheme -> results.put(scheme, Reseeding.of(scheme.seeding(subject), first, seeds, draw)));
        List<SchemeOutcome> outcomes = results.entrySet().stream()
                .map(entry -> outcome(entry.getKey(), entry.getValue()))
                .toList();
        report.put("engine", subject.id()).put("first", first).put("seeds", seeds);
        report.put("draw", draw).put("schemes", outcomes);

        TextTable table = new TextTable().row("SCHEME", "VERDICT", "CHI-SQUARE", "P", "NEIGHBOURS' P", "HISTOGRAM");
        for (SchemeOutcome outcome : outcomes) {
            table.row(
                    outcome.scheme(),
                    outcome.verdict(),
                    real(outcome.uniformity().chiSquare()),
                    Text.pValue(outcome.uniformity().pValue()),
                    Text.pValue(outcome.neighbours().pValue()),
                    bins <= MAX_PRINTED_BINS ? Text.list(outcome.counts(), " ") : "see --json");
        }
        String title =
                "Output " + draw + " of " + subject.id() + ", seeded from " + first + " to " + (first + seeds - 1);
        report.say(title).say(table);
        countCollisions(report);
        conclude(report, results);
        picture.write(terminal, () -> draw(title, results));
    }

    private SchemeOutcome outcome(Scheme scheme, Reseeding result) {
        return new SchemeOutcome(
                Names.of(scheme),
                result.counts(bins),
                Report.Test.of(result.uniformity(bins)),
                Report.Test.of(result.neighbours()),
                Names.of(result.verdict(bins)));
    }

    private void countCollisions(Report report) {
        int[] random = new int[COLLIDING_SEEDS];
        Seed.of(first).rng(Algorithm.XOSHIRO256_PLUS_PLUS).fill(random);
        int[] hashed = new int[COLLIDING_SEEDS];
        Xxh32.fill(0, (int) first, hashed);
        var collisions = new Collisions(
                COLLIDING_SEEDS,
                Birthday.ofBits(Integer.SIZE).expectedPairs(BigInteger.valueOf(COLLIDING_SEEDS)),
                Birthday.equalPairs(random),
                Birthday.equalPairs(hashed));
        report.put("collisions", collisions).say("");
        report.say("Equal pairs among " + whole(COLLIDING_SEEDS) + " seeds of 32 bits");
        report.say(new TextTable()
                .row("drawn at random", collisions.randomPairs(), "chance expects " + real(collisions.expectedPairs()))
                .row("XXH32 of an index", collisions.xxh32Pairs(), "each step of the hash can be undone"));
    }

    private void conclude(Report report, Map<Scheme, Reseeding> results) {
        String faulty = namesOf(results, Verdict::isFault);
        String sound = namesOf(results, Verdict.PLAUSIBLE::equals);
        if (!faulty.isEmpty()) {
            report.verdict(
                    "patterned",
                    "Neighbouring seeds show a pattern under " + faulty
                            + (sound.isEmpty() ? "." : ", and none under " + sound + "."));
        } else if (sound.isEmpty()) {
            report.verdict(
                    "inconclusive", "There are too few seeds to fill the bins and test neighbours: raise --seeds.");
        } else {
            report.verdict("plausible", "Neighbouring seeds show no pattern under " + sound + ".");
        }
    }

    private String namesOf(Map<Scheme, Reseeding> results, Predicate<Verdict> test) {
        return results.entrySet().stream()
                .filter(entry -> test.test(entry.getValue().verdict(bins)))
                .map(entry -> Names.of(entry.getKey()))
                .collect(joining(", "));
    }

    private BufferedImage draw(String title, Map<Scheme, Reseeding> results) {
        return Charts.row(
                title,
                results.entrySet().stream()
                        .map(entry -> entry.getValue()
                                .picture(
                                        Names.of(entry.getKey()) + ": "
                                                + Names.of(entry.getValue().verdict(bins)),
                                        bins))
                        .toList());
    }
}
