package dev.ransu.cli.verify;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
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
import org.jspecify.annotations.Nullable;

/** A file of reference cases: JSON objects, usually one to a line. */
final class CaseFile {
    private static final String BUILT_IN = "dev/ransu/cli/verify/cases";
    private static final int MAX_STRING_LENGTH = 1_000_000;

    /** A case is held in memory as a tree. */
    private static final int MAX_CASE_TOKENS = 2_000_000;

    /** Past this many values that are not objects, the file is some other JSON, such as a long list of numbers. */
    private static final int MAX_STRAY_VALUES = 1000;

    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(MAX_STRING_LENGTH)
                            .build())
                    .build())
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
     * @throws IOException at the first text that is not JSON or is past a limit, with its place in the message
     */
    void forEach(BiConsumer<String, JsonNode> action) throws IOException {
        String place = name;
        int strays = 0;
        try (var parser = new CaseParser(JSON.createParser(bytes))) {
            for (JsonToken token = parser.nextCase(); token != null; token = parser.nextCase()) {
                if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
                    place = name + ":" + parser.currentTokenLocation().getLineNr();
                    if (token != JsonToken.START_OBJECT && ++strays > MAX_STRAY_VALUES) {
                        throw new StreamConstraintsException("over " + MAX_STRAY_VALUES + " values are not cases");
                    }
                    action.accept(place, JSON.readTree(parser));
                }
            }
        } catch (StreamConstraintsException e) {
            String cause = e.getOriginalMessage().replaceFirst(", from `.*`", "");
            throw new IOException(place + ": past a limit, so the rest of the file is left unread: " + cause, e);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            place = at == null ? place : name + ":" + at.getLineNr();
            String cause = e.getOriginalMessage()
                    .replaceFirst("(?s)( \\((start marker|for \\w+ starting) at |: enable `).*", "");
            throw new IOException(place + ": not JSON, so the rest of the file is left unread: " + cause, e);
        } catch (IOException e) {
            throw new IOException(name + ": not JSON text: " + e.getMessage(), e);
        }
    }

    /** Limits the tokens of each case; Jackson's own limit is on the whole file. */
    private static final class CaseParser extends JsonParserDelegate {
        private int tokens;

        CaseParser(JsonParser parser) {
            super(parser);
        }

        @Nullable
        JsonToken nextCase() throws IOException {
            tokens = 0;
            return nextToken();
        }

        @Override
        public @Nullable JsonToken nextToken() throws IOException {
            if (++tokens > MAX_CASE_TOKENS) {
                throw new StreamConstraintsException("a case may hold " + MAX_CASE_TOKENS + " tokens");
            }
            return super.nextToken();
        }
    }
}
