package dev.ransu.cli.noise;

import dev.ransu.cli.noise.texture.Pages;
import dev.ransu.cli.noise.texture.ShadeRange;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A quick picture of a {@link NoiseRequest}. It comes from the command's own code, so the two agree; a large or costly
 * texture shows every few pixels.
 *
 * @param step how many of the texture's pixels lie along a side of one of the preview's
 * @param notes what the command says that it has chosen or rounded
 * @param speed the distance from one frame to the next, if there are frames
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record NoisePreview(
        byte[] png, int step, List<String> notes, @Nullable Double speed) {
    /** Pixels times the cost of each: what two cores do in well under a tenth of a second. */
    private static final long MAX_WORK = 1 << 25;

    /** Frames and faces together have at most so many times the pixels of one picture. */
    private static final int MOST_PAGES = 4;

    private static final int SIDE_TO_FIT = 96;
    private static final int RANGE_DIGITS = 3;

    /** Draws a request, with at most {@code side} pixels along a side of each frame or face. */
    public static NoisePreview of(NoiseRequest request, int side) throws IOException {
        var bytes = new ByteArrayOutputStream();
        NoiseCommand command = request.with("format", "png").command(bytes);
        Layout layout = command.layout();
        int step = stepFor(layout, request.cost(layout), side);
        command.write(command.plan(layout.thinned(step)));
        return new NoisePreview(
                bytes.toByteArray(), step, command.notes(), layout.space().speed());
    }

    /** A value for {@code --range} that spans the values which a request's picture holds. */
    public static String rangeOf(NoiseRequest request) throws IOException {
        var bytes = new ByteArrayOutputStream();
        NoiseCommand command = request.values().command(bytes);
        Layout layout = command.layout();
        command.write(command.plan(layout.thinned(stepFor(layout, request.cost(layout), SIDE_TO_FIT))));
        FloatBuffer values = ByteBuffer.wrap(bytes.toByteArray())
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer();
        var found = new DoubleSummaryStatistics();
        while (values.hasRemaining()) {
            found.accept(values.get());
        }
        ShadeRange range = ShadeRange.around(found.getMin(), found.getMax());
        // Values far from 0 need more digits to tell their ends apart.
        double reach = Math.max(-range.low(), range.high());
        int digits = RANGE_DIGITS + (int) Math.max(0, Math.log10(reach / (range.high() - range.low())));
        return Notes.rounded(range.low(), digits) + "," + Notes.rounded(range.high(), digits);
    }

    private static int stepFor(Layout layout, int cost, int side) {
        Pages pages = layout.atlas().pages();
        long pixels = Math.min(MAX_WORK / cost, (long) MOST_PAGES * side * side);
        int step = Math.ceilDiv(Math.max(pages.width(), pages.height()), side);
        while (layout.thinned(step).atlas().size() > Math.max(pixels, pages.count())) {
            step++;
        }
        return step;
    }
}
