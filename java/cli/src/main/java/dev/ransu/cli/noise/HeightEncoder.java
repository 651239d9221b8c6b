package dev.ransu.cli.noise;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes the samples of a 16-bit gray PNG, little-endian and with nothing else: the .r16 of terrain editors. */
final class HeightEncoder implements Encoder {
    private final Shades shades;

    HeightEncoder(ShadeRange range) {
        shades = new Shades(range, Ramp.GRAY, Short.SIZE);
    }

    @Override
    public Band encode(float[] values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < values.length; i++) {
            bytes.putShort(i * Short.BYTES, (short) shades.level(values[i]));
        }
        return sink -> sink.write(bytes);
    }
}
