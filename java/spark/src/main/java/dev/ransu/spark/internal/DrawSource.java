package dev.ransu.spark.internal;

import java.util.Base64;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.catalog.TableProvider;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * The data source behind {@link dev.ransu.spark.Draws}. A data source is Spark's only public API for producing columnar
 * batches. Spark creates it by class name and passes only string options, so the stream is encoded as one.
 */
public final class DrawSource implements TableProvider {
    private static final String STREAM = "stream";
    private static final String PARTITIONS = "partitions";

    /** Spark calls this by reflection. */
    public DrawSource() {}

    public static Dataset<Row> load(SparkSession spark, DrawStream stream, int partitions) {
        return spark.read()
                .format(DrawSource.class.getName())
                .option(STREAM, Base64.getEncoder().encodeToString(Serialized.write(stream)))
                .option(PARTITIONS, partitions)
                .load();
    }

    @Override
    public StructType inferSchema(CaseInsensitiveStringMap options) {
        return scan(options).readSchema();
    }

    @Override
    public Table getTable(StructType schema, Transform[] partitioning, Map<String, String> options) {
        return new DrawTable(scan(new CaseInsensitiveStringMap(options)));
    }

    private static DrawScan scan(CaseInsensitiveStringMap options) {
        byte[] stream = Base64.getDecoder().decode(options.getOrDefault(STREAM, ""));
        return new DrawScan(Serialized.read(stream, DrawStream.class), options.getInt(PARTITIONS, 1));
    }

    private record DrawTable(DrawScan scan) implements SupportsRead {
        @Override
        public String name() {
            return "ransu";
        }

        @Override
        @SuppressWarnings("deprecation") // Spark 4.0 has no default for it
        public StructType schema() {
            return scan.readSchema();
        }

        @Override
        public Set<TableCapability> capabilities() {
            return Set.of(TableCapability.BATCH_READ);
        }

        @Override
        public ScanBuilder newScanBuilder(CaseInsensitiveStringMap options) {
            return () -> scan;
        }
    }
}
