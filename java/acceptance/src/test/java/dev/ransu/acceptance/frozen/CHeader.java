package dev.ransu.acceptance.frozen;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ransu.acceptance.Checkout;
import dev.ransu.acceptance.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code ransu.h} as Clang sees it. */
final class CHeader {
    private CHeader() {}

    /** One line for each function, type name, enum constant and struct. */
    static List<String> declarations() throws IOException, InterruptedException {
        var lines = new ArrayList<String>();
        for (JsonNode declared :
                new ObjectMapper().readTree(dump("-ast-dump=json")).get("inner")) {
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

    /** Callers allocate the structs, so even a new last field is a break: a layout is one line. */
    private static List<String> layouts() throws IOException, InterruptedException {
        return Stream.of(dump("-fdump-record-layouts-complete").split("\\*\\*\\* Dumping AST Record Layout\\s+0 \\| "))
                .filter(layout -> layout.startsWith("struct ransu_"))
                .map(layout -> layout.strip()
                        .replaceAll("\\s+(\\d+) \\| +", " | at $1 ")
                        .replaceAll("\\s+", " "))
                .toList();
    }

    private static String dump(String what) throws IOException, InterruptedException {
        Optional<String> clang =
                Stream.of("clang-19", "clang").filter(Outcome::isInstalled).findFirst();
        assumeTrue(clang.isPresent(), "needs Clang");
        String header = Checkout.ROOT.resolve("native/include/ransu.h").toString();
        return Outcome.ofProcess(
                        clang.get(),
                        "--target=x86_64-linux-gnu",
                        "-ffreestanding",
                        "-fsyntax-only",
                        "-Xclang",
                        what,
                        header)
                .ok()
                .out();
    }
}
