package dev.ransu.internal.noise;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Lays an octave out as the C library's {@code ransu_noise_octave}. */
final class OctaveStruct {
    private static final int BYTES = 96;

    private OctaveStruct() {}

    /** The struct comes as longs, so that its doubles are aligned. */
    static long[] of(Octave octave) {
        ByteBuffer struct = ByteBuffer.allocate(BYTES).order(ByteOrder.nativeOrder());
        for (int index = 0; index < 3; index++) {
            Axis axis = octave.axis(index);
            struct.putDouble(axis.frequency()).putDouble(axis.offset());
            struct.putInt(axis.salt()).putInt(axis.cells());
        }
        struct.putInt(octave.kind().code).putInt(octave.adds() ? 1 : 0);
        Octave.Fold fold = octave.fold();
        struct.putFloat(fold.middle()).putFloat(fold.slope()).putFloat(fold.base());
        struct.putFloat(octave.weight());
        long[] words = new long[BYTES / Long.BYTES];
        struct.flip().asLongBuffer().get(words);
        return words;
    }
}
