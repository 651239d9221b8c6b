package dev.ransu.cli.option;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.sample.Ends;
import dev.ransu.sample.Sampler;
import dev.ransu.sample.Samplers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * A name that {@code --dist} takes.
 *
 * @param usage the name and the parameters: {@code =} gives one a default, and {@code ...} stands for any number
 */
record Family(String usage, Function<Arguments, Sampler> factory) {
    static final List<Family> ALL = List.of(
            new Family("uniform:LOW=0,HIGH=1,ENDS=closed-open", p -> Samplers.uniform(p.real(), p.real(), p.ends())),
            new Family("normal:MEAN=0,DEVIATION=1", p -> Samplers.normal(p.real(), p.real())),
            new Family("normal-inverse-cdf:MEAN=0,DEVIATION=1", p -> Samplers.normalInverseCdf(p.real(), p.real())),
            new Family("box-muller:MEAN=0,DEVIATION=1", p -> Samplers.boxMuller(p.real(), p.real())),
            new Family("lognormal:MU=0,SIGMA=1", p -> Samplers.lognormal(p.real(), p.real())),
            new Family("exponential:MEAN=1", p -> Samplers.exponential(p.real())),
            new Family("gamma:SHAPE,SCALE=1", p -> Samplers.gamma(p.real(), p.real())),
            new Family("beta:ALPHA,BETA", p -> Samplers.beta(p.real(), p.real())),
            new Family("triangular:LOW,MODE,HIGH", p -> Samplers.triangular(p.real(), p.real(), p.real())),
            new Family("irwin-hall:TERMS=12", p -> Samplers.irwinHall(p.toInt())),
            new Family("sphere:DIMENSION=3", p -> Samplers.sphere(p.toInt())),
            new Family("disc", _ -> Samplers.disc()),
            new Family("multivariate-normal:MEAN...,COVARIANCE...", p -> multivariateNormal(p.rest())),
            new Family("ints:ORIGIN,BOUND", p -> Samplers.ints(p.end(), p.end())),
            new Family("ints-inclusive:MIN,MAX", p -> Samplers.intsInclusive(p.end(), p.end())),
            new Family("longs:ORIGIN,BOUND", p -> Samplers.longs(p.toLong(), p.toLong())),
            new Family("longs-inclusive:MIN,MAX", p -> Samplers.longsInclusive(p.toLong(), p.toLong())),
            new Family("poisson:MEAN", p -> Samplers.poisson(p.real())),
            new Family("binomial:TRIALS,PROBABILITY", p -> Samplers.binomial(p.toLong(), p.real())),
            new Family("bernoulli:PROBABILITY=0.5", p -> Samplers.bernoulli(p.real())),
            new Family("event:RATE,STEP", p -> Samplers.event(p.real(), p.real())),
            new Family("weighted:WEIGHT...", p -> Samplers.weighted(p.rest())),
            new Family("permutation:SIZE", p -> Samplers.permutation(p.toInt())),
            new Family("shuffle:SIZE", p -> Samplers.permutation(p.toInt())),
            new Family("without-replacement:POPULATION,COUNT", p -> Samplers.withoutReplacement(p.toInt(), p.toInt())));

    /** Also takes the factory's own spelling, such as {@code boxMuller}. */
    static Family named(String name) {
        String letters = name.strip().replaceAll("[-_]", "");
        return ALL.stream()
                .filter(family -> family.name().replace("-", "").equalsIgnoreCase(letters))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "'" + name + "' is not one of " + String.join(", ", Distribution.names())));
    }

    String name() {
        return usage.replaceFirst(":.*", "");
    }

    Distribution with(List<String> given) {
        var arguments = new Arguments(usage.endsWith("...") ? given : withDefaults(given));
        Sampler sampler = factory.apply(arguments);
        return new Distribution(name(), List.copyOf(arguments.numbers), List.copyOf(arguments.texts), sampler);
    }

    private List<String> withDefaults(List<String> given) {
        List<String> slots = Arrays.stream(usage.split("[:,]")).skip(1).toList();
        require(given.size() <= slots.size(), "too many parameters");
        var all = new ArrayList<>(given);
        for (String slot : slots.subList(given.size(), slots.size())) {
            require(slot.contains("="), slot + " is missing");
            all.add(slot.substring(slot.indexOf('=') + 1));
        }
        return all;
    }

    private static Sampler multivariateNormal(double[] numbers) {
        int n = (int) Math.sqrt(numbers.length);
        require(
                n > 0 && n + n * n == numbers.length,
                "give n means and then the n x n matrix, row by row: 2, 6, 12, ... numbers, not " + numbers.length);
        double[][] covariance = new double[n][];
        Arrays.setAll(covariance, row -> Arrays.copyOfRange(numbers, n + row * n, n + (row + 1) * n));
        return Samplers.multivariateNormal(Arrays.copyOf(numbers, n), covariance);
    }

    /** The parameters as they were typed, read from left to right. */
    static final class Arguments {
        private final List<String> texts;
        private final List<Double> numbers = new ArrayList<>();
        private int next;

        private Arguments(List<String> texts) {
            this.texts = texts;
        }

        double real() {
            return noted(Numbers.real(texts.get(next++)));
        }

        int toInt() {
            return noted(Numbers.toInt(texts.get(next++)));
        }

        /** One end of a range of ints. */
        int end() {
            long end = toLong();
            require(end == (int) end, end + " is outside the range of an int; use longs or longs-inclusive");
            return (int) end;
        }

        long toLong() {
            return noted(Numbers.toLong(texts.get(next++)));
        }

        Ends ends() {
            return Names.parse(Ends.class, texts.get(next++).strip());
        }

        double[] rest() {
            double[] reals = new double[texts.size() - next];
            Arrays.setAll(reals, _ -> real());
            return reals;
        }

        private <N extends Number> N noted(N number) {
            numbers.add(number.doubleValue());
            return number;
        }
    }
}
