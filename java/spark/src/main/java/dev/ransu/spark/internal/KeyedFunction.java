package dev.ransu.spark.internal;

import dev.ransu.Seed;
import java.io.Serial;
import org.apache.spark.sql.connector.catalog.functions.ScalarFunction;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.types.ByteType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.IntegerType;
import org.apache.spark.sql.types.LongType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.ShortType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** A SQL function of a seed and a key. Their types are checked when the query is analysed. */
public record KeyedFunction(KeyedDraw draw) implements UnboundFunction {
    @Override
    public String name() {
        return draw.sqlName();
    }

    @Override
    public String description() {
        return name() + "(seed, key): a " + name() + " random double that depends on the seed and the key alone";
    }

    @Override
    public Bound bind(StructType arguments) {
        StructField[] fields = arguments.fields();
        if (fields.length != 2) {
            throw new UnsupportedOperationException("it takes two arguments, a seed and a key");
        }
        return new Bound(draw, widen("seed", fields[0].dataType()), widen("key", fields[1].dataType()));
    }

    private static DataType widen(String argument, DataType type) {
        return switch (type) {
            case LongType _, IntegerType _, ShortType _, ByteType _, NullType _ -> DataTypes.LongType;
            case StringType _ -> type;
            // The one exception that Spark turns into an analysis error.
            default ->
                throw new UnsupportedOperationException(
                        KeyedDraw.wrongType(argument, type.sql()).getMessage());
        };
    }

    /**
     * The function with its argument types resolved. Spark's generated code calls the overload of {@code invoke} that
     * matches them. If a {@code long} argument is null, Spark returns null without calling it.
     */
    public static final class Bound implements ScalarFunction<Double> {
        @Serial
        private static final long serialVersionUID = 1;

        private final KeyedDraw draw;

        @SuppressWarnings("serial") // every DataType is serializable, though the base class is not
        private final DataType[] types;

        /**
         * Caches the last seed, which is nearly always a constant. A race between threads is harmless: Parent is
         * immutable.
         */
        private transient @Nullable Parent last;

        private record Parent(Object argument, Seed seed) {}

        Bound(KeyedDraw draw, DataType... types) {
            this.draw = draw;
            this.types = types;
        }

        public @Nullable Double invoke(long seed, long key) {
            return value(seed, key);
        }

        public @Nullable Double invoke(long seed, @Nullable UTF8String key) {
            return value(seed, key);
        }

        public @Nullable Double invoke(@Nullable UTF8String seed, long key) {
            return value(seed, key);
        }

        public @Nullable Double invoke(@Nullable UTF8String seed, @Nullable UTF8String key) {
            return value(seed, key);
        }

        private @Nullable Double value(@Nullable Object seed, @Nullable Object key) {
            if (seed == null || key == null) {
                return null;
            }
            Seed parent = parent(seed instanceof Long ? seed : seed.toString());
            return draw.from(
                    key instanceof Long index
                            ? parent.child(index)
                            : StringKeys.child(parent, (UTF8String) key, (StringType) types[1]));
        }

        private Seed parent(Object argument) {
            Parent parent = last;
            if (parent == null || !parent.argument.equals(argument)) {
                Seed seed = argument instanceof Long value ? Seed.of(value) : Seed.parse(argument.toString());
                last = parent = new Parent(argument, draw.parent(seed));
            }
            return parent.seed;
        }

        @Override
        public DataType[] inputTypes() {
            return types.clone();
        }

        @Override
        public DataType resultType() {
            return DataTypes.DoubleType;
        }

        @Override
        public String name() {
            return draw.sqlName();
        }

        @Override
        public String canonicalName() {
            return "dev.ransu." + name();
        }

        /** Spark matches a function in a SELECT with the one in its GROUP BY by this. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Bound that && draw == that.draw;
        }

        @Override
        public int hashCode() {
            return name().hashCode();
        }

        @Override
        public String toString() {
            return canonicalName();
        }
    }
}
