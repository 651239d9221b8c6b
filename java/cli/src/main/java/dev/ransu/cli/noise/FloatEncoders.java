package dev.ransu.cli.noise;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ransu.cli.io.Npy;
import dev.ransu.cli.io.Sink;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** The formats that hold the values themselves. */
final class FloatEncoders {
    private FloatEncoders() {}

    static Encoder.Band raw(float[] values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return sink -> sink.write(bytes);
    }

    static Encoder.Band text(float[] values) {
        var text = new StringBuilder();
        for (float value : values) {
            text.append(value).append('\n');
        }
        byte[] bytes = text.toString().getBytes(US_ASCII);
        return sink -> sink.write(bytes);
    }

    /** An array with these sides, x first. */
    static Encoder npy(List<Integer> sides) {
        long[] shape = sides.reversed().stream().mapToLong(Integer::longValue).toArray();
        return new Encoder() {
            @Override
            public void begin(Sink sink) throws IOException {
                sink.write(Npy.header("<f4", shape));
            }

            @Override
            public Band encode(float[] values) {
                return raw(values);
            }
        };
    }
}
