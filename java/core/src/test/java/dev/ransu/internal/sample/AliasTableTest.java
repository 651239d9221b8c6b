package dev.ransu.internal.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AliasTableTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 64, 65, 1000})
    void eachIndexHasExactlyItsShareOfTheWords(int size) {
        SplittableRandom random = new SplittableRandom(size);
        double[] weights = new double[size];
        Arrays.setAll(weights, i -> i % 3 == 1 ? 0 : Math.exp(random.nextDouble(-30, 0)));
        double total = Arrays.stream(weights).sum();
        long[] shares = shares(new AliasTable(weights));
        assertThat(Arrays.stream(shares).sum()).isEqualTo(1L << 62);
        for (int i = 0; i < shares.length; i++) {
            double expected = i < size ? weights[i] / total : 0;
            assertThat((double) shares[i] * 0x1p-62)
                    .isCloseTo(expected, within(expected == 0 ? 0 : 1e-14 * expected + 0x1p-62));
        }
    }

    /** Counts, out of 2^62, the words that pick each index, by searching each column for where its pick changes. */
    static long[] shares(AliasTable table) {
        long[] shares = new long[table.columns.length];
        long capacity = (1L << 62) / shares.length;
        for (int column = 0; column < shares.length; column++) {
            long start = column * capacity;
            int alias = table.pick((start + capacity - 1) << 2);
            long low = 0;
            for (long high = capacity - 1; low < high; ) {
                long middle = (low + high) / 2;
                if (table.pick((start + middle) << 2) == alias) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            shares[table.pick(start << 2)] += low;
            shares[alias] += capacity - low;
        }
        return shares;
    }
}
