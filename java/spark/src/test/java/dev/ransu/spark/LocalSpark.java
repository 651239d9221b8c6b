package dev.ransu.spark;

import org.apache.spark.sql.SparkSession;

/** The one session that all tests share. It retries a task once, and uses Kryo, which is the harder case for us. */
final class LocalSpark {
    static final SparkSession SPARK = SparkSession.builder()
            .master("local[2,2]")
            .config("spark.ui.enabled", false)
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .config("spark.sql.shuffle.partitions", 2)
            .config("spark.sql.codegen.fallback", false)
            .config("spark.sql.warehouse.dir", "target/warehouse")
            .config("spark.sql.catalog.ransu", RansuCatalog.class.getName())
            .getOrCreate();

    private LocalSpark() {}
}
