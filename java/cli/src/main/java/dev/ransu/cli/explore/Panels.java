package dev.ransu.cli.explore;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.cli.lab.Png;
import dev.ransu.cli.lab.Scheme;
import dev.ransu.cli.lab.SeedableGenerator;
import dev.ransu.cli.noise.NoisePreview;
import dev.ransu.cli.option.Names;
import dev.ransu.lab.Lattice;
import dev.ransu.lab.Period;
import dev.ransu.lab.Reseeding;
import dev.ransu.lab.Tuples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each panel of the page shows, with the command that shows the same. The page itself only draws. */
@SuppressWarnings("ArrayRecordComponent") // The records are only ever written as JSON.
final class Panels {
    private static final int MAX_MODULUS = 16_384;
    private static final int TRIPLES = 8000;
    private static final int SEEDS = 128 * 128;
    private static final int MAX_DRAW = 100;
    private static final int BINS = 10;
    private static final int MAX_OCTAVES = 10;
    private static final List<String> NOISES = List.of("perlin", "simplex", "value", "cellular");
    private static final List<String> FRACTALS = List.of("fbm", "ridged", "billow");
    private static final List<String> RAMPS = List.of("terrain", "gray", "fire", "sky", "diverging");

    record PlaneFamily(long[] normal, long count, boolean exact, double spacing, double merit) {
        static PlaneFamily of(Lattice lattice) {
            return new PlaneFamily(
                    lattice.normal(), lattice.planes(), lattice.isExact(), lattice.spacing(), lattice.merit());
        }
    }

    record Pairs(double[][] points, double[] levels, PlaneFamily lines, int period, String command) {}

    record Triples(double[][] points, @Nullable PlaneFamily planes, String command) {}

    record Seeds(String image, long[] counts, double pValue, double neighboursPValue, String verdict, String command) {}

    record Preview(String image, String command) {}

    private Panels() {}

    /** The entries of the page's menus. */
    static Map<String, List<String>> choices() {
        List<String> engines = Algorithm.all().stream().map(Algorithm::id).toList();
        List<String> subjects = Stream.concat(
                        SeedableGenerator.HOSTS.stream().map(SeedableGenerator::id), engines.stream())
                .toList();
        List<String> schemes = Arrays.stream(Scheme.values()).map(Names::of).toList();
        return Map.of(
                "engines", engines,
                "subjects", subjects,
                "schemes", schemes,
                "noises", NOISES,
                "fractals", FRACTALS,
                "ramps", RAMPS);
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
                PlaneFamily.of(lattice),
                length,
                "ransu lab lattice --engine " + rng.algorithm().id() + " --dim 2");
    }

    static Triples triples(Query query) {
        Algorithm engine = query.get("engine", Algorithm::named);
        Rng rng = Rng.ofSeed(engine, 1);
        PlaneFamily planes = Lattice.appliesTo(engine) ? PlaneFamily.of(Lattice.of(rng, 3)) : null;
        String command = "ransu lab lattice --engine " + quoted(engine.id()) + " --dim 3";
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
                dataUrl(image.toByteArray()),
                result.counts(BINS),
                result.uniformity(BINS).pValue(),
                result.neighbours().pValue(),
                Names.of(result.verdict(BINS)),
                "ransu lab reseed --engine " + quoted(subject.id()) + " --scheme " + Names.of(scheme) + " --first "
                        + first + " --draw " + draw);
    }

    static Preview noise(Query query) {
        BigDecimal frequency = BigDecimal.valueOf(query.real("frequency", 0.001, 1));
        NoisePreview preview = NoisePreview.of(Map.of(
                "type", query.choice("type", NOISES),
                "seed", Integer.toString(query.whole("seed", 0, Integer.MAX_VALUE)),
                "size", "384x384",
                "frequency", frequency.stripTrailingZeros().toPlainString(),
                "octaves", Integer.toString(query.whole("octaves", 1, MAX_OCTAVES)),
                "fractal", query.choice("fractal", FRACTALS),
                "ramp", query.choice("ramp", RAMPS),
                "tile", Boolean.toString(query.has("tile"))));
        return new Preview(dataUrl(preview.png()), preview.command());
    }

    private static String dataUrl(byte[] png) {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png);
    }

    /** A shell would expand the stars of xoshiro256**. */
    private static String quoted(String id) {
        return id.contains("*") ? "'" + id + "'" : id;
    }
}
