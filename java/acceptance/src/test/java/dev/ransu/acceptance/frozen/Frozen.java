package dev.ransu.acceptance.frozen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.ransu.acceptance.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A text file in {@code frozen/}. Each line is a fact that stands alone: recording adds lines, and takes none away. */
public record Frozen(Path file, boolean recording) {
    static final Path FOLDER = Checkout.ROOT.resolve("frozen");
    static final boolean RECORDING = Boolean.getBoolean("ransu.record");
    static final String HOW_TO_RECORD =
            "If later releases are meant to keep it, run tools/record and commit the result.";

    public static Frozen named(String name) {
        return new Frozen(FOLDER.resolve(name), RECORDING);
    }

    /** The names of the recorded digests. */
    List<String> names() {
        return Checkout.read(file)
                .lines()
                .filter(line -> !isComment(line))
                .map(line -> line.split(" \\| ", 2)[0])
                .toList();
    }

    /** Fails unless the facts of today are the recorded ones. When recording, it adds the new ones instead. */
    public void holds(Collection<String> facts) throws IOException {
        assertThat(facts).isNotEmpty();
        List<String> lines = Files.readAllLines(file);
        Set<String> today = new LinkedHashSet<>(facts);
        Set<String> recorded = new LinkedHashSet<>(lines);
        recorded.removeIf(Frozen::isComment);
        List<String> lost =
                recorded.stream().filter(fact -> !today.contains(fact)).toList();
        List<String> added =
                today.stream().filter(fact -> !recorded.contains(fact)).toList();
        if (!lost.isEmpty()) {
            fail(
                    "This breaks programs that use a release. These lines of frozen/%s no longer hold:%s%s%n"
                            + "Only what was wrong or misleading may change, as docs/stability.md tells.",
                    file.getFileName(), list("-", lost), list("+", added));
        }
        if (!added.isEmpty()) {
            if (!recording) {
                fail("This is not in frozen/%s yet:%s%n%s", file.getFileName(), list("+", added), HOW_TO_RECORD);
            }
            Files.write(
                    file,
                    Stream.concat(lines.stream().filter(Frozen::isComment), today.stream())
                            .toList());
        }
    }

    private static boolean isComment(String line) {
        return line.startsWith("#");
    }

    private static String list(String sign, List<String> facts) {
        return String.join(
                "", facts.stream().map(fact -> "\n" + sign + " " + fact).toList());
    }
}
