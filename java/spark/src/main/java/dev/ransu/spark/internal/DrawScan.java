package dev.ransu.spark.internal;

import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Statistics;
import org.apache.spark.sql.connector.read.SupportsReportStatistics;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.vectorized.ColumnarBatch;

/** Cuts a stream of draws into partitions, and tells Spark's planner its size. */
record DrawScan(DrawStream stream, int partitions) implements SupportsReportStatistics, Batch {
    private record Range(long first, long end) implements InputPartition {}

    private record Size(OptionalLong sizeInBytes, OptionalLong numRows) implements Statistics {}

    private record Readers(DrawStream stream) implements PartitionReaderFactory {
        @Override
        public boolean supportColumnarReads(InputPartition partition) {
            return true;
        }

        @Override
        public PartitionReader<ColumnarBatch> createColumnarReader(InputPartition partition) {
            Range range = (Range) partition;
            return new DrawReader(stream, range.first, range.end);
        }

        @Override
        public PartitionReader<InternalRow> createReader(InputPartition partition) {
            throw new UnsupportedOperationException("draws are read as columns");
        }
    }

    @Override
    public StructType readSchema() {
        return stream.schema();
    }

    @Override
    public String description() {
        return stream.count() + " draws on " + stream.start().algorithm();
    }

    @Override
    public Statistics estimateStatistics() {
        long bytes = (long) ((double) stream.count() * stream.bytesPerRow()); // saturates, where longs would wrap
        return new Size(OptionalLong.of(bytes), OptionalLong.of(stream.count()));
    }

    @Override
    public Batch toBatch() {
        return this;
    }

    @Override
    public InputPartition[] planInputPartitions() {
        return IntStream.range(0, (int) Math.min(partitions, stream.count()))
                .mapToObj(i -> new Range(firstDraw(i), firstDraw(i + 1)))
                .toArray(InputPartition[]::new);
    }

    private long firstDraw(int partition) {
        return partition * (stream.count() / partitions) + Math.min(partition, stream.count() % partitions);
    }

    @Override
    public PartitionReaderFactory createReaderFactory() {
        return new Readers(stream);
    }
}
