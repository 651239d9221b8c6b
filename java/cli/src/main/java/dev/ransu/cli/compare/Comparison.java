package dev.ransu.cli.compare;

import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.ransu.cli.compare.Stopwatch.Rate;
import dev.ransu.cli.lab.TextTable;
import dev.ransu.lab.internal.Charts;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.style.AxesChartStyler.TextAlignment;

/** The results, and the four ways to show them. */
record Comparison(Machine machine, List<Standing> results) {
    private static final double MILLION = 1e6;
    private static final int MAX_LABEL = 24;

    /** One generator on one backend. Only ours have a backend; {@code faults} are the screen's tests that it failed. */
    record Standing(
            String generator, @Nullable String backend, Rate single, Rate bulk, String screen, List<String> faults) {
        Standing(String generator, @Nullable String backend, Rate single, Rate bulk, List<String> faults) {
            this(generator, backend, single, bulk, faults.isEmpty() ? "pass" : "fail", faults);
        }
    }

    private record CsvRow(
            String generator,
            @Nullable String backend,
            long singlePerSecond,
            long singleDeviation,
            long bulkPerSecond,
            long bulkDeviation,
            String screen,
            List<String> faults,
            String cpu,
            String jvm) {}

    String table() {
        TextTable table = new TextTable().row("GENERATOR", "BACKEND", "   SINGLE", "     BULK", "SCREEN");
        for (Standing row : results) {
            String screen = row.faults().isEmpty() ? "pass" : "FAIL: " + String.join(", ", row.faults());
            String backend = row.backend() == null ? "-" : row.backend();
            table.row(row.generator(), backend, inMillions(row.single()), inMillions(row.bulk()), screen);
        }
        List<String> lines = new ArrayList<>();
        lines.add("Millions of doubles a second on one thread, with the standard deviation of the timed rounds");
        lines.addAll(table.lines());
        lines.add("");
        lines.add("CPU: " + machine.cpu() + ", " + machine.processors() + " processors, " + machine.os());
        lines.add("JVM: " + machine.jvm());
        lines.add("Backends: native: " + machine.nativeBackend() + "; vector: " + machine.vectorBackend());
        lines.add("The screen finds gross faults only. A pass is no proof of quality.");
        return String.join("\n", lines) + "\n";
    }

    private static String inMillions(Rate rate) {
        return String.format(Locale.ROOT, "%7.1f +- %.1f", rate.mean() / MILLION, rate.deviation() / MILLION);
    }

    String json() throws IOException {
        return new ObjectMapper().writeValueAsString(this) + "\n";
    }

    String csv() throws IOException {
        List<CsvRow> rows = results.stream()
                .map(row -> new CsvRow(
                        row.generator(),
                        row.backend(),
                        Math.round(row.single().mean()),
                        Math.round(row.single().deviation()),
                        Math.round(row.bulk().mean()),
                        Math.round(row.bulk().deviation()),
                        row.screen(),
                        row.faults(),
                        machine.cpu(),
                        machine.jvm()))
                .toList();
        CsvMapper mapper = CsvMapper.builder()
                .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
                .build();
        CsvSchema schema = mapper.schemaFor(CsvRow.class).withHeader();
        return mapper.writer(schema).writeValueAsString(rows);
    }

    BufferedImage chart() {
        CategoryChart chart = Charts.bars(
                "Doubles on one thread: " + machine.cpu(),
                machine.jvm(),
                "millions a second",
                Math.max(640, 120 + 34 * results.size()),
                700);
        // XChart makes room for the label with the most characters, which must therefore be the widest.
        chart.getStyler()
                .setAxisTickLabelsFont(new Font(Font.MONOSPACED, Font.PLAIN, 11))
                .setXAxisLabelRotation(90)
                .setXAxisLabelAlignmentVertical(TextAlignment.Right)
                .setYAxisMin(0.0);
        addSeries(chart, "single", Standing::single);
        addSeries(chart, "bulk", Standing::bulk);
        return Charts.render(chart);
    }

    private void addSeries(CategoryChart chart, String name, Function<Standing, Rate> rate) {
        chart.addSeries(
                name,
                results.stream().map(Comparison::label).toList(),
                results.stream().map(row -> rate.apply(row).mean() / MILLION).toList(),
                results.stream()
                        .map(row -> rate.apply(row).deviation() / MILLION)
                        .toList());
    }

    private static String label(Standing row) {
        String name = row.generator();
        return (name.length() > MAX_LABEL ? name.substring(0, MAX_LABEL / 2) + "..." : name)
                + (row.backend() == null ? "" : " " + row.backend())
                + (row.faults().isEmpty() ? "" : " (fails)");
    }
}
