package dev.ransu.acceptance.frozen;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ransu.acceptance.Checkout;
import dev.ransu.acceptance.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The C headers as Clang sees them. */
public final class CHeader {
    private static final String INSTALLED = "native/include/ransu.h";
    private static final String PRIVATE = "native/src/jar.h";

    private CHeader() {}

    /** One line for each function, type name, enum constant and struct of the installed header. */
    static List<String> declarations() throws IOException, InterruptedException {
        var lines = new ArrayList<String>();
        for (JsonNode declared : syntaxTree(INSTALLED)) {
            String name = declared.path("name").asText();
            if (!name.startsWith("ransu_")) {
                continue;
            }
            String type = declared.at("/type/qualType").asText();
            switch (declared.get("kind").asText()) {
                case "FunctionDecl" -> lines.add("function " + name + ": " + type);
                case "TypedefDecl" -> lines.add("typedef " + name + ": " + type);
                case "EnumDecl" -> {
                    for (JsonNode constant : declared.get("inner")) {
                        lines.add("enum %s: %s = %s"
                                .formatted(
                                        name,
                                        constant.get("name").asText(),
                                        constant.findValue("value").asText()));
                    }
                }
                default -> {}
            }
        }
        lines.addAll(layouts());
        return lines;
    }

    /** The result's and then the parameters' types of every function, installed or private, with typedefs resolved. */
    public static Map<String, List<String>> functions() throws IOException, InterruptedException {
        var functions = new TreeMap<String, List<String>>();
        var typedefs = new HashMap<String, String>();
        for (String header : List.of(INSTALLED, PRIVATE)) {
            for (JsonNode declared : syntaxTree(header)) {
                String name = declared.path("name").asText();
                switch (declared.get("kind").asText()) {
                    case "TypedefDecl" -> typedefs.put(name, resolvedType(declared));
                    case "FunctionDecl" -> {
                        String result = resolvedType(declared).replaceFirst(" ?\\(.*", "");
                        var types = new ArrayList<>(List.of(typedefs.getOrDefault(result, result)));
                        declared.path("inner").forEach(parameter -> types.add(resolvedType(parameter)));
                        functions.put(name, types);
                    }
                    default -> {}
                }
            }
        }
        return functions;
    }

    /** The functions that Java fills with: the jar's own, and those installed ones that are not a facade over them. */
    public static Map<String, List<String>> kernels() throws IOException, InterruptedException {
        Map<String, List<String>> all = functions();
        var kernels = new TreeMap<>(all);
        kernels.keySet()
                .removeIf(name -> name.matches(".*_(seed|key|best_isa|vector_bits)")
                        || all.containsKey(name.replaceFirst("ransu_", "ransu_jar_")));
        return kernels;
    }

    private static String resolvedType(JsonNode declared) {
        JsonNode type = declared.get("type");
        return type.path("desugaredQualType").asText(type.get("qualType").asText());
    }

    private static JsonNode syntaxTree(String header) throws IOException, InterruptedException {
        return new ObjectMapper().readTree(dump(header, "-ast-dump=json")).get("inner");
    }

    /** Callers allocate the structs, so even a new last field is a break: a layout is one line. */
    private static List<String> layouts() throws IOException, InterruptedException {
        return Stream.of(dump(INSTALLED, "-fdump-record-layouts-complete")
                        .split("\\*\\*\\* Dumping AST Record Layout\\s+0 \\| "))
                .filter(layout -> layout.startsWith("struct ransu_"))
                .map(layout -> layout.strip()
                        .replaceAll("\\s+(\\d+) \\| +", " | at $1 ")
                        .replaceAll("\\s+", " "))
                .toList();
    }

    private static String dump(String file, String what) throws IOException, InterruptedException {
        Optional<String> clang =
                Stream.of("clang-19", "clang").filter(Outcome::isInstalled).findFirst();
        assumeTrue(clang.isPresent(), "needs Clang");
        String header = Checkout.ROOT.resolve(file).toString();
        return Outcome.ofProcess(
                        clang.get(),
                        "--target=x86_64-linux-gnu",
                        "-ffreestanding",
                        "-I" + Checkout.ROOT.resolve("native/include"),
                        "-fsyntax-only",
                        "-Xclang",
                        what,
                        header)
                .ok()
                .out();
    }
}
