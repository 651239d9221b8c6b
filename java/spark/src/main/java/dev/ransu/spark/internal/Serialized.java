package dev.ransu.spark.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.Serializable;
import org.apache.commons.lang3.SerializationUtils;

/** Converts Ransu's objects to and from bytes by Java serialization, for places where Spark would not use it. */
public final class Serialized {
    /**
     * Admits only Ransu's classes and a few of the JDK's, since the bytes may come from an option that any SQL user can
     * set.
     */
    private static final ObjectInputFilter OURS = ObjectInputFilter.Config.createFilter(
            "dev.ransu.**;java.lang.Number;java.lang.Integer;java.lang.Long;java.lang.Double;java.lang.Enum;"
                    + "java.lang.String;java.io.Serializable;!*");

    private Serialized() {}

    public static byte[] write(Serializable value) {
        return SerializationUtils.serialize(value);
    }

    /**
     * Deserializes an object. {@link ObjectInputStream} resolves classes with its caller's class loader. Under
     * spark-submit only Ransu's loader can see them, so this cannot be left to a library.
     */
    public static <T> T read(byte[] bytes, Class<T> type) {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            in.setObjectInputFilter(OURS);
            return type.cast(in.readObject());
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalArgumentException("cannot read a " + type.getSimpleName() + ": " + e.getMessage(), e);
        }
    }
}
