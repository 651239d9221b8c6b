package dev.ransu.cli.generate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.cli.Cli;
import dev.ransu.cli.option.Distribution;
import dev.ransu.cli.option.DistributionSyntax;
import dev.ransu.sample.BooleanSampler;
import dev.ransu.sample.Ends;
import dev.ransu.sample.IntSampler;
import dev.ransu.sample.LongSampler;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Sampler;
import dev.ransu.sample.Samplers;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DistributionTest {
    private static final String DRAW = "generate --seed 3 --dist ";

    /** The first example of each family in the catalogue, and the other ways to write parameters. */
    static Stream<Arguments> samplers() {
        return Stream.concat(
                DistributionSyntax.all().stream()
                        .map(syntax -> arguments(
                                syntax.examples().getFirst(),
                                syntax.family()
                                        .create(syntax.family()
                                                .examples()
                                                .getFirst()
                                                .toArray()))),
                Stream.of(
                        arguments("uniform", Samplers.uniform(0, 1)),
                        arguments("uniform:-1,3,open-closed", Samplers.uniform(-1, 3, Ends.OPEN_CLOSED)),
                        arguments("normal-inverse-cdf:2", Samplers.normalInverseCdf(2, 1)),
                        arguments("boxMuller:1,2", Samplers.boxMuller(1, 2)),
                        arguments("irwin-hall", Samplers.irwinHall(12)),
                        arguments(
                                "multivariate-normal:1,2,4,1,1,9",
                                Samplers.multivariateNormal(new double[] {1, 2}, new double[][] {{4, 1}, {1, 9}})),
                        arguments(
                                "factor-normal:3,1,2,1,2,3,4,5,6",
                                Samplers.factorNormal(new double[] {1, 2}, new double[][] {{1, 2, 3}, {4, 5, 6}})),
                        arguments(
                                "factor-model:1,1,2,3,4,5,6",
                                Samplers.factorModel(
                                        new double[] {1, 2}, new double[][] {{3}, {4}}, new double[] {5, 6})),
                        arguments(
                                "truncated-normal:1,2,-inf,Infinity",
                                Samplers.truncatedNormal(1, 2, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY)),
                        arguments("longs:-5,1e18", Samplers.longs(-5, 1_000_000_000_000_000_000L)),
                        arguments(
                                "longs-inclusive:-2^63,2^63-1",
                                Samplers.longsInclusive(Long.MIN_VALUE, Long.MAX_VALUE)),
                        arguments("weighted:1,0,2.5", Samplers.weighted(1, 0, 2.5)),
                        arguments("shuffle:6", Samplers.permutation(6))));
    }

    @ParameterizedTest
    @MethodSource("samplers")
    void drawsAndSkipsAsTheLibraryDoes(String dist, Sampler sampler) {
        List<String> expected = values(sampler, 90);
        int skipped = 30 / sampler.dimension();
        assertThat(Cli.line(DRAW + dist + " --count 60 --skip " + skipped).lines())
                .isEqualTo(expected.subList(30, 90));

        double[] filled = new double[90];
        Distribution.parse(dist).fill(rng(), 0, filled);
        assertThat(filled)
                .containsExactly(
                        expected.stream().mapToDouble(Double::parseDouble).toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"permutation:0", "without-replacement:10,0"})
    void emptyDrawsGiveNoValues(String dist) {
        assertThat(Cli.line(DRAW + dist + " --format raw").ok().bytes()).isEmpty();
        Cli.line(DRAW + dist + " --count 3").assertRefused("no values");
    }

    @Test
    void everyFactoryOfTheLibraryIsADistributionInTheHelp() {
        String help = Cli.line("generate --help").ok().out().replace("-", "");
        for (Method factory : Samplers.class.getMethods()) {
            if (Sampler.class.isAssignableFrom(factory.getReturnType())
                    && !factory.getName().equals("ofDensity")) {
                assertThat(help).containsPattern("\\s" + factory.getName().toLowerCase(Locale.ROOT) + "[:\\s]");
            }
        }
    }

    @Test
    void theHelpGivesTheRanges() {
        assertThat(Cli.line("generate --help").ok().out())
                .containsPattern("gamma:SHAPE,SCALE=1 +SHAPE from 0 to 1e15, SCALE not negative\\R");
    }

    @Test
    void floatsAreTheirOwnStreamWithTheirOwnSkip() {
        float[] expected = new float[20];
        Samplers.normal(0, 1).fill(rng(), expected);
        float[] written = new float[13];
        Cli.line(DRAW + "normal --type f32 --skip 7 --count 13 --format raw")
                .buffer()
                .asFloatBuffer()
                .get(written);
        assertThat(written).containsExactly(Arrays.copyOfRange(expected, 7, 20));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ints:-9,9", "bernoulli", "weighted:1,2,3"})
    void integersAreTheSameInEitherWidth(String dist) {
        String line = DRAW + dist + " --count 70001 --type ";
        List<String> expected = values(Distribution.parse(dist).sampler(), 70_001);
        assertThat(Cli.line(line + "i32").lines()).isEqualTo(expected);
        assertThat(Cli.line(line + "i64").lines()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"normal", "sphere", "ints:0,1000", "poisson:3", "bernoulli"})
    void threadsAndBackendsChangeNoByte(String dist) {
        String line = DRAW + dist + " --count 150000 --format raw";
        assertThat(Cli.line(line + " --threads 3").ok().bytes())
                .isEqualTo(Cli.line(line + " --backend scalar").ok().bytes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            normal       | <f8 | (6,)
            box-muller   | <f8 | (6,)
            sphere       | <f8 | (2, 3)
            ints:0,6     | <i4 | (6,)
            poisson:1    | <i8 | (6,)
            bernoulli    | <i8 | (6,)
            shuffle:2    | <i8 | (3, 2)
            """)
    void anArrayHasTheUsualTypeAndARowForEachPoint(String dist, String type, String shape) {
        String file = new String(
                Cli.line(DRAW + dist + " --count 6 --format npy").ok().bytes(), ISO_8859_1);
        assertThat(file).contains("'descr': '" + type, "'shape': " + shape);
    }

    @Test
    void aJobCanBeCutAnywhere(@TempDir Path folder) {
        Path state = folder.resolve("state");
        Cli.line(DRAW + "gamma:0.5 --count 7 --save", state).ok();
        assertThat(Cli.line("generate --dist gamma:0.5 --count 5 --restore", state)
                        .lines())
                .isEqualTo(values(Samplers.gamma(0.5, 1), 12).subList(7, 12));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gauss                          | is not one of uniform, normal
            beta:2                         | BETA is missing; an example is beta:2,3
            normal:0,1,2                   | too many parameters
            normal:0,-1                    | deviation
            normal:0,inf                   | not a finite number
            normal:0,NaN                   | not a finite number
            normal:0,                      | not a finite number
            ints:0,2.5                     | not a whole number
            ints:0,2^31                    | outside the range
            ints:6,6                       | origin
            uniform:0,1,ajar               | closed-open
            poisson:1e306                  | mean
            weighted                       | number of weights
            multivariate-normal:0,0,1      | n x n matrix
            factor-normal                  | COLUMNS is missing
            factor-normal:-1,0             | COLUMNS is out of range
            factor-model:2,0,1,1           | each variable takes 4 numbers
            normal --type i32              | f64 or f32
            poisson:1 --type f64           | --type i64
            ints:0,6 --type word           | i32 or i64
            normal:0,1e300 --type f32      | do not fit floats
            sphere --count 10              | multiple of the 3
            normal --engine randu          | randu
            ints:0,6 --skip 2^64           | 2pow36
            """)
    void refusesWithTheCause(String options, String cause) {
        Cli.line(DRAW + options).assertRefused(cause);
    }

    private static Rng rng() {
        return Rng.ofSeed(Algorithm.XOSHIRO256_PLUS_PLUS, 3);
    }

    private static List<String> values(Sampler sampler, int count) {
        Rng rng = rng();
        Stream<?> values = switch (sampler) {
            case RealSampler reals -> {
                double[] drawn = new double[count];
                reals.fill(rng, drawn);
                yield Arrays.stream(drawn).boxed();
            }
            case IntSampler ints -> {
                int[] drawn = new int[count];
                ints.fill(rng, drawn);
                yield Arrays.stream(drawn).boxed();
            }
            case LongSampler longs -> {
                long[] drawn = new long[count];
                longs.fill(rng, drawn);
                yield Arrays.stream(drawn).boxed();
            }
            case BooleanSampler trials -> IntStream.range(0, count).mapToObj(_ -> trials.next(rng) ? 1 : 0);
        };
        return values.map(Object::toString).toList();
    }
}
