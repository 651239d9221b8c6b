package dev.ransu.bench.report;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.style.Styler;

/** Draws a Markdown page's first table as bars: a group for each row, and a bar for each column of rates. */
public final class Chart {
    private static final String RATE = "[0-9.]+( .*)?";
    static final Color[] COLOURS = {
        new Color(0x1f4e8c), new Color(0x8fb4e0), new Color(0xd9541e), new Color(0xf0a585), Color.GRAY
    };

    private Chart() {}

    public static void main(String[] arguments) throws IOException {
        List<List<String>> table = Files.readAllLines(Path.of(arguments[0])).stream()
                .dropWhile(line -> !line.startsWith("|"))
                .takeWhile(line -> line.startsWith("|"))
                .map(line -> List.of(line.substring(1).replace("`", "").strip().split(" *\\| *")))
                .toList();
        List<String> header = table.getFirst();
        List<List<String>> rows = table.subList(2, table.size());

        CategoryChart chart = new CategoryChart(1400, 480);
        chart.setTitle("One thread, 256 KiB buffers");
        chart.setYAxisTitle("Billions of values a second");
        chart.getStyler()
                .setLocale(Locale.ROOT)
                .setPlotGridVerticalLinesVisible(false)
                .setSeriesColors(COLOURS)
                .setChartBackgroundColor(Color.WHITE)
                .setLegendPosition(Styler.LegendPosition.InsideNE);
        for (int column = 1; column < header.size(); column++) {
            List<String> cells = column(rows, column);
            if (cells.stream().allMatch(cell -> cell.matches(RATE))) {
                chart.addSeries(
                        header.get(column),
                        column(rows, 0),
                        cells.stream().map(Chart::rate).toList());
            }
        }
        BitmapEncoder.saveBitmap(chart, arguments[1], BitmapEncoder.BitmapFormat.PNG);
    }

    private static List<String> column(List<List<String>> rows, int column) {
        return rows.stream().map(row -> row.get(column)).toList();
    }

    private static double rate(String cell) {
        return Double.parseDouble(cell.replaceFirst(" .*", ""));
    }
}
