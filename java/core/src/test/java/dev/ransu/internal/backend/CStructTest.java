package dev.ransu.internal.backend;

import static java.lang.foreign.MemoryLayout.PathElement.groupElement;
import static java.lang.foreign.MemoryLayout.paddingLayout;
import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CStructTest {
    private static final MemoryLayout PADDING = paddingLayout(4);

    /** The padding is C's. {@code structLayout} refuses a field that is not aligned. */
    static Stream<StructLayout> layouts() {
        return Stream.of(
                structLayout(JAVA_INT),
                structLayout(JAVA_FLOAT, JAVA_INT, JAVA_FLOAT),
                structLayout(JAVA_INT, PADDING, JAVA_LONG),
                structLayout(JAVA_FLOAT, JAVA_INT, JAVA_DOUBLE),
                structLayout(JAVA_DOUBLE, JAVA_FLOAT, PADDING),
                structLayout(JAVA_LONG, JAVA_FLOAT, PADDING, JAVA_DOUBLE, JAVA_INT, PADDING, JAVA_LONG),
                structLayout(Collections.nCopies(33, JAVA_INT).toArray(MemoryLayout[]::new)),
                structLayout(Collections.nCopies(33, JAVA_DOUBLE).toArray(MemoryLayout[]::new)));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void everyFieldIsWhereTheLayoutPutsIt(StructLayout layout) {
        CStruct struct = new CStruct();
        MemorySegment expected = MemorySegment.ofArray(new long[64]).asSlice(0, layout.byteSize());
        List<MemoryLayout> members = layout.memberLayouts();
        for (int i = 0; i < members.size(); i++) {
            // Negative, so that a sign extension into the next field would show.
            int value = -1 - i;
            long offset = layout.byteOffset(groupElement(i));
            switch (members.get(i)) {
                case ValueLayout.OfInt field -> {
                    struct.addInt(value);
                    expected.set(field, offset, value);
                }
                case ValueLayout.OfLong field -> {
                    struct.addLong(value);
                    expected.set(field, offset, value);
                }
                case ValueLayout.OfFloat field -> {
                    struct.addFloat(value / 3f);
                    expected.set(field, offset, value / 3f);
                }
                case ValueLayout.OfDouble field -> {
                    struct.addDouble(value / 3.0);
                    expected.set(field, offset, value / 3.0);
                }
                default -> {} // CStruct adds the padding itself
            }
        }
        // This slice fails if the struct is too short, or not aligned as the layout requires.
        assertThat(struct.toSegment().asSlice(0, layout).mismatch(expected)).isEqualTo(-1);
    }
}
