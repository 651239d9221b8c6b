package dev.ransu.cli.noise.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ransu.cli.io.Npy;
import dev.ransu.cli.io.Sink;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.Stream;

/** The formats that hold the values themselves. The channels of a pixel follow one another. */
public final class FloatEncoders {
    private FloatEncoders() {}

    public static Encoder.Band raw(float[][] planes) {
        float[] values = interleaved(planes);
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return sink -> sink.write(bytes);
    }

    public static Encoder.Band text(float[][] planes) {
        var text = new StringBuilder();
        for (float value : interleaved(planes)) {
            text.append(value).append('\n');
        }
        byte[] bytes = text.toString().getBytes(US_ASCII);
        return sink -> sink.write(bytes);
    }

    /** An array with these sides, x first, and with a last axis for the channels if there are several. */
    public static Encoder npy(List<Integer> sides, int channels) {
        long[] shape = Stream.concat(
                        sides.reversed().stream(), Stream.of(channels).filter(count -> count > 1))
                .mapToLong(Integer::longValue)
                .toArray();
        return new Encoder() {
            @Override
            public void begin(Sink sink) throws IOException {
                sink.write(Npy.header("<f4", shape));
            }

            @Override
            public Band encode(float[][] planes) {
                return raw(planes);
            }
        };
    }

    private static float[] interleaved(float[][] planes) {
        if (planes.length == 1) {
            return planes[0];
        }
        float[] values = new float[planes.length * planes[0].length];
        for (int channel = 0; channel < planes.length; channel++) {
            for (int i = 0; i < planes[channel].length; i++) {
                values[planes.length * i + channel] = planes[channel][i];
            }
        }
        return values;
    }
}
