package dev.ransu.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ransu.Backend;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the live comparison of states leaves out. */
class PythonStateTest {
    @Test
    void theStateOfARestoredGeneratorGivesTheSameStream() {
        PythonRandom original = PythonRandom.of(42);
        original.randbytes(3001);
        original.gauss();
        PythonRandom other = PythonRandom.of(0).copy(Backend.SCALAR);
        other.setstate(PythonRandom.restore(original.save()).getstate());
        assertThat(other.save()).isEqualTo(original.save());
        assertThat(other.backend()).isEqualTo(Backend.SCALAR);
    }

    @Test
    void indexZeroReplaysTheArray() {
        PythonRandom random = PythonRandom.of(42);
        byte[] first = random.randbytes(40);
        long[] words = random.getstate().internalState();
        words[624] = 0;
        random.setstate(new PythonState(words, null));
        assertThat(random.getstate().internalState()).isEqualTo(words);
        assertThat(random.randbytes(40)).isEqualTo(first);
    }

    @Test
    void jsonIsReadToo() {
        long[] words = LongStream.range(0, 625).toArray();
        assertThat(PythonState.parse("[3, " + Arrays.toString(words) + ", null]\n"))
                .isEqualTo(new PythonState(words, null));
        assertThat(PythonState.parse("[3," + Arrays.toString(words) + ",-1e-05]"))
                .isEqualTo(new PythonState(words, -1e-5))
                .hasSameHashCodeAs(new PythonState(words, -1e-5))
                .isNotEqualTo(new PythonState(words, null));
    }

    @Test
    void aStateSharesNoArray() {
        long[] words = new long[625];
        PythonState state = new PythonState(words, null);
        words[0] = 1;
        state.internalState()[1] = 1;
        assertThat(state.internalState()).containsOnly(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (2, (%s7, 624), None)          | expected Python's state
            (3, (%s624), None)             | 625 numbers, not 624
            (3, (%s7, 625), None)          | from 0 to 624
            (3, (%s-1, 624), None)         | each word
            (3, (%s4294967296, 624), None) | each word
            (3, (%sx, 624), None)          | malformed number
            (3, (%s7, 624), 1e999)         | must be finite
            (3, (%s0, 624), None)          | zero
            (3, (%s7, 0), None)            | at index 0
            """)
    void aBadStateIsRefusedAndChangesNothing(String pattern, String cause) {
        PythonRandom random = PythonRandom.of(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> random.setstate(PythonState.parse(pattern.formatted("0, ".repeat(623)))))
                .withMessageContaining(cause);
        assertThat(random.getstate()).isEqualTo(PythonRandom.of(1).getstate());
    }

    @Test
    void seedsFromTheSystemDiffer() {
        PythonRandom random = PythonRandom.of(1);
        random.seed();
        assertThat(random.getstate())
                .isNotIn(PythonRandom.of(1).getstate(), PythonRandom.of().getstate());
    }
}
