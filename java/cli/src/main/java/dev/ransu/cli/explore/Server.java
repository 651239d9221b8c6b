package dev.ransu.cli.explore;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLConnection;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;

/** The page's files and its {@link Panels}, over HTTP on the loopback address. It keeps no state and writes no file. */
final class Server implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int THREADS = 4;
    private static final Pattern OWN_HOST = Pattern.compile("(127\\.0\\.0\\.1|localhost)(:\\d+)?");
    private static final String POLICY = "default-src 'self'; img-src data:; frame-ancestors 'none'";
    private static final ObjectMapper JSON = new ObjectMapper();

    record Asset(String name, String type) {}

    static final Map<String, Asset> ASSETS = Map.of(
            "/", new Asset("index.html", "text/html"),
            "/explore.css", new Asset("explore.css", "text/css"),
            "/explore.js", new Asset("explore.js", "text/javascript"));

    interface Panel {
        Object answer(Query query) throws IOException;
    }

    static final Map<String, Panel> PANELS = Map.of(
            "/api/choices", _ -> Panels.choices(),
            "/api/pairs", Panels::pairs,
            "/api/triples", Panels::triples,
            "/api/reseed", Panels::reseed,
            "/api/noise", Panels::noise);

    private final HttpServer http;
    private final ExecutorService workers = Executors.newFixedThreadPool(THREADS);

    private Server(HttpServer http) {
        this.http = http;
        http.setExecutor(workers);
        http.createContext("/", Server::handle);
        http.start();
    }

    /** Listens on the port, or on any free one for 0. */
    static Server start(int port) throws IOException {
        try {
            return new Server(HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral(LOOPBACK), port), 0));
        } catch (BindException e) {
            throw new IOException("cannot listen on port " + port + ": " + e.getMessage(), e);
        }
    }

    URI address() {
        InetSocketAddress bound = http.getAddress();
        return URI.create("http://" + bound.getAddress().getHostAddress() + ":" + bound.getPort() + "/");
    }

    @Override
    public void close() {
        http.stop(0);
        workers.close();
    }

    private static void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getRawPath();
            Asset asset = ASSETS.get(path);
            Panel panel = PANELS.get(path);
            if (isForeign(exchange.getRequestHeaders(), panel != null)) {
                refuse(exchange, HTTP_FORBIDDEN, "this server answers only its own page, at " + LOOPBACK);
            } else if (!exchange.getRequestMethod().equals("GET")) {
                exchange.getResponseHeaders().set("Allow", "GET");
                exchange.sendResponseHeaders(HTTP_BAD_METHOD, -1);
            } else if (asset != null) {
                URLConnection file = Objects.requireNonNull(Server.class.getResource(asset.name()))
                        .openConnection();
                file.setUseCaches(false); // the JVM shares a cached jar, so other code may close it while we read
                try (InputStream in = file.getInputStream()) {
                    send(exchange, HTTP_OK, asset.type(), in.readAllBytes());
                }
            } else if (panel != null) {
                answer(exchange, panel);
            } else {
                refuse(exchange, HTTP_NOT_FOUND, "there is no such page");
            }
        }
    }

    /** A site that the user visits could point its own name at this address, or have the browser ask on its behalf. */
    private static boolean isForeign(Headers headers, boolean computes) {
        String host = Objects.requireNonNullElse(headers.getFirst("Host"), "");
        return !OWN_HOST.matcher(host).matches()
                || (computes && "cross-site".equals(headers.getFirst("Sec-Fetch-Site")));
    }

    private static void answer(HttpExchange exchange, Panel panel) throws IOException {
        try {
            Object answer = panel.answer(Query.parse(exchange.getRequestURI().getRawQuery()));
            send(exchange, HTTP_OK, "application/json", JSON.writeValueAsBytes(answer));
        } catch (IllegalArgumentException e) {
            refuse(exchange, HTTP_BAD_REQUEST, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            refuse(exchange, HTTP_INTERNAL_ERROR, e.toString());
        }
    }

    private static void refuse(HttpExchange exchange, int status, String reason) throws IOException {
        send(exchange, status, "application/json", JSON.writeValueAsBytes(Map.of("error", reason)));
    }

    private static void send(HttpExchange exchange, int status, String type, byte[] body) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", type + "; charset=utf-8");
        headers.set("Content-Security-Policy", POLICY);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cache-Control", "no-store");
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
    }
}
