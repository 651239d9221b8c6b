package dev.ransu.cli.option;

import dev.ransu.Rng;
import dev.ransu.sample.BooleanSampler;
import dev.ransu.sample.IntSampler;
import dev.ransu.sample.LongSampler;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Sampler;
import java.util.Arrays;
import java.util.List;

/**
 * The value of a {@code --dist} option.
 *
 * @param name as the help spells it
 * @param parameters the numeric ones, with those that were left out at their defaults
 * @param arguments all of them as they were typed, for those that a double cannot hold
 */
public record Distribution(String name, List<Double> parameters, List<String> arguments, Sampler sampler) {
    /**
     * Reads {@code NAME[:P,...]}.
     *
     * @throws IllegalArgumentException if the name is unknown or the parameters do not suit it
     */
    public static Distribution parse(String text) {
        int colon = text.indexOf(':');
        DistributionSyntax syntax = DistributionSyntax.named(colon < 0 ? text : text.substring(0, colon));
        String given = colon < 0 ? "" : text.substring(colon + 1);
        try {
            return syntax.with(given.isBlank() ? List.of() : List.of(given.split(",", -1)));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(syntax.usage() + ": " + e.getMessage(), e);
        }
    }

    /**
     * Fills the array with whole draws, whatever their type. A trial is 1 or 0, and {@code origin} is taken from each long
     * before it is rounded to a double.
     */
    public void fill(Rng rng, long origin, double[] out) {
        switch (sampler) {
            case RealSampler reals -> reals.fill(rng, out);
            case IntSampler ints -> {
                int[] drawn = new int[out.length];
                ints.fill(rng, drawn);
                Arrays.setAll(out, i -> drawn[i]);
            }
            case LongSampler longs -> {
                long[] drawn = new long[out.length];
                longs.fill(rng, drawn);
                Arrays.setAll(out, i -> (double) (drawn[i] - origin));
            }
            case BooleanSampler trials -> {
                boolean[] drawn = new boolean[out.length];
                trials.fill(rng, drawn);
                Arrays.setAll(out, i -> drawn[i] ? 1 : 0);
            }
        }
    }
}
