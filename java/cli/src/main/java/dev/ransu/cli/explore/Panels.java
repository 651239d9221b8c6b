package dev.ransu.cli.explore;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.cli.lab.Findings;
import dev.ransu.cli.lab.Png;
import dev.ransu.cli.lab.Scheme;
import dev.ransu.cli.lab.SeedableGenerator;
import dev.ransu.cli.option.CommandText;
import dev.ransu.cli.option.Names;
import dev.ransu.lab.Lattice;
import dev.ransu.lab.Period;
import dev.ransu.lab.Reseeding;
import dev.ransu.lab.Tuples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each of the lab's panels shows, with the command that shows the same. The page itself only draws. */
@SuppressWarnings("ArrayRecordComponent") // The records are only ever written as JSON.
final class Panels {
    private static final int MAX_MODULUS = 16_384;
    private static final int TRIPLES = 8000;
    private static final int SEEDS = 128 * 128;
    private static final int MAX_DRAW = 100;
    private static final int BINS = 10;

    record PlaneFamily(long[] normal, long count, boolean exact, double spacing, double merit, String verdict) {
        static PlaneFamily of(Lattice lattice, Period cycle) {
            return new PlaneFamily(
                    lattice.normal(),
                    lattice.planes(),
                    lattice.isExact(),
                    lattice.spacing(),
                    lattice.merit(),
                    Findings.of(lattice, cycle));
        }
    }

    record Cycle(boolean full, String summary, List<Period.Condition> conditions) {
        static Cycle of(Period period) {
            String tail = period.tail() > 0 ? " " + Findings.ofTail(period) : "";
            return new Cycle(period.isFull(), Findings.of(period) + tail, period.conditions());
        }
    }

    record Pairs(double[][] points, double[] levels, PlaneFamily lines, int period, Cycle cycle, String command) {}

    record Triples(double[][] points, @Nullable PlaneFamily planes, String command) {}

    record Seeds(
            String image,
            long[] counts,
            double pValue,
            String histogramVerdict,
            double neighboursPValue,
            String neighboursVerdict,
            String verdict,
            String command) {}

    private Panels() {}

    /** The entries of the page's menus. */
    static Map<String, List<?>> choices() {
        List<String> engines = Algorithm.all().stream().map(Algorithm::id).toList();
        List<String> subjects = Stream.concat(
                        SeedableGenerator.HOSTS.stream().map(SeedableGenerator::id), engines.stream())
                .toList();
        List<String> schemes = Arrays.stream(Scheme.values()).map(Names::of).toList();
        return Map.of(
                "engines",
                engines,
                "subjects",
                subjects,
                "schemes",
                schemes,
                "noises",
                Designer.NOISES,
                "fractals",
                Designer.FRACTALS,
                "ramps",
                Designer.RAMPS,
                "presets",
                Designer.presets());
    }

    static Pairs pairs(Query query) {
        int m = query.whole("modulus", 2, MAX_MODULUS);
        int a = query.whole("multiplier", 1, m - 1);
        int c = query.whole("increment", 0, m - 1);
        Rng rng = Rng.ofSeed(Algorithm.named("lcg:" + a + "," + c + "," + m), 1);
        Lattice lattice = Lattice.of(rng, 2);
        Period period = Period.of(rng);
        int length = period.length().intValue();
        rng.skipWords(period.tail());
        return new Pairs(
                Tuples.of(rng, 2, length).points(),
                lattice.levels(length),
                PlaneFamily.of(lattice, period),
                length,
                Cycle.of(period),
                lab("lattice", "--engine", rng.algorithm().id(), "--dim", 2, "-o", "pairs.png"));
    }

    static Triples triples(Query query) {
        Algorithm engine = query.get("engine", Algorithm::named);
        Rng rng = Rng.ofSeed(engine, 1);
        PlaneFamily planes = Lattice.appliesTo(engine) ? PlaneFamily.of(Lattice.of(rng, 3), Period.of(rng)) : null;
        String command = lab("lattice", "--engine", engine.id(), "--dim", 3, "-o", "triples.png");
        return new Triples(Tuples.of(rng, 3, TRIPLES).points(), planes, command);
    }

    static Seeds reseed(Query query) throws IOException {
        SeedableGenerator subject = query.get("engine", SeedableGenerator::named);
        Scheme scheme = query.get("scheme", name -> Names.parse(Scheme.class, name));
        int first = query.whole("first", 0, Integer.MAX_VALUE);
        int draw = query.whole("draw", 1, MAX_DRAW);
        Reseeding result = Reseeding.of(scheme.seeding(subject), first, SEEDS, draw);
        var image = new ByteArrayOutputStream();
        Png.write(result::bitmap, image);
        return new Seeds(
                Designer.dataUrl(image.toByteArray()),
                result.counts(BINS),
                result.uniformity(BINS).pValue(),
                Names.of(result.uniformity(BINS).verdict()),
                result.neighbours().pValue(),
                Names.of(result.neighbours().verdict()),
                Names.of(result.verdict(BINS)),
                lab(
                        "reseed",
                        "--engine",
                        subject.id(),
                        "--scheme",
                        Names.of(scheme),
                        "--first",
                        first,
                        "--draw",
                        draw,
                        "-o",
                        "seeds.png"));
    }

    private static String lab(Object... arguments) {
        return CommandText.of(
                Stream.concat(Stream.of("lab"), Stream.of(arguments).map(Object::toString))
                        .toList());
    }
}
