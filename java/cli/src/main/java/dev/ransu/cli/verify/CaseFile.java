package dev.ransu.cli.verify;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** A file of reference cases: JSON objects, usually one to a line. */
final class CaseFile {
    private static final String BUILT_IN = "dev/ransu/cli/verify/cases";
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final String name;
    private final byte[] bytes;

    CaseFile(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    /** The cases that the build packed beside our classes, in a jar or in a folder. */
    static List<CaseFile> builtIn() throws IOException, URISyntaxException {
        URI home = CaseFile.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI();
        if (Files.isDirectory(Path.of(home))) {
            return all(Path.of(home).resolve(BUILT_IN));
        }
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(home))) {
            return all(jar.getPath(BUILT_IN));
        }
    }

    private static List<CaseFile> all(Path folder) throws IOException {
        var files = new ArrayList<CaseFile>();
        try (Stream<Path> paths = Files.list(folder)) {
            for (Path path : paths.sorted().toList()) {
                files.add(new CaseFile(path.getFileName().toString(), Files.readAllBytes(path)));
            }
        }
        return files;
    }

    String name() {
        return name;
    }

    /**
     * Hands over each value with its place, as {@code file:line}. Cases gathered in a JSON array count one by one.
     *
     * @throws IOException at the first text that is not JSON, with its place in the message
     */
    void forEach(BiConsumer<String, JsonNode> action) throws IOException {
        try (JsonParser parser = JSON.createParser(bytes)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
                    String place = name + ":" + parser.currentTokenLocation().getLineNr();
                    action.accept(place, JSON.readTree(parser));
                }
            }
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String place = at == null ? name : name + ":" + at.getLineNr();
            String cause = e.getOriginalMessage()
                    .replaceFirst("(?s)( \\((start marker|for \\w+ starting) at |: enable `).*", "");
            throw new IOException(place + ": not JSON, so the rest of the file is left unread: " + cause, e);
        } catch (IOException e) {
            throw new IOException(name + ": not JSON text: " + e.getMessage(), e);
        }
    }
}
