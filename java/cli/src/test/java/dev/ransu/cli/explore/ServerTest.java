package dev.ransu.cli.explore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ransu.cli.Cli;
import java.io.IOException;
import java.net.Socket;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Base64;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerTest {
    private static final String NOISE = "/api/noise?seed=3&frequency=0.02&fractal=ridged&ramp=fire";

    private static Server server;

    private record Response(int status, String headers, String body) {
        JsonNode json() throws IOException {
            return new ObjectMapper().readTree(body);
        }
    }

    @BeforeAll
    static void start() throws IOException {
        server = Server.start(0);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Response get(String path) throws IOException {
        return request("GET " + path, "Host: " + server.address().getAuthority());
    }

    /** On a plain socket, since the JDK's client will not send another Host. */
    private static Response request(String line, String headers) throws IOException {
        try (Socket socket =
                new Socket(server.address().getHost(), server.address().getPort())) {
            socket.getOutputStream().write((line + " HTTP/1.0\r\n" + headers + "\r\n\r\n").getBytes(UTF_8));
            String[] parts = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            return new Response(Integer.parseInt(parts[0].split(" ", 3)[1]), parts[0], parts[1]);
        }
    }

    @Test
    void servesAPageWithNoOutsideAssetsOnLoopback() throws IOException {
        assertThat(server.address().getHost()).isEqualTo("127.0.0.1");
        for (String path : new String[] {"/", "/explore.js", "/explore.css", "/design/editor.js"}) {
            Response response = get(path);
            assertThat(response.status()).isEqualTo(200);
            assertThat(response.headers()).contains("default-src 'self'");
            assertThat(response.body()).isNotBlank().doesNotContain("://");
        }
    }

    @Test
    void pairsAreOnePeriodOnTheirLines() throws IOException {
        JsonNode pairs = get("/api/pairs?multiplier=37&increment=1&modulus=256").json();
        assertThat(pairs.at("/lines/normal")).hasToString("[-3,7]");
        assertThat(pairs.get("levels")).hasSize(9);
        assertThat(pairs.get("points")).hasSize(256).allSatisfy(point -> {
            double level = -3 * point.get(0).asDouble() + 7 * point.get(1).asDouble();
            assertThat(pairs.get("levels")).anyMatch(line -> line.asDouble() == level);
        });
    }

    @Test
    void everyPositionOfTheSlidersHasAnAnswer() {
        for (int m = 2; m <= 12; m++) {
            for (int i = m; i < m * m; i++) {
                var pairs = Panels.pairs(Query.parse("modulus=" + m + "&multiplier=" + i / m + "&increment=" + i % m));
                assertThat(pairs.points().length).isEqualTo(pairs.period()).isBetween(1, m);
            }
        }
    }

    @Test
    void everyEngineHasACubeAndOnlyAnLcgHasPlanes() throws IOException {
        for (JsonNode engine : get("/api/choices").json().get("engines")) {
            String id = engine.asText();
            var triples = Panels.triples(Query.parse("engine=" + URLEncoder.encode(id, UTF_8)));
            assertThat(triples.points()).hasDimensions(8000, 3);
            assertThat(triples.planes() != null).isEqualTo(id.matches("randu|minstd.*"));
        }
        assertThat(get("/api/triples?engine=randu").json().at("/planes/count").asInt())
                .isEqualTo(15);
    }

    @Test
    void reseedingMatchesTheCommandThatItShows() throws IOException {
        JsonNode seeds = get("/api/reseed?engine=unity-engine&scheme=xxh32&first=9&draw=2")
                .json();
        String command = seeds.get("command").asText().replaceAll("^ransu | -o seeds.png$", "");
        assertThat(Cli.line(command, "--json").ok().out()).contains("\"counts\":" + seeds.get("counts"));
    }

    @Test
    void theNoiseIsTheFileThatItsCommandWrites(@TempDir Path folder) throws IOException {
        JsonNode preview = get(NOISE + "&type=simplex&octaves=3&tile=on").json();
        String command = preview.get("command").asText();
        assertThat(command).contains("--type simplex", "--octaves 3", "--tile");

        Path file = folder.resolve("noise.png");
        Cli.line(command.replaceAll("^ransu | noise.png$", ""), file).ok();
        assertThat(file)
                .hasBinaryContent(
                        Base64.getDecoder().decode(preview.get("image").asText().replaceFirst(".*,", "")));
    }

    @Test
    void aPeriodIsExplainedAsTheLabDoes() throws IOException {
        JsonNode cycle =
                get("/api/pairs?multiplier=4&increment=1&modulus=256").json().get("cycle");
        JsonNode report = new ObjectMapper()
                .readTree(
                        Cli.line("lab period --engine lcg:4,1,256 --json").ok().out());
        assertThat(cycle.get("full").asBoolean()).isFalse();
        assertThat(cycle.get("summary").asText())
                .startsWith(report.get("summary").asText());
        assertThat(cycle.get("conditions")).isEqualTo(report.get("conditions"));
    }

    @ParameterizedTest
    @CsvSource({
        "/api/pairs?modulus=99999999999, modulus must be from 2 to 16384",
        "/api/texture?size=8192x8192, copy the command",
        "/api/texture?size=8x8&tile=on&projection=cube, no edges",
        "/api/noise?graph=ransu-noise+1+a+%3D+perlin(1).fbm(33)+return+a, 'line 1, column 29: octaves must be'",
        "/api/noise?type=white&octaves=2, no frequency and no octaves",
        "/api/noise?detail=513, detail must be from 1 to 512",
        "/api/pairs, modulus is missing",
        "/api/pairs?modulus=1e9&multiplier=5&increment=1, modulus must be from 2 to 16384",
        "/api/pairs?modulus=8&multiplier=8&increment=1, multiplier must be from 1 to 7",
        "/api/pairs?modulus=8&modulus=9, given twice",
        "/api/pairs?modulus, name=value",
        "/api/triples?engine=%3Cb%3E, unknown engine '<b>'",
        "/api/reseed?engine=pcg32&scheme=raw&first=1&draw=1e6, draw must be from 1 to 100",
        NOISE + "&type=perlin&octaves=99, octaves must be from 1 to 32",
        NOISE + "&type=--help&octaves=1, is not one of",
        "/api/noise?frequency=NaN, not a finite number"
    })
    void refusesABadRequestByName(String path, String cause) throws IOException {
        Response response = get(path);
        assertThat(response.status()).isEqualTo(400);
        assertThat(response.headers()).contains("application/json");
        assertThat(response.json().get("error").asText()).contains(cause);
    }

    @Test
    void answersNothingButItsOwnPage() throws IOException {
        assertThat(get("/api/triples?engine=" + "9".repeat(1000)).body()).contains("up to 500 characters");
        assertThat(get("/api/noise?graph=" + "9".repeat(300_000)).body()).contains("up to 300000 characters");
        assertThat(get("/design/missing.js").status()).isEqualTo(404);
        assertThat(get("/Server.class").status()).isEqualTo(404);
        assertThat(get("/../explore.js").status()).isEqualTo(404);
        assertThat(request("POST /api/choices", "Host: localhost").status()).isEqualTo(405);
        assertThat(request("GET /", "Host: localhost.example").status()).isEqualTo(403);
        assertThat(request("GET /api/choices", "Host: localhost\r\nSec-Fetch-Site: cross-site")
                        .status())
                .isEqualTo(403);
    }

    @Test
    void aBadOrBusyPortIsReported() {
        Cli.line("explore --port 65536").assertRefused("--port");
        Cli.Result busy = Cli.line("explore --port", server.address().getPort());
        assertThat(busy.err()).startsWith("ransu: cannot listen on port").hasLineCount(1);
        assertThat(busy.status()).isEqualTo(1);
    }
}
