package dev.ransu.internal.sobol.ffm;

import static dev.ransu.internal.sobol.DirectionNumbers.BITS;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.sobol.PointKernel;
import dev.ransu.internal.sobol.SobolSequence;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Objects;

/** The points of one sequence, in C. It holds the sequence as the {@code sobol_table} of {@code native/src/jar.h}. */
public final class NativePointKernel implements PointKernel {
    /** After the instruction set: table, first point, out, offset in bytes, points. */
    private static final MethodHandle POINTS = NativeLibrary.downcall(
            "ransu_jar_sobol_points", FunctionDescriptor.ofVoid(ADDRESS, JAVA_LONG, ADDRESS, JAVA_LONG, JAVA_LONG));

    /** C computes each row from the one before. In a shorter row it would wait for its own stores. */
    private static final int SHORTEST_ROW = 128;

    private static final int HEADER_WORDS = 3;
    private static final int PADDING = 8;

    private final long[] table;
    private final long pointBytes;

    public NativePointKernel(SobolSequence sequence) {
        int dimensions = sequence.dimensions();
        int rowBits = 0;
        while (dimensions << rowBits < SHORTEST_ROW) {
            rowBits++;
        }
        int pointWords = dimensions + PADDING;
        int rowWords = (dimensions << rowBits) + PADDING;
        int directions = HEADER_WORDS + pointWords;
        int steps = directions + BITS * pointWords;

        pointBytes = (long) Double.BYTES * dimensions;
        table = new long[rowBits == 0 ? steps : steps + (BITS - rowBits) * rowWords];
        table[0] = dimensions;
        table[1] = rowBits;
        table[2] = Double.doubleToRawLongBits(sequence.bias());
        for (int i = 0; i < pointWords; i++) {
            table[HEADER_WORDS + i] = sequence.shift(i % dimensions);
        }
        for (int bit = 0, at = directions; bit < BITS; bit++) {
            for (int i = 0; i < pointWords; i++) {
                table[at++] = sequence.direction(bit, i % dimensions);
            }
        }
        for (int bit = rowBits, at = steps; at < table.length; bit++) {
            for (int i = 0; i < rowWords; i++) {
                table[at++] = sequence.direction(bit, i % dimensions) ^ sequence.direction(rowBits - 1, i % dimensions);
            }
        }
    }

    @Override
    public void fill(long firstPoint, double[] out, int offset, int points) {
        fill(firstPoint, MemorySegment.ofArray(out), (long) Double.BYTES * offset, points);
    }

    /** The same at an offset in bytes, in a segment that has been checked and is not a mapped file. */
    public void fill(long firstPoint, MemorySegment out, long offset, int points) {
        Objects.checkFromIndexSize(offset, pointBytes * points, out.byteSize());
        try {
            POINTS.invokeExact(MemorySegment.ofArray(table), firstPoint, out, offset, (long) points);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }
}
