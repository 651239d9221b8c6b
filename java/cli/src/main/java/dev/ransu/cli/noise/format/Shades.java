package dev.ransu.cli.noise.format;

import dev.ransu.cli.noise.texture.ShadeRange;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns values into a PNG's pixels, with 8 or 16 bits a sample: a sample for each channel, or one channel's colours. */
public final class Shades {
    private static final VarHandle WIDE_SAMPLE =
            MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.BIG_ENDIAN);
    private static final int WIDE_TOP = 0xffff;

    private final int bits;
    private final int samples;
    private final List<Levels> channels;
    private final char @Nullable [] colours;

    /** Shades for channels with these ranges. Only a single channel may have a ramp other than gray. */
    public Shades(List<ShadeRange> ranges, Ramp ramp, int bits) {
        int topSample = (1 << bits) - 1;
        boolean isRamp = !ramp.equals(Ramp.GRAY);
        this.bits = bits;
        this.samples = isRamp ? ramp.channels() : ranges.size();
        // A ramp has fine levels at either depth, or its steep parts would show bands.
        this.colours = isRamp ? ramp.table(WIDE_TOP + 1, topSample) : null;
        this.channels = ranges.stream()
                .map(range -> new Levels(range, isRamp ? WIDE_TOP : topSample))
                .toList();
    }

    int bits() {
        return bits;
    }

    /** The samples in a pixel. */
    int samples() {
        return samples;
    }

    int pixelBytes() {
        return samples * bits / Byte.SIZE;
    }

    /** Fills {@code row} with the pixels of the values from index {@code first} on. */
    void paint(float[][] planes, int first, byte[] row) {
        int width = row.length / pixelBytes();
        for (int channel = 0; channel < planes.length; channel++) {
            Levels levels = channels.get(channel);
            float[] values = planes[channel];
            if (colours == null) {
                for (int i = 0; i < width; i++) {
                    put(row, samples * i + channel, levels.of(values[first + i]));
                }
                continue;
            }
            for (int i = 0; i < width; i++) {
                int colour = samples * levels.of(values[first + i]);
                for (int sample = 0; sample < samples; sample++) {
                    put(row, samples * i + sample, colours[colour + sample]);
                }
            }
        }
    }

    private void put(byte[] row, int index, int sample) {
        if (bits == Byte.SIZE) {
            row[index] = (byte) sample;
        } else {
            WIDE_SAMPLE.set(row, 2 * index, (char) sample);
        }
    }
}
