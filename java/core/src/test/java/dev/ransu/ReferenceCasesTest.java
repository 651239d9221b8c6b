package dev.ransu;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Holds every engine, on every backend, to the outputs of its reference implementation. */
class ReferenceCasesTest {
    @TestFactory
    Stream<DynamicTest> wordsAfterASkip() {
        return Algorithm.all().stream()
                .map(algorithm -> dynamicTest(algorithm.id(), () -> {
                    for (JsonNode example : cases(algorithm.id(), "values")) {
                        Rng start = start(algorithm, example);
                        for (Backend backend : TestBackends.available()) {
                            long[] words = LongStream.generate(start.copy(backend)::nextWord)
                                    .limit(16)
                                    .toArray();
                            assertThat(words).as("%s on %s", example, backend).isEqualTo(longs(example.get("values")));
                        }
                    }
                }));
    }

    @TestFactory
    @Tag("parity")
    Stream<DynamicTest> aMillionWordsInBulk() {
        return Algorithm.all().stream()
                .map(algorithm -> dynamicTest(algorithm.id(), () -> {
                    for (JsonNode example : cases(algorithm.id(), "sha256").subList(0, 1)) {
                        for (Backend backend : TestBackends.available()) {
                            assertThat(digest(
                                            start(algorithm, example).copy(backend),
                                            example.get("count").asInt()))
                                    .as("%s on %s", example, backend)
                                    .isEqualTo(example.get("sha256").asText());
                        }
                    }
                }));
    }

    @Test
    void xxh32() throws IOException {
        for (JsonNode example : cases("xxhash32", "values")) {
            int seed = (int) example.get("seed").asLong();
            long[] hashes = LongStream.of(longs(example.get("inputs")))
                    .map(input -> Integer.toUnsignedLong(Xxh32.hash(seed, (int) input)))
                    .toArray();
            assertThat(hashes).isEqualTo(longs(example.get("values")));
        }
    }

    private static List<JsonNode> cases(String id, String field) throws IOException {
        String name = id.replace("++", "-plusplus")
                .replace("+v2", "-plus-v2")
                .replace("+", "-plus")
                .replace("**", "-starstar");
        String lines = Files.readString(Path.of(System.getProperty("ransu.root"), "reference", name + ".jsonl"));
        List<JsonNode> cases = new ObjectMapper()
                .readerFor(JsonNode.class).<JsonNode>readValues(lines).readAll().stream()
                        .filter(example -> example.has(field))
                        .toList();
        assertThat(cases).isNotEmpty();
        return cases;
    }

    private static Rng start(Algorithm algorithm, JsonNode example) {
        Rng rng;
        if (example.has("seed")) {
            rng = Rng.ofSeed(algorithm, number(example.get("seed")).longValue());
        } else if (example.has("key")) {
            rng = Rng.ofKey(algorithm, longs(example.get("key")));
        } else if (algorithm.id().startsWith("pcg64")) {
            long[] halves = example.get("state")
                    .valueStream()
                    .map(ReferenceCasesTest::number)
                    .flatMapToLong(wide -> LongStream.of(wide.shiftRight(64).longValue(), wide.longValue()))
                    .toArray();
            rng = Rng.ofState(algorithm, halves);
        } else {
            rng = Rng.ofState(algorithm, longs(example.get("state")));
        }
        rng.skipWords(number(example.get("skip")));
        return rng;
    }

    private static String digest(Rng rng, int count) throws NoSuchAlgorithmException {
        byte[] bytes = new byte[count * rng.algorithm().wordBits() / Byte.SIZE];
        if (rng.algorithm().hasFullWords()) {
            rng.fill(MemorySegment.ofArray(bytes), ValueLayout.JAVA_INT.withOrder(LITTLE_ENDIAN));
        } else {
            for (ByteBuffer out = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN); out.hasRemaining(); ) {
                out.putInt((int) rng.nextWord());
            }
        }
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    }

    private static long[] longs(JsonNode array) {
        return array.valueStream().mapToLong(value -> number(value).longValue()).toArray();
    }

    private static BigInteger number(JsonNode value) {
        return new BigInteger(value.asText());
    }
}
