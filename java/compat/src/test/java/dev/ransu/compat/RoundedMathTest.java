package dev.ransu.compat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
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

    /** The hash is of CPython 3.11's values on glibc 2.36. StrictMath misses about one of them in sixteen. */
    @Test
    void pythonsNormalsAreUsuallyExact() {
        PythonRandom random = PythonRandom.of(1);
        double[] values =
                DoubleStream.generate(() -> random.gauss(0, 1)).limit(200).toArray();
        assertThat(Arrays.hashCode(values)).isEqualTo(742532520);
    }
}
