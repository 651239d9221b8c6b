package dev.ransu.spark;

/** The driver keeps a little for each partition, so their number has a limit. */
final class Partitions {
    private static final int MAX = 1_000_000;

    private Partitions() {}

    static int check(int partitions) {
        if (partitions < 1 || partitions > MAX) {
            throw new IllegalArgumentException(
                    "the number of partitions must be from 1 to " + MAX + ", not " + partitions);
        }
        return partitions;
    }
}
