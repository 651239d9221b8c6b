package dev.ransu.compat;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The formulas by which V8 turns xorshift128+ into {@code Math.random}, each with the range of versions known to use
 * it. The first and last version of each range were run: see {@code reference/v8.jsonl}. Saved states record a constant
 * by its position, so the order must not change.
 */
enum V8Formula {
    /** The top 52 bits of the first state word. Each block of values is returned in reverse order. */
    STATE_52_BITS(74, 288, 134),
    /** The same with 53 bits. */
    STATE_53_BITS(135, 212, 143),
    /** The top 53 bits of the sum of the state words. Each block of values is returned in reverse order. */
    SUM(145, 201, 149),
    /** The same, with the values returned in the order generated. */
    SUM_IN_ORDER(150, 245, 160);

    /** V8's build numbers have at least two digits, which distinguishes its versions from most of Node.js's. */
    private static final Pattern VERSION = Pattern.compile("(\\d{1,4})\\.(\\d)(?:\\.(\\d{2,4})(?:\\D.*)?)?");

    /** A milestone is a version without its point, and is also the number of the Chrome that has it. */
    private final int firstMilestone;

    /** The first milestone's released build. Earlier development builds may use the previous formula. */
    private final int firstBuild;

    private final int lastMilestone;

    V8Formula(int firstMilestone, int firstBuild, int lastMilestone) {
        this.firstMilestone = firstMilestone;
        this.firstBuild = firstBuild;
        this.lastMilestone = lastMilestone;
    }

    static V8Formula of(String version) {
        Matcher parts = VERSION.matcher(version.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "'" + version + "' is not a V8 version such as 12.4; `node -p process.versions.v8` prints it");
        }
        int milestone = Integer.parseInt(parts.group(1) + parts.group(2));
        int build = parts.group(3) == null ? Integer.MAX_VALUE : Integer.parseInt(parts.group(3));
        return Arrays.stream(values())
                .filter(formula -> formula.covers(milestone, build))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("V8 " + version
                        + " is not supported, as its Math.random was never checked; the supported versions are the"
                        + " releases of "
                        + Arrays.stream(values()).map(V8Formula::span).collect(joining(", "))));
    }

    private boolean covers(int milestone, int build) {
        return milestone == firstMilestone
                ? build >= firstBuild
                : milestone > firstMilestone && milestone <= lastMilestone;
    }

    private String span() {
        return firstMilestone / 10 + "." + firstMilestone % 10 + " to " + lastMilestone / 10 + "." + lastMilestone % 10;
    }

    /** The value after a step, as a multiple of 2^-53. */
    long value(long state0, long sum) {
        return switch (this) {
            case STATE_52_BITS -> (state0 >>> 12) << 1;
            case STATE_53_BITS -> state0 >>> 11;
            case SUM, SUM_IN_ORDER -> sum >>> 11;
        };
    }
}
