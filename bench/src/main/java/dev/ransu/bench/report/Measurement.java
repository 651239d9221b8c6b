package dev.ransu.bench.report;

import static java.util.stream.Collectors.joining;

import dev.ransu.bench.Beside;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.util.ListStatistics;

/**
 * One benchmark's result.
 *
 * @param score the median of its iterations, over all rounds
 * @param isRate whether the score is a throughput, for which higher is better, rather than a time
 */
record Measurement(
        String suite,
        String method,
        Map<String, String> parameters,
        List<String> peers,
        double score,
        String unit,
        boolean isRate) {

    static Measurement of(List<RunResult> rounds) {
        RunResult result = rounds.getFirst();
        BenchmarkParams run = result.getParams();
        String name = run.getBenchmark();
        String className = name.substring(0, name.lastIndexOf('.'));
        String method = name.substring(className.length() + 1);
        Map<String, String> parameters = new TreeMap<>();
        run.getParamsKeys().forEach(key -> parameters.put(key, run.getParam(key)));
        var scores = new ListStatistics();
        rounds.stream()
                .flatMap(round -> round.getBenchmarkResults().stream())
                .flatMap(fork -> fork.getIterationResults().stream())
                .forEach(iteration ->
                        scores.addValue(iteration.getPrimaryResult().getScore()));
        boolean isRate = run.getMode() == Mode.Throughput;
        // @OperationsPerInvocation is a constant, so a benchmark whose size is a parameter is scaled here.
        long values = Long.parseLong(parameters.getOrDefault("valuesPerCall", "1"));
        return new Measurement(
                className.substring(className.lastIndexOf('.') + 1),
                method,
                parameters,
                peers(className, method),
                values * scores.getPercentile(50),
                result.getPrimaryResult().getScoreUnit().replace("ops/ns", "G/s"),
                isRate);
    }

    private static List<String> peers(String className, String method) {
        try {
            return Arrays.stream(Class.forName(className).getMethods())
                    .filter(candidate ->
                            candidate.getName().equals(method) && candidate.isAnnotationPresent(Beside.class))
                    .flatMap(candidate ->
                            Arrays.stream(candidate.getAnnotation(Beside.class).value()))
                    .toList();
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("JMH ran a class that is not here", e);
        }
    }

    boolean hasPeer(Measurement other) {
        return suite.equals(other.suite)
                && peers.contains(other.method)
                && other.parameters.entrySet().stream()
                        .allMatch(entry ->
                                entry.getValue().equals(parameters.getOrDefault(entry.getKey(), entry.getValue())));
    }

    /** How many times as fast as the other this one is. */
    double speedOver(Measurement other) {
        return isRate ? score / other.score : other.score / score;
    }

    String label() {
        return parameters.isEmpty() ? method : parameters.values().stream().collect(joining(", ", method + " (", ")"));
    }
}
