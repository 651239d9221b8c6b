package dev.ransu.spark.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.Serializable;
import org.apache.commons.lang3.SerializationUtils;

/** Ransu's objects as bytes, for where Spark would not use Java's serialization. */
public final class Serialized {
    /** The bytes may come from an option that any SQL user can set, so they may name no one else's classes. */
    private static final ObjectInputFilter OURS = ObjectInputFilter.Config.createFilter(
            "dev.ransu.**;java.lang.Number;java.lang.Integer;java.lang.Long;java.lang.Double;java.lang.Enum;"
                    + "java.lang.String;java.io.Serializable;!*");

    private Serialized() {}

    public static byte[] write(Serializable value) {
        return SerializationUtils.serialize(value);
    }

    /** Classes are found by the caller's class loader, and under spark-submit only ours can see them. */
    public static <T> T read(byte[] bytes, Class<T> type) {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            in.setObjectInputFilter(OURS);
            return type.cast(in.readObject());
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalArgumentException("cannot read a " + type.getSimpleName() + ": " + e.getMessage(), e);
        }
    }
}
