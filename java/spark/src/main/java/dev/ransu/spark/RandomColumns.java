package dev.ransu.spark;

import static org.apache.spark.sql.functions.typeof;
import static org.apache.spark.sql.functions.udf;
import static org.apache.spark.sql.functions.when;

import dev.ransu.Seed;
import dev.ransu.spark.internal.KeyedDraw;
import dev.ransu.spark.internal.StringKeys;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.api.java.UDF2;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Random columns of doubles that depend on a seed and each row's key alone, and so not on partitioning or order.
 *
 * {@snippet :
 * orders.withColumn("noise", RandomColumns.normal(Seed.of(42), col("order_id")));
 * }
 *
 * <p>A key is an integer of any width or a string; a row with any other kind fails its task. The string {@code "7"} is
 * not the number 7, and a null key gives null. For independent columns of one kind, use a
 * {@linkplain Seed#child(String) child} of the seed for each. {@link RansuCatalog} has the same functions for SQL.
 *
 * <p>Strings that are equal under their column's collation get one value, since each stands for its collation key: the
 * string itself under {@code UTF8_BINARY}, its lower case under {@code UTF8_LCASE}, and otherwise ICU's sort key, which
 * may change with Spark's version.
 */
public final class RandomColumns {
    private RandomColumns() {}

    /**
     * {@return a column of uniform values in [0, 1)} Each is the first {@code nextDouble()} of
     * {@code seed.child("uniform").child(key)} on xoshiro256++.
     *
     * @param seed the seed from which each key's seed is derived
     * @param key a column of integers or strings; equal keys get equal values
     */
    public static Column uniform(Seed seed, Column key) {
        return column(KeyedDraw.UNIFORM, seed, key);
    }

    /**
     * {@return a column of standard normal values} Each is the first draw of {@code Samplers.normal(0, 1)} from
     * {@code seed.child("normal").child(key)} on xoshiro256++.
     *
     * @param seed the seed from which each key's seed is derived
     * @param key a column of integers or strings; equal keys get equal values
     */
    public static Column normal(Seed seed, Column key) {
        return column(KeyedDraw.NORMAL, seed, key);
    }

    /**
     * Builds the column from two UDFs. A UDF that takes a string sees neither its collation nor its raw bytes, so
     * string keys go to one that takes the bytes and the type's name. The type is known when the query is planned, so
     * Spark's optimizer keeps only one branch.
     */
    private static Column column(KeyedDraw draw, Seed seed, Column key) {
        Seed parent = draw.parent(seed);
        UDF1<@Nullable Object, @Nullable Double> ofInteger = value -> switch (value) {
            case null -> null;
            case Long _, Integer _, Short _, Byte _ -> draw.from(parent.child(((Number) value).longValue()));
            default -> throw KeyedDraw.wrongType("key", value.getClass().getSimpleName());
        };
        UDF2<byte @Nullable [], String, @Nullable Double> ofString = (bytes, type) -> bytes == null
                ? null
                : draw.from(StringKeys.child(parent, UTF8String.fromBytes(bytes), StringKeys.type(type)));
        String name = "ransu." + draw.sqlName();
        Column type = typeof(key);
        Column bytes = key.cast(DataTypes.StringType).cast(DataTypes.BinaryType);
        return when(
                        type.rlike("^(string|char|varchar)"),
                        udf(ofString, DataTypes.DoubleType).withName(name).apply(bytes, type))
                .otherwise(udf(ofInteger, DataTypes.DoubleType).withName(name).apply(key))
                .as(name + "(" + key + ")");
    }
}
