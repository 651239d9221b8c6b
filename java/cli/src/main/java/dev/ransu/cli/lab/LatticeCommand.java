package dev.ransu.cli.lab;

import static dev.ransu.cli.lab.Text.real;
import static dev.ransu.cli.lab.Text.whole;
import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.Rng;
import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.option.Names;
import dev.ransu.lab.ChiSquare;
import dev.ransu.lab.Lattice;
import dev.ransu.lab.Period;
import dev.ransu.lab.Tuples;
import dev.ransu.lab.Verdict;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ransu lab lattice}: the spectral test of an LCG, and cell counts and a scatter plot of any engine. */
@Command(
        name = "lattice",
        description = "Find the planes that an LCG's tuples lie on, and see how any engine fills a square or a cube.",
        footer = {
            "%nExamples:",
            "  ransu lab lattice --engine lcg:37,1,256 --dim 2 -o lines.png",
            "  ransu lab lattice --engine randu --dim 3 -o planes.png"
        })
final class LatticeCommand extends Tool {
    private static final int DEFAULT_TUPLES = 1 << 18;
    private static final int DEFAULT_POINTS = 20_000;
    private static final int MAX_DEFAULT_CELLS = 4096;
    private static final int TUPLES_PER_CELL = 8;
    private static final int MAX_PRINTED_CELLS = 32;

    @Mixin
    private final StartOptions start = new StartOptions();

    @Option(names = "--dim", paramLabel = "K", description = "The length of the tuples, from 2 (the default) to 8.")
    private int dimension = 2;

    @Option(
            names = {"-n", "--count"},
            paramLabel = "N",
            description =
                    "How many tuples to count in cells, up to 2pow24. Default: 2pow18, or one period if that is less.")
    private @Nullable Integer count;

    @Option(
            names = "--divisions",
            paramLabel = "D",
            description = "The cells along each axis, up to 2pow20 in all. Default: as many as the tuples can fill.")
    private @Nullable Integer divisions;

    @Option(
            names = "--points",
            paramLabel = "N",
            description =
                    "How many pairs or triples to plot, up to 1e6. Default: 20000, or one period if that is less.")
    private @Nullable Integer points;

    @Mixin
    private final PictureOption picture = new PictureOption();

    LatticeCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void examine(Report report) throws IOException {
        require(dimension >= 2 && dimension <= 8, "--dim must be from 2 to 8, not " + dimension);
        Rng rng = start.rng();
        report.put("engine", rng.algorithm().id()).put("dimension", dimension);
        report.say("Successive " + tuples() + " of " + rng.algorithm().id());
        if (Lattice.appliesTo(rng.algorithm())) {
            examineLcg(report, rng);
        } else {
            examineOther(report, rng);
        }
    }

    private void examineLcg(Report report, Rng rng) throws IOException {
        Lattice lattice = Lattice.of(rng, dimension);
        String shape = dimension == 2 ? "line" : "plane";
        String planes = (lattice.isExact() ? "" : "at most ") + whole(lattice.planes()) + " " + shape
                + (lattice.planes() == 1 ? "" : "s");
        report.put("normal", lattice.normal())
                .put("spacing", lattice.spacing())
                .put("planes", lattice.planes())
                .put("planesExact", lattice.isExact())
                .put("merit", lattice.merit());
        TextTable table = new TextTable()
                .row("normal", "(" + Text.list(lattice.normal(), ", ") + ")")
                .row("spacing", real(lattice.spacing()))
                .row(shape + "s", whole(lattice.planes()) + (lattice.isExact() ? ", counted" : ", an upper bound"))
                .row("merit", real(lattice.merit()) + ", where 1 is the finest lattice that the modulus allows");
        if (dimension == 2) {
            double slope = (double) -lattice.normal()[0] / (double) lattice.normal()[1];
            report.put("slope", slope);
            table.row("slope", real(slope));
        }
        Period cycle = Period.of(rng);
        BigInteger period = cycle.length();
        countCells(report, table, rng, count != null ? count : atMost(DEFAULT_TUPLES, period));

        report.verdict(
                Findings.grade(lattice, cycle),
                "All " + tuples() + " lie on " + planes + ", " + real(lattice.spacing()) + " apart: "
                        + Findings.of(lattice, cycle));
        int plotted = points != null ? points : atMost(DEFAULT_POINTS, period);
        picture.write(terminal, () -> lattice.picture(rng.algorithm().id() + ": " + planes, plotted));
    }

    private void examineOther(Report report, Rng rng) throws IOException {
        report.put("normal", null).put("spacing", null).put("planes", null);
        TextTable table = new TextTable().row("planes", "not sought: the spectral test is for LCGs");
        Verdict verdict = countCells(report, table, rng, count != null ? count : DEFAULT_TUPLES);
        String finding = switch (verdict) {
            case PLAUSIBLE -> "fill the cells as random ones would.";
            case TOO_UNEVEN -> "crowd into some cells, beyond what chance allows.";
            case TOO_EVEN -> "fill the cells more evenly than chance allows.";
            case INCONCLUSIVE -> "are too few for so many cells: raise --count, or lower --divisions.";
        };
        report.verdict(Names.of(verdict), "The " + tuples() + " " + finding);
        int plotted = points != null ? points : DEFAULT_POINTS;
        picture.write(
                terminal,
                () -> Tuples.of(rng, dimension, plotted).picture(rng.algorithm().id() + ": " + tuples()));
    }

    private Verdict countCells(Report report, TextTable table, Rng rng, int size) {
        Tuples tuples = Tuples.of(rng.copy(), dimension, size);
        int side = divisions != null ? divisions : defaultDivisions(size);
        long[] cells = tuples.cells(side);
        ChiSquare test = tuples.equidistribution(side);
        var spread = Arrays.stream(cells).summaryStatistics();
        String counts = cells.length <= MAX_PRINTED_CELLS
                ? Text.list(cells, " ")
                : "from " + spread.getMin() + " to " + spread.getMax() + " each";
        table.row("cells", side + "^" + dimension + " cells share " + whole(size) + " tuples: " + counts);
        table.row("evenness", Report.Test.of(test).inWords() + ": " + Names.of(test.verdict()));
        report.put("tuples", size).put("divisions", side).put("cells", cells);
        report.put("equidistribution", Report.Test.of(test)).say(table);
        return test.verdict();
    }

    /** The test takes only tuples that share no output, and needs several in each cell. */
    private int defaultDivisions(int size) {
        int cells = Math.min(MAX_DEFAULT_CELLS, size / dimension / TUPLES_PER_CELL);
        return Math.max(2, (int) Math.pow(cells + 0.5, 1.0 / dimension));
    }

    private static int atMost(int usual, BigInteger period) {
        return period.min(BigInteger.valueOf(usual)).intValue();
    }

    private String tuples() {
        return dimension == 2 ? "pairs" : dimension == 3 ? "triples" : dimension + "-tuples";
    }
}
