package dev.ransu;

import static dev.ransu.internal.math.MathFunction.COS_TURNS;
import static dev.ransu.internal.math.MathFunction.EXP;
import static dev.ransu.internal.math.MathFunction.INVERSE_NORMAL_CDF;
import static dev.ransu.internal.math.MathFunction.LOG;
import static dev.ransu.internal.math.MathFunction.SIN_TURNS;

import dev.ransu.internal.math.DoubleMath;
import dev.ransu.internal.math.FloatMath;
import dev.ransu.internal.math.MathFunction;
import dev.ransu.internal.math.fill.MathFill;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/**
 * Fast math functions whose every bit is the same on every backend, CPU and release, which {@link Math} does not
 * promise. A bulk form gives the bits of the single-value form, on the {@linkplain Backend#preferred() default backend}.
 * Every NaN result has the bits of {@link Double#NaN} or {@link Float#NaN}.
 *
 * <p>The source and the target may be the same memory. Segments may have any size and alignment, and hold floats or
 * doubles in the layout's byte order. Before writing anything, a bulk form throws:
 *
 * <ul>
 *   <li>{@link IllegalArgumentException} if the two differ in length or overlap in part, if the target is read-only, or
 *       if a segment does not hold a whole number of floats or doubles;
 *   <li>{@link IndexOutOfBoundsException} if a range does not lie inside its array;
 *   <li>{@link IllegalStateException} or {@link WrongThreadException} if a segment is closed or confined elsewhere.
 * </ul>
 *
 * <p>A segment that maps a file gives an {@link InternalError} if the file has shrunk, or its disk is full. The target
 * may then be partly written.
 */
public final class BulkMath {
    private BulkMath() {}

    /**
     * Returns e to the power of {@code x}, within 2 ulp. It overflows to infinity, and underflows through the
     * subnormals to zero.
     */
    public static double exp(double x) {
        return DoubleMath.exp(x);
    }

    /** Returns {@link #exp(double)} for a float, with the same bound in float ulps. */
    public static float exp(float x) {
        return FloatMath.exp(x);
    }

    /** Returns {@link #exp(double)} for an integer, which Java would otherwise pass to the form for floats. */
    public static double exp(long x) {
        return DoubleMath.exp((double) x);
    }

    /** Writes {@link #exp(double)} of each source value to the target. */
    public static void exp(double[] source, double[] target) {
        whole(EXP, source, target);
    }

    /** Writes {@link #exp(double)} of {@code length} source values to the target. */
    public static void exp(double[] source, int sourceOffset, double[] target, int targetOffset, int length) {
        MathFill.apply(EXP, Backend.preferred(), source, sourceOffset, target, targetOffset, length);
    }

    /** Writes {@link #exp(float)} of each source value to the target. */
    public static void exp(float[] source, float[] target) {
        whole(EXP, source, target);
    }

    /** Writes {@link #exp(float)} of {@code length} source values to the target. */
    public static void exp(float[] source, int sourceOffset, float[] target, int targetOffset, int length) {
        MathFill.apply(EXP, Backend.preferred(), source, sourceOffset, target, targetOffset, length);
    }

    /** Writes {@code exp} of each float or double in the source to the target. */
    public static void exp(MemorySegment source, MemorySegment target, ValueLayout layout) {
        MathFill.apply(EXP, Backend.preferred(), source, target, layout);
    }

    /**
     * Returns the natural logarithm of {@code x}, within 2 ulp. Either zero gives negative infinity, and a negative
     * number NaN.
     */
    public static double log(double x) {
        return DoubleMath.log(x);
    }

    /** Returns {@link #log(double)} for a float, with the same bound in float ulps. */
    public static float log(float x) {
        return FloatMath.log(x);
    }

    /** Returns {@link #log(double)} for an integer, which Java would otherwise pass to the form for floats. */
    public static double log(long x) {
        return DoubleMath.log((double) x);
    }

    /** Writes {@link #log(double)} of each source value to the target. */
    public static void log(double[] source, double[] target) {
        whole(LOG, source, target);
    }

    /** Writes {@link #log(double)} of {@code length} source values to the target. */
    public static void log(double[] source, int sourceOffset, double[] target, int targetOffset, int length) {
        MathFill.apply(LOG, Backend.preferred(), source, sourceOffset, target, targetOffset, length);
    }

    /** Writes {@link #log(float)} of each source value to the target. */
    public static void log(float[] source, float[] target) {
        whole(LOG, source, target);
    }

    /** Writes {@link #log(float)} of {@code length} source values to the target. */
    public static void log(float[] source, int sourceOffset, float[] target, int targetOffset, int length) {
        MathFill.apply(LOG, Backend.preferred(), source, sourceOffset, target, targetOffset, length);
    }

    /** Writes {@code log} of each float or double in the source to the target. */
    public static void log(MemorySegment source, MemorySegment target, ValueLayout layout) {
        MathFill.apply(LOG, Backend.preferred(), source, target, layout);
    }

    /**
     * Returns sin(2 pi {@code x}), within 2 ulp for any finite {@code x}. Quarter turns are exact, and a zero has the
     * sign of {@code x}. An infinity gives NaN.
     */
    public static double sinTurns(double x) {
        return DoubleMath.sinTurns(x);
    }

    /** Returns {@link #sinTurns(double)} for a float, with the same bound in float ulps. */
    public static float sinTurns(float x) {
        return FloatMath.sinTurns(x);
    }

    /** Writes {@link #sinTurns(double)} of each source value to the target. */
    public static void sinTurns(double[] source, double[] target) {
        whole(SIN_TURNS, source, target);
    }

    /** Writes {@link #sinTurns(double)} of {@code length} source values to the target. */
    public static void sinTurns(double[] source, int sourceOffset, double[] target, int targetOffset, int length) {
        MathFill.apply(SIN_TURNS, Backend.preferred(), source, sourceOffset, target, targetOffset, length);
    }

    /** Writes {@link #sinTurns(float)} of each source value to the target. */
    public static void sinTurns(float[] source, float[] target) {
        whole(SIN_TURNS, source, target);
    }

    /** Writes {@link #sinTurns(float)} of {@code length} source values to the target. */
    public static void sinTurns(float[] source, int sourceOffset, float[] target, int targetOffset, int length) {
        MathFill.apply(SIN_TURNS, Backend.preferred(), source, sourceOffset, target, targetOffset, length);
    }

    /** Writes {@code sinTurns} of each float or double in the source to the target. */
    public static void sinTurns(MemorySegment source, MemorySegment target, ValueLayout layout) {
        MathFill.apply(SIN_TURNS, Backend.preferred(), source, target, layout);
    }

    /**
     * Returns cos(2 pi {@code x}), within 2 ulp for any finite {@code x}. Quarter turns are exact, and a zero is
     * positive. An infinity gives NaN.
     */
    public static double cosTurns(double x) {
        return DoubleMath.cosTurns(x);
    }

    /** Returns {@link #cosTurns(double)} for a float, with the same bound in float ulps. */
    public static float cosTurns(float x) {
        return FloatMath.cosTurns(x);
    }

    /** Writes {@link #cosTurns(double)} of each source value to the target. */
    public static void cosTurns(double[] source, double[] target) {
        whole(COS_TURNS, source, target);
    }

    /** Writes {@link #cosTurns(double)} of {@code length} source values to the target. */
    public static void cosTurns(double[] source, int sourceOffset, double[] target, int targetOffset, int length) {
        MathFill.apply(COS_TURNS, Backend.preferred(), source, sourceOffset, target, targetOffset, length);
    }

    /** Writes {@link #cosTurns(float)} of each source value to the target. */
    public static void cosTurns(float[] source, float[] target) {
        whole(COS_TURNS, source, target);
    }

    /** Writes {@link #cosTurns(float)} of {@code length} source values to the target. */
    public static void cosTurns(float[] source, int sourceOffset, float[] target, int targetOffset, int length) {
        MathFill.apply(COS_TURNS, Backend.preferred(), source, sourceOffset, target, targetOffset, length);
    }

    /** Writes {@code cosTurns} of each float or double in the source to the target. */
    public static void cosTurns(MemorySegment source, MemorySegment target, ValueLayout layout) {
        MathFill.apply(COS_TURNS, Backend.preferred(), source, target, layout);
    }

    /**
     * Returns the value that a standard normal variable is below with probability {@code p}, within 8 ulp. 0 and 1 give
     * the infinities, and anything outside them NaN.
     */
    public static double inverseNormalCdf(double p) {
        return DoubleMath.inverseNormalCdf(p);
    }

    /** Returns {@link #inverseNormalCdf(double)} for a float, with the same bound in float ulps. */
    public static float inverseNormalCdf(float p) {
        return FloatMath.inverseNormalCdf(p);
    }

    /** Writes {@link #inverseNormalCdf(double)} of each source value to the target. */
    public static void inverseNormalCdf(double[] source, double[] target) {
        whole(INVERSE_NORMAL_CDF, source, target);
    }

    /** Writes {@link #inverseNormalCdf(double)} of {@code length} source values to the target. */
    public static void inverseNormalCdf(
            double[] source, int sourceOffset, double[] target, int targetOffset, int length) {
        MathFill.apply(INVERSE_NORMAL_CDF, Backend.preferred(), source, sourceOffset, target, targetOffset, length);
    }

    /** Writes {@link #inverseNormalCdf(float)} of each source value to the target. */
    public static void inverseNormalCdf(float[] source, float[] target) {
        whole(INVERSE_NORMAL_CDF, source, target);
    }

    /** Writes {@link #inverseNormalCdf(float)} of {@code length} source values to the target. */
    public static void inverseNormalCdf(
            float[] source, int sourceOffset, float[] target, int targetOffset, int length) {
        MathFill.apply(INVERSE_NORMAL_CDF, Backend.preferred(), source, sourceOffset, target, targetOffset, length);
    }

    /** Writes {@code inverseNormalCdf} of each float or double in the source to the target. */
    public static void inverseNormalCdf(MemorySegment source, MemorySegment target, ValueLayout layout) {
        MathFill.apply(INVERSE_NORMAL_CDF, Backend.preferred(), source, target, layout);
    }

    private static void whole(MathFunction function, double[] source, double[] target) {
        MathFill.checkSameLength(source.length, target.length);
        MathFill.apply(function, Backend.preferred(), source, 0, target, 0, source.length);
    }

    private static void whole(MathFunction function, float[] source, float[] target) {
        MathFill.checkSameLength(source.length, target.length);
        MathFill.apply(function, Backend.preferred(), source, 0, target, 0, source.length);
    }
}
