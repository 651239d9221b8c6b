package dev.ransu.spark;

import dev.ransu.Seed;
import dev.ransu.spark.internal.KeyedDraw;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/**
 * Random columns of doubles that depend on a seed and each row's key alone, and so not on partitioning or order.
 *
 * {@snippet :
 * orders.withColumn("noise", RandomColumns.normal(Seed.of(42), col("order_id")));
 * }
 *
 * <p>A key is an integer of any width or a string; a row with any other kind fails its task. The string {@code "7"} is
 * not the number 7, and a null key gives null. For independent columns of one kind, use a {@linkplain Seed#child(String)
 * child} of the seed for each. {@link RansuCatalog} has the same functions for SQL.
 */
public final class RandomColumns {
    private RandomColumns() {}

    /**
     * {@return values in [0, 1)} Each is the first {@code nextDouble()} of {@code seed.child("uniform").child(key)} on
     * xoshiro256++.
     *
     * @param seed decides the values
     * @param key a column of integers or strings
     */
    public static Column uniform(Seed seed, Column key) {
        return column(KeyedDraw.UNIFORM, seed, key);
    }

    /**
     * {@return standard normal values} Each is the first draw of {@code Samplers.normal(0, 1)} from {@code
     * seed.child("normal").child(key)} on xoshiro256++.
     *
     * @param seed decides the values
     * @param key a column of integers or strings
     */
    public static Column normal(Seed seed, Column key) {
        return column(KeyedDraw.NORMAL, seed, key);
    }

    private static Column column(KeyedDraw draw, Seed seed, Column key) {
        Seed parent = draw.parent(seed);
        UDF1<@Nullable Object, @Nullable Double> function = value -> switch (value) {
            case null -> null;
            case String name -> draw.from(parent.child(name));
            case Long _, Integer _, Short _, Byte _ -> draw.from(parent.child(((Number) value).longValue()));
            default -> throw KeyedDraw.wrongType("key", value.getClass().getSimpleName());
        };
        return functions
                .udf(function, DataTypes.DoubleType)
                .withName("ransu." + draw.sqlName())
                .apply(key);
    }
}
