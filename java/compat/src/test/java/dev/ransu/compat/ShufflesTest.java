package dev.ransu.compat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShufflesTest {
    /** The order is that of Python's {@code random.Random(42).shuffle}. */
    @Test
    void aCopyOnWriteListAndItsReversedViewGetTheHostsOrder() {
        List<Integer> items = IntStream.range(0, 10).boxed().toList();
        for (List<Integer> list :
                List.of(new CopyOnWriteArrayList<>(items), new CopyOnWriteArrayList<>(items.reversed()).reversed())) {
            PythonRandom.of(42).shuffle(list);
            assertThat(list).containsExactly(7, 3, 2, 8, 5, 6, 9, 4, 0, 1);
        }
    }
}
