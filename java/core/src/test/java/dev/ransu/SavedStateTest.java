package dev.ransu;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SavedStateTest {
    private final byte[] saved = Rng.ofState(Algorithm.XORSHIFT128_PLUS, 1, 2).save();

    /** Spelled out from docs/state.md, with the checksum from zlib. */
    @Test
    void theBytesAreTheDocumentedOnes() {
        assertThat(HexFormat.of().formatHex(saved))
                .isEqualTo(
                        "52616e7375526e670100000c0200786f7273686966743132382b0100000000000000020000000000000015580006");
    }

    @ParameterizedTest
    @MethodSource("dev.ransu.TestEngines#withFullWords")
    void copiesGoOnAlikeAndApart(Algorithm algorithm) throws Exception {
        Rng rng = Seed.of(10).rng(algorithm);
        rng.nextGaussian();
        rng.fill(new int[101]);
        List<Rng> copies = List.of(rng.copy(), Rng.restore(rng.save()), (Rng) deserialize(serialize(rng)));
        int[] expected = rng.ints(700).toArray();
        for (Rng copy : copies) {
            assertThat(copy.ints(700).toArray()).isEqualTo(expected);
        }
    }

    @Test
    void everyTruncationAndEveryFlippedBitIsRefused() {
        for (int length = 0; length < saved.length; length++) {
            assertRefused(Arrays.copyOf(saved, length), "truncated");
        }
        assertRefused(Arrays.copyOf(saved, saved.length + 1), "damaged");
        for (int bit = 0; bit < 8 * saved.length; bit++) {
            byte[] altered = saved.clone();
            altered[bit / 8] ^= (byte) (1 << bit % 8);
            assertRefused(altered, "the saved state");
        }
    }

    @Test
    void theCauseIsNamed() {
        assertRefused("42\n".getBytes(UTF_8), "is not an Rng's");
        assertRefused(edited(8, 2), "version 2, and needs a newer release");
        assertRefused(edited(10, 2), "does not fit");
        assertRefused(edited(14, 'y'), "unknown engine");
        byte[] zeros = saved.clone();
        Arrays.fill(zeros, saved.length - 20, saved.length, (byte) 0);
        assertRefused(withChecksum(zeros), "all zeros");
    }

    @Test
    void damagedSerializedStateIsRefused() throws IOException {
        byte[] bytes = serialize(Rng.restore(saved));
        bytes[bytes.length - 6] ^= 1;
        assertThatThrownBy(() -> deserialize(bytes))
                .isInstanceOf(InvalidObjectException.class)
                .hasMessageContaining("checksum");
    }

    /** With the checksum mended, so that the damage gets past it. What the reader takes, it must save again. */
    @ParameterizedTest
    @MethodSource("dev.ransu.TestEngines#all")
    void fuzzedStateIsRefusedOrWorks(Algorithm algorithm) {
        SplittableRandom fuzz = new SplittableRandom(11);
        byte[] original = Seed.of(11).rng(algorithm).save();
        for (int round = 0; round < 300; round++) {
            byte[] bytes = Arrays.copyOf(original, original.length + (round % 10 == 0 ? fuzz.nextInt(-8, 9) : 0));
            for (int edits = fuzz.nextInt(1, 4); edits > 0; edits--) {
                // The header and the last words hold the fields that mean something.
                int near = fuzz.nextInt(Math.min(48, bytes.length));
                bytes[fuzz.nextBoolean() ? near : bytes.length - 1 - near] = (byte) fuzz.nextInt();
            }
            Rng rng;
            try {
                rng = Rng.restore(withChecksum(bytes));
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).message().isNotBlank();
                continue;
            }
            Rng again = Rng.restore(rng.save()).copy(Backend.SCALAR);
            double[][] values = new double[2][1100];
            rng.fill(values[0]);
            again.fill(values[1]);
            assertThat(values[0]).isEqualTo(values[1]);
        }
    }

    private byte[] edited(int at, int value) {
        byte[] bytes = saved.clone();
        bytes[at] = (byte) value;
        return withChecksum(bytes);
    }

    private static byte[] withChecksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length - 4);
        return ByteBuffer.wrap(bytes)
                .order(LITTLE_ENDIAN)
                .putInt(bytes.length - 4, (int) crc.getValue())
                .array();
    }

    private static void assertRefused(byte[] bytes, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rng.restore(bytes))
                .withMessageContaining(cause);
    }

    private static byte[] serialize(Object object) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(object);
        }
        return bytes.toByteArray();
    }

    private static Object deserialize(byte[] bytes) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return in.readObject();
        }
    }
}
