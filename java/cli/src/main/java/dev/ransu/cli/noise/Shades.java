package dev.ransu.cli.noise;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Turns values into a PNG's pixels: gray or coloured, with 8 or 16 bits a sample. */
final class Shades {
    private static final VarHandle WIDE_SAMPLE =
            MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.BIG_ENDIAN);
    private static final int WIDE_TOP = 0xffff;

    private final int bits;
    private final int topLevel;
    private final double low;
    private final double scale;
    private final char @Nullable [] colours;

    Shades(ShadeRange range, Ramp ramp, int bits) {
        int topSample = (1 << bits) - 1;
        this.bits = bits;
        // A ramp has fine levels at either depth, or its steep parts would show bands.
        this.colours = ramp.equals(Ramp.GRAY) ? null : ramp.table(WIDE_TOP + 1, topSample);
        this.topLevel = colours == null ? topSample : WIDE_TOP;
        this.low = range.low();
        this.scale = topLevel / (range.high() - range.low());
    }

    int bits() {
        return bits;
    }

    boolean isGray() {
        return colours == null;
    }

    int pixelBytes() {
        return (isGray() ? 1 : 3) * bits / Byte.SIZE;
    }

    /** Fills {@code row} with the pixels of the values from {@code values[first]} on. */
    void paint(float[] values, int first, byte[] row) {
        int width = row.length / pixelBytes();
        if (colours == null) {
            for (int i = 0; i < width; i++) {
                put(row, i, level(values[first + i]));
            }
            return;
        }
        for (int i = 0; i < width; i++) {
            int colour = 3 * level(values[first + i]);
            for (int channel = 0; channel < 3; channel++) {
                put(row, 3 * i + channel, colours[colour + channel]);
            }
        }
    }

    /** The value's place in the range, which is its sample in a gray picture. */
    int level(float value) {
        double level = (value - low) * scale;
        return level <= 0 ? 0 : level >= topLevel ? topLevel : (int) (level + 0.5);
    }

    private void put(byte[] row, int index, int sample) {
        if (bits == Byte.SIZE) {
            row[index] = (byte) sample;
        } else {
            WIDE_SAMPLE.set(row, 2 * index, (char) sample);
        }
    }
}
