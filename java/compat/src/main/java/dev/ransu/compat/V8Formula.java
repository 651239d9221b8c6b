package dev.ransu.compat;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A way in which V8 has turned xorshift128+ into {@code Math.random}, and the versions that are known to use it. The
 * first and the last of each span were run: see {@code reference/v8.jsonl}. Saved states hold the order of the constants.
 */
enum V8Formula {
    /** The top 52 bits of the first state word, with each block handed out last first. */
    STATE_52_BITS(74, 288, 134),
    /** The same with 53 bits. */
    STATE_53_BITS(135, 212, 143),
    /** The top 53 bits of the sum of the state words, with each block handed out last first. */
    SUM(145, 201, 149),
    /** The same, first to last. */
    SUM_IN_ORDER(150, 245, 160);

    /** V8's build numbers have two digits or more, which tells its versions from most of those of Node.js. */
    private static final Pattern VERSION = Pattern.compile("(\\d{1,4})\\.(\\d)(?:\\.(\\d{2,4})(?:\\D.*)?)?");

    /** A milestone is a version without its point, and is also the number of the Chrome that has it. */
    private final int firstMilestone;

    /** The released build of the first milestone. A development build before it may have the formula before. */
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
