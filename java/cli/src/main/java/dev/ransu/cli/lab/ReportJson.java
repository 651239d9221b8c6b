package dev.ransu.cli.lab;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a report's fields with Jackson's streaming API. An {@code ObjectMapper} gives the same text, but takes longer
 * to start than most of the lab's tools take to run.
 */
final class ReportJson {
    private ReportJson() {}

    /** The values may be null, strings, numbers and booleans, and lists, arrays and records of such values. */
    static String of(Map<String, @Nullable Object> fields) throws IOException {
        var text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            writeObject(json, fields);
        }
        return text.toString();
    }

    private static void writeObject(JsonGenerator json, Map<String, @Nullable Object> fields) throws IOException {
        json.writeStartObject();
        for (var field : fields.entrySet()) {
            json.writeFieldName(field.getKey());
            write(json, field.getValue());
        }
        json.writeEndObject();
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Record record) {
            writeObject(json, components(record));
        } else if (value instanceof List<?> list) {
            write(json, list.toArray());
        } else if (value != null && value.getClass().isArray()) {
            json.writeStartArray();
            for (int i = 0; i < Array.getLength(value); i++) {
                write(json, Array.get(value, i));
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }

    private static Map<String, @Nullable Object> components(Record record) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            Method accessor = component.getAccessor();
            try {
                fields.put(component.getName(), accessor.invoke(record));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("cannot call " + accessor, e);
            }
        }
        return fields;
    }
}
