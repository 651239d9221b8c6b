package dev.ransu.compat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tables are mpmath's values at 200 bits, rounded. */
class RoundedMathTest {
    @ParameterizedTest
    @CsvSource({
        "1.0, 0.0",
        "0.9999999999999999, -1.1102230246251565e-16",
        "1.1102230246251565e-16, -36.7368005696771",
        "4.930380657631324e-32, -72.0873067782343",
        "0.5, -0.6931471805599453",
        "0.7071067811865476, -0.3465735902799726",
        "0.7071067811865475, -0.34657359027997275",
        "0.23796462709189137, -1.4356332420208728",
        "0.5442292252959519, -0.6083847508482914",
        "0.36995516654807925, -0.9943734521774029",
        "0.6039200385961945, -0.5043134762413206",
        "0.625720304108054, -0.4688518062756862",
        "0.06552885923981311, -2.7252646342950886",
        "0.013167991554874137, -4.329966276384647",
        "0.83746908209646, -0.17737093286411035",
        "0.25935401432800764, -1.3495612998853632"
    })
    void logarithm(double x, double log) {
        assertThat(RoundedMath.log(x)).isEqualTo(log);
    }

    @ParameterizedTest
    @CsvSource({
        "0.0, 0.0, 1.0",
        "0.7853981633974483, 0.7071067811865475, 0.7071067811865476",
        "1.5707963267948966, 1.0, 6.123233995736766e-17",
        "3.141592653589793, 1.2246467991473532e-16, -1.0",
        "6.283185307179585, -1.133107779529596e-15, 1.0",
        "6.975736996017264e-16, 6.975736996017264e-16, 1.0",
        "1.4723448514658746, 0.9951575667506447, 0.0982925090682713",
        "6.255821001648576, -0.02736089056974603, 0.9996256207537052",
        "2.9547527609677817, 0.1857547183148662, -0.9825961452314805",
        "5.2556423006693525, -0.8560314962335133, 0.5169236669530741",
        "2.9930154819275123, 0.1480311301747992, -0.9889827018199923",
        "4.015383550953657, -0.7667679103868518, -0.6419244282631569",
        "0.946350902444536, 0.8112874754812948, 0.5846474425901369",
        "3.988947160243856, -0.749531797188851, -0.6619683413901688",
        "5.454089519808953, -0.7373208383411065, 0.6755427309563533",
        "3.287244494072791, -0.1451373989753353, -0.9894115096453419"
    })
    void sineAndCosine(double angle, double sin, double cos) {
        assertThat(RoundedMath.sin(angle)).isEqualTo(sin);
        assertThat(RoundedMath.cos(angle)).isEqualTo(cos);
    }

    @ParameterizedTest
    @CsvSource({
        "0.0, 1.0",
        "1.0, 2.718281828459045",
        "-1e-17, 1.0",
        "709.78, 1.7928227943945155e+308",
        "709.79, Infinity",
        "-708.5, 2.006132305331306e-308",
        "-720.25, 1.5827029403e-313",
        "-745.1, 5e-324",
        "-745.2, 0.0",
        "-800.0, 0.0",
        "-7.312715, 0.0006670036765465825",
        "6.948675, 1041.7684700760387",
        "5.275492, 195.486632279374",
        "-4.898619, 0.007456873906331612"
    })
    void exponential(double x, double exp) {
        assertThat(RoundedMath.exp(x)).isEqualTo(exp);
    }

    @ParameterizedTest
    @CsvSource({
        "0.25, 0.5, 0.5",
        "0.3, 0.0, 1.0",
        "0.9999999999999999, 1e+18, 6.076124616751106e-49",
        "5e-324, 0.25, 1.4908919308538355e-81",
        "0.5, 1074.0, 5e-324",
        "0.3, 600.0, 1.873927704e-314",
        "0.1, -400.0, Infinity",
        "0.495435, 7.98, 0.0036812366640038953",
        "0.651593, 21.549, 9.803421165078555e-05",
        "0.09386, -8.866, 1288212309.6744506",
        "0.835765, 7.311, 0.26937509407852184",
        "0.0, 2.5, 0.0",
        "1.0, NaN, 1.0",
        "0.5, Infinity, 0.0"
    })
    void power(double x, double y, double pow) {
        assertThat(RoundedMath.pow(x, y)).isEqualTo(pow);
    }

    @ParameterizedTest
    @CsvSource({
        "1.0, 0.0",
        "-1.0, 3.141592653589793",
        "0.0, 1.5707963267948966",
        "0.9999999999999999, 1.4901161193847656e-08",
        "-0.9999999999999999, 3.141592638688632",
        "0.52456, 1.0185981079926005",
        "-0.995788, 3.04977805617078",
        "-0.109226, 1.6802406846288587",
        "0.44308, 1.111764907161714"
    })
    void arcCosine(double x, double acos) {
        assertThat(RoundedMath.acos(x)).isEqualTo(acos);
    }

    @ParameterizedTest
    @CsvSource({
        "5e-324, -744.4400719213812, -1074.0",
        "1e-310, -713.8013788281542, -1029.7977094150824",
        "0.125, -2.0794415416798357, -3.0",
        "0.3, -1.2039728043259361, -1.7369655941662063",
        "0.9999999999999999, -1.1102230246251565e-16, -1.6017132519074588e-16",
        "12345.678, 9.421061321291832, 13.59171844813855",
        "1.7976931348623157e+308, 709.782712893384, 1024.0",
        "0.0, -Infinity, -Infinity"
    })
    void logarithmsOverTheWholeRange(double x, double log, double log2) {
        assertThat(RoundedMath.log(x)).isEqualTo(log);
        assertThat(RoundedMath.log2(x)).isEqualTo(log2);
    }

    /** Released values came from the series alone, whose error is greatest for these arguments. */
    @Test
    void theTableNeverChangesALogarithm() {
        DoubleStream arguments = new SplittableRandom(1).doubles(500_000, 0.69, 0.73);
        assertThat(arguments.filter(
                        x -> RoundedMath.log(x) != WideLog.bySeries(x, 3).high()))
                .isEmpty();
    }

    /** The hash is of CPython 3.11's values on glibc 2.36. StrictMath misses about one of them in sixteen. */
    @Test
    void pythonsNormalsAreUsuallyExact() {
        PythonRandom random = PythonRandom.of(1);
        double[] values =
                DoubleStream.generate(() -> random.gauss(0, 1)).limit(200).toArray();
        assertThat(Arrays.hashCode(values)).isEqualTo(742532520);
    }
}
