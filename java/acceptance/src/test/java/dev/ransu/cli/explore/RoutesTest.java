package dev.ransu.cli.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.acceptance.frozen.Frozen;
import dev.ransu.acceptance.frozen.JsonShape;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Asks the server of {@code ransu explore} itself, on each of its routes. */
class RoutesTest {
    private static final List<String> REQUESTS = List.of(
            "/",
            "/explore.css",
            "/explore.js",
            "/api/choices",
            "/api/pairs?multiplier=37&increment=1&modulus=256",
            "/api/pairs",
            "/api/triples?engine=randu",
            "/api/reseed?engine=unity-engine&scheme=raw&first=0&draw=1",
            "/api/noise?type=perlin&seed=1&frequency=0.02&octaves=2&fractal=fbm&ramp=gray&tile=on",
            "/api/noise?graph=ransu-noise+1+a+%3D+value(1)+return+a&size=8x8&frames=4&range=fit&detail=4",
            "/api/texture?size=8x8&format=exr");

    @Test
    void areAsRecorded() throws IOException, InterruptedException {
        var facts = new ArrayList<String>();
        try (Server server = Server.start(0);
                HttpClient client = HttpClient.newBuilder()
                        .proxy(HttpClient.Builder.NO_PROXY)
                        .build()) {
            for (String request : REQUESTS) {
                HttpResponse<String> response = client.send(
                        HttpRequest.newBuilder(server.address().resolve(request))
                                .build(),
                        HttpResponse.BodyHandlers.ofString());
                String type = response.headers().firstValue("Content-Type").orElseThrow();
                facts.add("GET " + request + " is " + response.statusCode() + " " + type);
                if (type.startsWith("application/json")) {
                    facts.addAll(JsonShape.of(path(request) + " " + response.statusCode(), response.body()));
                }
            }
        }
        Frozen.named("routes.txt").holds(facts);
    }

    @Test
    void everyRouteIsAsked() {
        assertThat(REQUESTS.stream().map(RoutesTest::path))
                .contains(Server.TEXTURE)
                .containsAll(Server.PANELS.keySet());
    }

    private static String path(String request) {
        return request.replaceFirst("\\?.*", "");
    }
}
