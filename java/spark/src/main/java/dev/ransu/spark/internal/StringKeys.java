package dev.ransu.spark.internal;

import dev.ransu.Seed;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.sql.catalyst.util.CollationFactory;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.unsafe.types.UTF8String;

/** Gives two strings one seed exactly when their collation calls them equal. */
public final class StringKeys {
    private static final char REPLACEMENT = '\uFFFD';
    private static final Map<String, StringType> TYPES = new ConcurrentHashMap<>();

    private StringKeys() {}

    /** Returns the type that SQL's {@code typeof} gives this name. */
    public static StringType type(String name) {
        return TYPES.computeIfAbsent(name, _ -> (StringType) DataType.fromDDL(name));
    }

    /** Names the child after the collation key, which under UTF8_BINARY is the string itself. */
    public static Seed child(Seed parent, UTF8String key, StringType type) {
        UTF8String canonical =
                type.isUTF8BinaryCollation() ? key : CollationFactory.getCollationKey(key, type.collationId());
        String name = canonical.toString();
        if (name.indexOf(REPLACEMENT) < 0 || canonical.isValid()) {
            return parent.child(name);
        }
        // Decoding merges different bytes that are not UTF-8, such as ICU's sort keys or a BINARY cast to STRING.
        return parent.child("bytes").child(HexFormat.of().formatHex(canonical.getBytes()));
    }
}
