package dev.ransu.noise;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReferencePerlinTest {
    @Test
    void matchesPerlinsOwnProgram() throws IOException {
        List<String> lines = Files.readAllLines(Path.of(System.getProperty("ransu.root"), "reference", "perlin.jsonl"));
        assertThat(lines).isNotEmpty();
        ObjectMapper json = new ObjectMapper();
        for (String line : lines) {
            for (JsonNode call : json.readTree(line).get("calls")) {
                JsonNode args = call.get("args");
                // Boxed, so that the sign of a zero counts.
                Double value = ReferencePerlin.at(
                        args.get(0).asDouble(),
                        args.get(1).asDouble(),
                        args.get(2).asDouble());
                assertThat(value)
                        .as(line)
                        .isEqualTo(Double.valueOf(call.get("values").get(0).asText()));
            }
        }
    }

    @Test
    void repeatsEvery256Cells() {
        double value = ReferencePerlin.at(1.25, 2.5, 3.125);
        assertThat(ReferencePerlin.at(1.25 + 256, 2.5 - 256, 3.125 + 512)).isEqualTo(value);
        assertThat(ReferencePerlin.at(1.25 + 128, 2.5, 3.125)).isNotEqualTo(value);
    }

    @Test
    void theTableIsAPermutation() {
        assertThat(IntStream.range(0, 256)
                        .map(x -> ReferencePerlin.hash(x, 0, 0))
                        .sorted()
                        .toArray())
                .isEqualTo(IntStream.range(0, 256).toArray());
    }
}
