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
import dev.ransu.cli.io.Resources;
import dev.ransu.cli.noise.NoiseRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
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

    /** The page's files. Their names have no dot before the ending, so none leads out of this package. */
    private static final Pattern ASSET = Pattern.compile("(/[a-z-]+){1,2}\\.(js|css)");

    /** The route whose answer is a texture's file. */
    static final String TEXTURE = "/api/texture";

    interface Panel {
        Object answer(Query query) throws IOException;
    }

    private interface Reply {
        void send(Query query) throws IOException;
    }

    static final Map<String, Panel> PANELS = Map.of(
            "/api/choices", _ -> Panels.choices(),
            "/api/pairs", Panels::pairs,
            "/api/triples", Panels::triples,
            "/api/reseed", Panels::reseed,
            "/api/noise", Designer::preview);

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
        // Otherwise a short answer waits some 40 ms for the browser to acknowledge its headers.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            return new Server(HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral(LOOPBACK), port), 0));
        } catch (BindException e) {
            throw new BindException("cannot listen on port " + port + ": " + e.getMessage());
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
            Panel panel = PANELS.get(path);
            if (isForeign(exchange.getRequestHeaders(), path.startsWith("/api/"))) {
                refuse(exchange, HTTP_FORBIDDEN, "this server answers only its own page, at " + LOOPBACK);
            } else if (!exchange.getRequestMethod().equals("GET")) {
                exchange.getResponseHeaders().set("Allow", "GET");
                exchange.sendResponseHeaders(HTTP_BAD_METHOD, -1);
            } else if (path.equals("/")) {
                send(exchange, HTTP_OK, "text/html", Resources.read(Server.class, "index.html"));
            } else if (ASSET.matcher(path).matches() && Server.class.getResource(path.substring(1)) != null) {
                String type = path.endsWith(".js") ? "text/javascript" : "text/css";
                send(exchange, HTTP_OK, type, Resources.read(Server.class, path.substring(1)));
            } else if (panel != null) {
                answer(
                        exchange,
                        query -> send(
                                exchange, HTTP_OK, "application/json", JSON.writeValueAsBytes(panel.answer(query))));
            } else if (path.equals(TEXTURE)) {
                answer(exchange, query -> download(exchange, Designer.request(query)));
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

    private static void answer(HttpExchange exchange, Reply reply) throws IOException {
        try {
            reply.send(Query.parse(exchange.getRequestURI().getRawQuery()));
        } catch (IllegalArgumentException | UnsupportedOperationException e) {
            refuse(exchange, HTTP_BAD_REQUEST, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            refuse(exchange, HTTP_INTERNAL_ERROR, e.toString());
        }
    }

    /** The file is whole before any of it is sent, so a browser never saves a part. */
    private static void download(HttpExchange exchange, NoiseRequest request) throws IOException {
        var file = new ByteArrayOutputStream();
        request.writeTo(file);
        exchange.getResponseHeaders().set("Content-Disposition", "attachment; filename=" + request.fileName());
        start(exchange, HTTP_OK, "application/octet-stream", file.size());
        file.writeTo(exchange.getResponseBody());
    }

    private static void refuse(HttpExchange exchange, int status, String reason) throws IOException {
        send(exchange, status, "application/json", JSON.writeValueAsBytes(Map.of("error", reason)));
    }

    private static void send(HttpExchange exchange, int status, String type, byte[] body) throws IOException {
        start(exchange, status, type + "; charset=utf-8", body.length);
        exchange.getResponseBody().write(body);
    }

    private static void start(HttpExchange exchange, int status, String type, int length) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", type);
        headers.set("Content-Security-Policy", POLICY);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cache-Control", "no-store");
        exchange.sendResponseHeaders(status, length);
    }
}
