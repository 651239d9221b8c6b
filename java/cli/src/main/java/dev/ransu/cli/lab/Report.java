package dev.ransu.cli.lab;

import dev.ransu.cli.option.Names;
import dev.ransu.lab.ChiSquare;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a tool found, both as lines for people and as fields for programs. */
final class Report {
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    private final List<String> lines = new ArrayList<>();
    private String summary = "";

    /** A chi-square test as it appears in JSON. */
    record Test(double chiSquare, int degreesOfFreedom, double pValue, String verdict) {
        static Test of(ChiSquare test) {
            return new Test(test.statistic(), test.degreesOfFreedom(), test.pValue(), Names.of(test.verdict()));
        }

        String inWords() {
            return "chi-square " + Text.real(chiSquare) + " on " + degreesOfFreedom + " degrees of freedom, p "
                    + (pValue == 0 ? "" : "= ") + Text.pValue(pValue);
        }
    }

    Report put(String key, @Nullable Object value) {
        fields.put(key, value);
        return this;
    }

    Report say(String line) {
        lines.add(line);
        return this;
    }

    Report say(TextTable table) {
        lines.addAll(table.lines());
        return this;
    }

    /** Ends the report with a word that programs can test, and a sentence for people. */
    void verdict(String code, String sentence) {
        summary = sentence;
        put("verdict", code).put("summary", sentence).say("").say("Verdict: " + sentence);
    }

    String summary() {
        return summary;
    }

    String text() {
        return String.join("\n", lines) + "\n";
    }

    String json() throws IOException {
        return ReportJson.of(fields);
    }
}
