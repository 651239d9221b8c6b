package dev.ransu.cli.noise.format;

import dev.ransu.cli.noise.texture.ShadeRange;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes the samples of a 16-bit gray PNG, little-endian and with nothing else: the .r16 of terrain editors. */
public final class HeightEncoder implements Encoder {
    private final Levels levels;

    public HeightEncoder(ShadeRange range) {
        levels = new Levels(range, Character.MAX_VALUE);
    }

    @Override
    public Band encode(float[][] planes) {
        float[] values = planes[0];
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < values.length; i++) {
            bytes.putShort(i * Short.BYTES, (short) levels.of(values[i]));
        }
        return sink -> sink.write(bytes);
    }
}
