package dev.ransu.internal.math;

import static java.math.MathContext.DECIMAL64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the scalar definitions to outside references. MathParityTest holds the kernels to the definitions. */
class MathAccuracyTest {
    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

    @ParameterizedTest
    @EnumSource
    void doublesAreWithinTheirBoundOfMpmath(MathFunction function) throws IOException {
        List<String[]> cases = exactValues(function);
        assertThat(cases).hasSizeGreaterThan(200);
        for (String[] fields : cases) {
            double actual = function.of(Double.parseDouble(fields[1]));
            BigDecimal exact = new BigDecimal(fields[2]);
            BigDecimal ulp = new BigDecimal(Math.ulp(exact.doubleValue()));
            assertThat(new BigDecimal(actual)
                            .subtract(exact)
                            .abs()
                            .divide(ulp, DECIMAL64)
                            .doubleValue())
                    .as("ulps of error at %s", fields[1])
                    .isLessThanOrEqualTo(bound(function));
        }
    }

    @ParameterizedTest
    @EnumSource
    void floatsOfEveryMagnitudeAreWithinTheirBoundOfOtherLibrariesDoubles(MathFunction function) {
        for (long bits = 0; bits < 1L << 32; bits += 8191) {
            checkFloat(function, Float.intBitsToFloat((int) bits));
        }
        for (float x : Arguments.toFloats(Arguments.edges())) {
            checkFloat(function, x);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # argument | exp      | log       | sin  | cos | inverse CDF
            0          | 1        | -Infinity | 0    | 1   | -Infinity
            -0.0       | 1        | -Infinity | -0.0 | 1   | -Infinity
            0.25       |          |           | 1    | 0   |
            -0.25      |          | NaN       | -1   | 0   | NaN
            0.5        |          |           | 0    | -1  | 0
            -0.5       |          | NaN       | -0.0 | -1  | NaN
            0.75       |          |           | -1   | 0   |
            1          |          | 0         | 0    | 1   | Infinity
            1048576.25 | Infinity |           | 1    | 0   | NaN
            1e30       | Infinity |           | 0    | 1   | NaN
            -1e30      | 0        | NaN       | -0.0 | 1   | NaN
            Infinity   | Infinity | Infinity  | NaN  | NaN | NaN
            -Infinity  | 0        | NaN       | NaN  | NaN | NaN
            NaN        | NaN      | NaN       | NaN  | NaN | NaN
            """)
    void specialValuesAreExact(double x, Double exp, Double log, Double sin, Double cos, Double inverse) {
        Double[] expected = {exp, log, sin, cos, inverse};
        int column = 0;
        for (MathFunction function : MathFunction.values()) {
            Double value = expected[column++];
            if (value != null) {
                assertThat(Double.doubleToRawLongBits(function.of(x)))
                        .as("%s", function)
                        .isEqualTo(Double.doubleToLongBits(value));
                assertThat(Float.floatToRawIntBits(function.of((float) x)))
                        .as("%s of a float", function)
                        .isEqualTo(Float.floatToIntBits(value.floatValue()));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aNanLosesItsSignAndPayload(MathFunction function) {
        assertThat(Double.doubleToRawLongBits(function.of(Double.longBitsToDouble(0xfff8_0000_0000_0123L))))
                .isEqualTo(0x7ff8_0000_0000_0000L);
        assertThat(Float.floatToRawIntBits(function.of(Float.intBitsToFloat(0xffc0_0123))))
                .isEqualTo(0x7fc0_0000);
    }

    @Test
    void expOverflowsAndUnderflowsWhereStrictMathDoes() {
        double lastFinite = 709.782712893384;
        double lastPositive = -745.1332191019411;
        assertThat(DoubleMath.exp(lastFinite)).isFinite();
        for (double x : new double[] {Math.nextUp(lastFinite), lastPositive, Math.nextDown(lastPositive)}) {
            assertThat(DoubleMath.exp(x)).isEqualTo(StrictMath.exp(x));
        }
    }

    @Test
    void theInverseCdfIsExactlyOddAboutOneHalf() {
        for (int i = 1; i < 1 << 16; i += 3) {
            float p = i * 0x1p-17f;
            assertThat(FloatMath.inverseNormalCdf(1 - p)).isEqualTo(-FloatMath.inverseNormalCdf(p));
            assertThat(DoubleMath.inverseNormalCdf(1 - p)).isEqualTo(-DoubleMath.inverseNormalCdf(p));
        }
    }

    private static void checkFloat(MathFunction function, float x) {
        double exact = inDoubles(function, x);
        float rounded = (float) exact;
        float actual = function.of(x);
        boolean right = Float.isFinite(rounded)
                ? Math.abs(actual - exact) <= bound(function) * Math.ulp(rounded)
                : Float.compare(actual, rounded) == 0;
        if (!right) {
            fail("%s of %s is %s, not %s", function, x, actual, exact);
        }
    }

    private static double inDoubles(MathFunction function, double x) {
        // Folding into [-1/4, 1/4] is exact, and keeps the rounding of pi from moving the zeros.
        double turns = Math.IEEEremainder(x, 1);
        return switch (function) {
            case EXP -> StrictMath.exp(x);
            case LOG -> StrictMath.log(x);
            case SIN_TURNS ->
                StrictMath.sin(Math.TAU * (Math.abs(turns) > 0.25 ? Math.copySign(0.5, turns) - turns : turns));
            case COS_TURNS -> StrictMath.sin(Math.TAU * (0.25 - Math.abs(turns)));
            case INVERSE_NORMAL_CDF -> x >= 0 && x <= 1 ? NORMAL.inverseCumulativeProbability(x) : Double.NaN;
        };
    }

    private static double bound(MathFunction function) {
        return function == MathFunction.INVERSE_NORMAL_CDF ? 8 : 2;
    }

    private static List<String[]> exactValues(MathFunction function) throws IOException {
        try (var in = MathAccuracyTest.class.getResourceAsStream("exact-values.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.split(" "))
                    .filter(fields -> fields[0].equals(function.name()))
                    .toList();
        }
    }
}
