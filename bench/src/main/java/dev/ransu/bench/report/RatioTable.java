package dev.ransu.bench.report;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Lays results out as a Markdown table, each beside its fastest peer. */
final class RatioTable {
    private static final String LINE = "| %-64s | %16s | %-36s | %7s |\n";

    private RatioTable() {}

    static String format(List<Measurement> rows) {
        StringBuilder table = new StringBuilder(LINE.formatted("Benchmark", "Median", "Beside", "Ratio"));
        table.append(LINE.formatted("---", "---:", "---", "---:"));
        for (Measurement row : rows) {
            Measurement peer = rows.stream()
                    .filter(row::hasPeer)
                    .min(Comparator.comparingDouble(row::speedOver))
                    .orElse(null);
            table.append(LINE.formatted(
                    row.suite() + "." + row.label(),
                    String.format(Locale.ROOT, "%.3g %s", row.score(), row.unit()),
                    peer == null ? "" : peer.label(),
                    peer == null ? "" : String.format(Locale.ROOT, "%.2fx", row.speedOver(peer))));
        }
        return table.toString();
    }
}
