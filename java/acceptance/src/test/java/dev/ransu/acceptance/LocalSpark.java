package dev.ransu.acceptance;

import org.apache.spark.sql.SparkSession;

/** The one session that these tests share, with no setting of Ransu's. */
public final class LocalSpark {
    public static final SparkSession SPARK = SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.driver.host", "127.0.0.1")
            .getOrCreate();

    private LocalSpark() {}
}
