package dev.ransu.lab.internal;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.XYSeries.XYSeriesRenderStyle;
import org.knowm.xchart.internal.chartpart.Annotation;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** The look that all of the lab's charts share, and the few kinds of series that they are made of. */
public final class Charts {
    private static final Color INK = new Color(0x1f4e8c);
    private static final Color FILL = new Color(0x8fb4e0);
    private static final Color ACCENT = new Color(0xd9541e);
    private static final Color GUIDE = new Color(0xf0a585);
    private static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
    private static final Font TITLE = TEXT.deriveFont(Font.BOLD, 13f);
    private static final int HEADING_HEIGHT = 24;
    private static final int TRIAL_SIDE = 600;

    private Charts() {}

    /** A chart of numbers against numbers, with no legend. */
    public static XYChart xy(String title, String xAxis, String yAxis) {
        XYChart chart = dress(new XYChart(TRIAL_SIDE, TRIAL_SIDE), title, xAxis, yAxis);
        chart.getStyler().setPlotContentSize(1).setLegendVisible(false);
        return chart;
    }

    /** A chart of bars side by side, with a legend. */
    public static CategoryChart bars(String title, String xAxis, String yAxis, int width, int height) {
        CategoryChart chart = dress(new CategoryChart(width, height), title, xAxis, yAxis);
        chart.getStyler().setErrorBarsColor(Color.BLACK).setPlotGridHorizontalLinesVisible(true);
        chart.getStyler().setSeriesColors(new Color[] {FILL, INK, GUIDE, ACCENT});
        return chart;
    }

    private static <C extends Chart<? extends AxesChartStyler, ?>> C dress(
            C chart, String title, String xAxis, String yAxis) {
        chart.setTitle(title);
        chart.setXAxisTitle(xAxis);
        chart.setYAxisTitle(yAxis);
        chart.getStyler()
                .setLocale(Locale.ROOT)
                .setAxisTitleFont(TEXT)
                .setAxisTickLabelsFont(TEXT.deriveFont(11f))
                .setPlotGridLinesVisible(false)
                .setPlotMargin(0)
                .setChartTitleFont(TITLE)
                .setChartBackgroundColor(Color.WHITE)
                .setChartPadding(14)
                .setLegendFont(TEXT)
                .setLegendBorderColor(Color.WHITE)
                .setLegendPosition(Styler.LegendPosition.OutsideS)
                .setLegendLayout(Styler.LegendLayout.Horizontal);
        return chart;
    }

    /** Fixes the ends of both axes. */
    public static void range(XYChart chart, double left, double right, double bottom, double top) {
        chart.getStyler()
                .setXAxisMin(left)
                .setXAxisMax(right)
                .setYAxisMin(bottom)
                .setYAxisMax(top);
        // XChart draws no axes without a series, so add an invisible one. Its points are unevenly spaced, because
        // XChart would use evenly spaced ones as ticks.
        double[] x = {left, left + (right - left) / Math.PI, right};
        double[] y = {bottom, bottom + (top - bottom) / Math.PI, top};
        line(chart, "range", x, y, INK, 0).setLineStyle(SeriesLines.NONE).setShowInLegend(false);
    }

    /** Adds points, drawn smaller as they grow in number. */
    public static void dots(XYChart chart, double[] x, double[] y) {
        chart.getStyler().setMarkerSize(x.length <= 1024 ? 4 : x.length <= 8192 ? 2 : 1);
        XYSeries series = chart.addSeries("points", x, y).setXYSeriesRenderStyle(XYSeriesRenderStyle.Scatter);
        series.setMarker(SeriesMarkers.CIRCLE).setMarkerColor(INK);
    }

    /** Adds a faint straight line. */
    public static void guide(XYChart chart, double x0, double y0, double x1, double y1) {
        String name = "guide " + chart.getSeriesMap().size();
        line(chart, name, new double[] {x0, x1}, new double[] {y0, y1}, GUIDE, 1);
    }

    /** Adds the curve that theory expects. */
    public static void curve(XYChart chart, String name, double[] x, double[] y) {
        line(chart, name, x, y, ACCENT, 1.5f);
    }

    /** Adds touching bars, one between each two edges. */
    public static void columns(XYChart chart, String name, double[] edges, double[] heights) {
        double[] x = new double[4 * heights.length];
        double[] y = new double[x.length];
        for (int i = 0; i < x.length; i++) {
            x[i] = edges[(i + 2) / 4];
            y[i] = i % 4 == 1 || i % 4 == 2 ? heights[i / 4] : 0;
        }
        line(chart, name + " fill", x, y, FILL, 0.5f)
                .setXYSeriesRenderStyle(XYSeriesRenderStyle.Area)
                .setFillColor(FILL)
                .setShowInLegend(false);
        line(chart, name, x, y, INK, 0.4f);
    }

    private static XYSeries line(XYChart chart, String name, double[] x, double[] y, Color colour, float width) {
        XYSeries series = chart.addSeries(name, x, y);
        series.setMarker(SeriesMarkers.NONE).setLineColor(colour).setLineStyle(new BasicStroke(width));
        return series;
    }

    /** Draws a chart at the size that it was made with. */
    public static BufferedImage render(CategoryChart chart) {
        return BitmapEncoder.getBufferedImage(chart);
    }

    /** Draws a chart so that the area inside its axes has this size. */
    public static BufferedImage render(XYChart chart, int plotWidth, int plotHeight) {
        return render(chart, plotWidth, plotHeight, null);
    }

    /** Draws a chart whose axes frame a bitmap, each pixel of which becomes a square with this side. */
    public static BufferedImage render(XYChart chart, BufferedImage bitmap, int scale) {
        return render(chart, bitmap.getWidth() * scale, bitmap.getHeight() * scale, bitmap);
    }

    private static BufferedImage render(XYChart chart, int plotWidth, int plotHeight, @Nullable BufferedImage bitmap) {
        chart.getStyler().setChartTitleFont(fitted(chart.getTitle(), plotWidth));
        // XChart gives the plot the space that its labels leave, so a trial rendering measures the margins.
        PlotArea area = new PlotArea(bitmap);
        chart.addAnnotation(area);
        paint(chart, plotWidth + 100, plotHeight + 100);
        return paint(chart, 2 * plotWidth + 100 - area.box.width, 2 * plotHeight + 100 - area.box.height);
    }

    /** The font of titles, made smaller if need be: the id of a 64-bit LCG is long. */
    private static Font fitted(String title, int width) {
        double share = Math.min(1, width / widthOf(title, TITLE));
        return TITLE.deriveFont((float) Math.floor(TITLE.getSize() * share));
    }

    private static double widthOf(String text, Font font) {
        return font.getStringBounds(text, new FontRenderContext(null, true, false))
                .getWidth();
    }

    private static BufferedImage paint(XYChart chart, int width, int height) {
        BufferedImage image = blank(width, height);
        Graphics2D graphics = image.createGraphics();
        chart.paint(graphics, width, height);
        graphics.dispose();
        return image;
    }

    /** Stacks pictures, with their right edges in line. */
    public static BufferedImage column(List<BufferedImage> pictures) {
        BufferedImage sheet = blank(
                pictures.stream().mapToInt(BufferedImage::getWidth).max().orElseThrow(),
                pictures.stream().mapToInt(BufferedImage::getHeight).sum());
        int y = 0;
        for (BufferedImage picture : pictures) {
            sheet.getRaster().setRect(sheet.getWidth() - picture.getWidth(), y, picture.getRaster());
            y += picture.getHeight();
        }
        return sheet;
    }

    /** Puts pictures side by side, under a heading. */
    public static BufferedImage row(String heading, List<BufferedImage> pictures) {
        BufferedImage sheet = blank(
                pictures.stream().mapToInt(BufferedImage::getWidth).sum(),
                HEADING_HEIGHT
                        + pictures.stream()
                                .mapToInt(BufferedImage::getHeight)
                                .max()
                                .orElseThrow());
        int x = 0;
        for (BufferedImage picture : pictures) {
            sheet.getRaster().setRect(x, sheet.getHeight() - picture.getHeight(), picture.getRaster());
            x += picture.getWidth();
        }
        Font font = fitted(heading, sheet.getWidth());
        Graphics2D graphics = sheet.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setColor(Color.BLACK);
        graphics.setFont(font);
        graphics.drawString(heading, (int) (sheet.getWidth() - widthOf(heading, font)) / 2, HEADING_HEIGHT - 2);
        graphics.dispose();
        return sheet;
    }

    private static BufferedImage blank(int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.fillRect(0, 0, width, height);
        graphics.dispose();
        return image;
    }

    /** Notes where the plot is drawn, and covers it with a bitmap if there is one. */
    private static final class PlotArea extends Annotation {
        private final @Nullable BufferedImage bitmap;
        private final Rectangle box = new Rectangle();

        PlotArea(@Nullable BufferedImage bitmap) {
            super(false);
            this.bitmap = bitmap;
        }

        @Override
        public void paint(Graphics2D graphics) {
            box.setFrameFromDiagonal(
                    getXAxisScreenValueForMin(),
                    getYAxisScreenValueForMin(),
                    getXAxisScreenValueForMax(),
                    getYAxisScreenValueForMax());
            if (bitmap != null) {
                graphics.drawImage(bitmap, box.x, box.y, box.width, box.height, null);
            }
        }
    }
}
