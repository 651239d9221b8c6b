package dev.ransu.spark.internal;

import java.util.function.ObjIntConsumer;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.execution.vectorized.OnHeapColumnVector;
import org.apache.spark.sql.execution.vectorized.WritableColumnVector;
import org.apache.spark.sql.vectorized.ColumnarBatch;

/** Makes one partition's rows: skips to its first draw, then refills one batch of columns. */
final class DrawReader implements PartitionReader<ColumnarBatch> {
    /** Enough for a fill to reach full speed, and few enough to stay in the L2 cache. */
    private static final int VALUES_PER_BATCH = 8192;

    private final int dimension;
    private final int capacity;
    private final WritableColumnVector ids;
    private final WritableColumnVector values;
    private final ColumnarBatch batch;
    private final ObjIntConsumer<WritableColumnVector> writer;
    private final long end;
    private long next;

    DrawReader(DrawStream stream, long first, long end) {
        this.next = first;
        this.end = end;
        dimension = stream.sampler().dimension();
        capacity = Math.ceilDiv(VALUES_PER_BATCH, Math.max(1, dimension));
        writer = stream.writerAt(first, capacity * dimension);

        WritableColumnVector[] columns = OnHeapColumnVector.allocateColumns(capacity, stream.schema());
        batch = new ColumnarBatch(columns);
        ids = columns[0];
        values = dimension == 1 ? columns[1] : elementsOf(columns[1]);
    }

    /**
     * Points each row's array at consecutive elements, matching the layout of a fill, and returns the element column.
     */
    private WritableColumnVector elementsOf(WritableColumnVector arrays) {
        for (int row = 0; row < capacity; row++) {
            arrays.putArray(row, row * dimension, dimension);
        }
        arrays.arrayData().reserve(capacity * dimension);
        return arrays.arrayData();
    }

    @Override
    public boolean next() {
        int rows = (int) Math.min(capacity, end - next);
        for (int row = 0; row < rows; row++) {
            ids.putLong(row, next + row);
        }
        writer.accept(values, rows * dimension);
        batch.setNumRows(rows);
        next += rows;
        return rows > 0;
    }

    @Override
    public ColumnarBatch get() {
        return batch;
    }

    @Override
    public void close() {
        batch.close();
    }
}
