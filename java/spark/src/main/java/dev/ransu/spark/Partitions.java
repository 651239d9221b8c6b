package dev.ransu.spark;

/** Checks a number of partitions. It is limited because each partition takes some of the driver's memory. */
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
