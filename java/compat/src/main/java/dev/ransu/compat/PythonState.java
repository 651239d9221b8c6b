package dev.ransu.compat;

import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The tuple {@code (3, internalstate, gauss_next)} of CPython's {@code getstate} and {@code setstate}. As text it can
 * move between the two languages: see {@link #parse} and {@link #repr}.
 *
 * @param internalState 624 unsigned 32-bit words, and then the index of the next one, from 0 to 624
 * @param gaussNext the spare value of {@code gauss}, or null for Python's {@code None}
 */
@SuppressWarnings("ArrayRecordComponent") // it is copied in and out, and compared by content
public record PythonState(long[] internalState, @Nullable Double gaussNext) {
    private static final Pattern TUPLE =
            Pattern.compile("[(\\[]\\s*3\\s*,\\s*[(\\[]([^)\\]]*)[)\\]]\\s*,\\s*([-+.\\w]+)\\s*[)\\]]");

    /**
     * Checks and copies the parts of a state.
     *
     * @param internalState 624 unsigned 32-bit words, and then the index of the next one, from 0 to 624
     * @param gaussNext the spare value of {@code gauss}, or null for Python's {@code None}
     * @throws IllegalArgumentException if there are not 625 numbers, one is out of range, or {@code gaussNext} is not
     *     finite
     */
    public PythonState {
        internalState = internalState.clone();
        if (internalState.length != TwisterArrays.LENGTH + 1) {
            throw new IllegalArgumentException("the state must have 625 numbers, not " + internalState.length);
        }
        long index = internalState[TwisterArrays.LENGTH];
        if (index < 0 || index > TwisterArrays.LENGTH) {
            throw new IllegalArgumentException("the state's last number must be from 0 to 624, not " + index);
        }
        for (long word : internalState) {
            HostChecks.uint32("each word of the state", word);
        }
        if (gaussNext != null && !Double.isFinite(gaussNext)) {
            throw new IllegalArgumentException("gauss_next must be finite, not " + gaussNext);
        }
    }

    /**
     * {@return the state that Python wrote as text}
     *
     * @param text the result of {@code repr(random.getstate())} or of {@code json.dumps(random.getstate())}
     * @throws IllegalArgumentException if the text is not a valid state of version 3
     */
    public static PythonState parse(String text) {
        Matcher tuple = TUPLE.matcher(text.strip());
        if (!tuple.matches()) {
            throw new IllegalArgumentException("expected Python's state as (3, (625 numbers), a number or None)");
        }
        String spare = tuple.group(2);
        try {
            return new PythonState(
                    Arrays.stream(tuple.group(1).split(",", -1))
                            .mapToLong(word -> Long.parseLong(word.strip()))
                            .toArray(),
                    spare.equals("None") || spare.equals("null") ? null : Double.valueOf(spare));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("the state has a malformed number: " + e.getMessage(), e);
        }
    }

    /** {@return a copy of the 624 words and the index} */
    @Override
    public long[] internalState() {
        return internalState.clone();
    }

    /** {@return the tuple as a Python literal, for {@code random.setstate(ast.literal_eval(text))}} */
    public String repr() {
        String words = Arrays.stream(internalState).mapToObj(Long::toString).collect(Collectors.joining(", "));
        return "(3, (" + words + "), " + (gaussNext == null ? "None" : gaussNext) + ")";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PythonState state
                && Arrays.equals(internalState, state.internalState)
                && Objects.equals(gaussNext, state.gaussNext);
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(internalState), gaussNext);
    }

    @Override
    public String toString() {
        return repr();
    }
}
