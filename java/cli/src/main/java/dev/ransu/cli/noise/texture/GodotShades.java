package dev.ransu.cli.noise.texture;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.noise.Domain;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A surface with Godot's black and white: -1 and 1, or the ends of one picture's values, which take a pass to find. */
public final class GodotShades implements Surface {
    /** 16384 by 16384. Past that, the pass would be a long wait with nothing to show. */
    private static final long MAX_PIXELS = 1 << 28;

    private static final int BAND_PIXELS = 1 << 18;

    private final Surface values;
    private final Atlas picture;
    private final boolean isNormalized;
    private final boolean isInverted;
    private final Consumer<String> notes;
    private @Nullable ShadeRange range;

    /** Measures nothing until the range is needed, and then tells {@code notes} what it is. */
    public GodotShades(
            Surface values, Atlas picture, boolean isNormalized, boolean isInverted, Consumer<String> notes) {
        this.values = values;
        this.picture = picture;
        this.isNormalized = isNormalized;
        this.isInverted = isInverted;
        this.notes = notes;
    }

    @Override
    public synchronized ShadeRange range() {
        if (!isNormalized) {
            return between(-1, 1);
        }
        if (range == null) {
            range = measure();
            notes.accept("using --range " + range.low() + "," + range.high()
                    + ", since Godot normalizes each picture; neighbours meet only if they share a range");
        }
        return range;
    }

    @Override
    public boolean isInverted() {
        return isInverted;
    }

    @Override
    public float[] at(Domain points) {
        return values.at(points);
    }

    private ShadeRange measure() {
        long size = picture.size();
        require(size <= MAX_PIXELS, "a .tres file is normalized for up to 2pow28 pixels; give --range, such as -1,1");
        var texture = new Channels(List.of(new Channel(values, null)));
        float low = Float.POSITIVE_INFINITY;
        float high = Float.NEGATIVE_INFINITY;
        for (long first = 0; first < size; first += BAND_PIXELS) {
            for (float value : picture.band(texture, first, (int) Math.min(BAND_PIXELS, size - first))[0]) {
                low = Math.min(low, value);
                high = Math.max(high, value);
            }
        }
        // Godot makes a constant picture black.
        return between(low, low < high ? high : low + Math.max(1.0, Math.abs(low)));
    }

    private ShadeRange between(double low, double high) {
        return isInverted ? new ShadeRange(high, low) : new ShadeRange(low, high);
    }
}
