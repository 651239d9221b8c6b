package dev.ransu.montecarlo;

import dev.ransu.Rng;

/** What a {@link Kernel} works on: a run of consecutive samples, with a random stream of its own. */
public final class Batch {
    private final long index;
    private final Rng rng;
    private final double[][] outputs;

    Batch(long index, Rng rng, int outputs, int size) {
        this.index = index;
        this.rng = rng;
        this.outputs = new double[outputs][size];
    }

    /** {@return this batch's place in the run, from 0} */
    public long index() {
        return index;
    }

    /** {@return the number of samples to compute: the batch size, or fewer in the last batch} */
    public int size() {
        return outputs[0].length;
    }

    /** {@return this batch's generator, which is {@code seed.child(index()).rng(algorithm)}} */
    public Rng rng() {
        return rng;
    }

    /** {@return the array for the first output, often the only one} */
    public double[] output() {
        return output(0);
    }

    /**
     * {@return the array for one output: an element for each sample, zero to begin with}
     *
     * @param output which output, from 0
     * @throws IndexOutOfBoundsException unless that is below the count given to {@link MonteCarlo#outputs}
     */
    public double[] output(int output) {
        if (output < 0 || output >= outputs.length) {
            throw new IndexOutOfBoundsException("there is no output " + output + ": they count from 0, and there are "
                    + outputs.length + " unless MonteCarlo.outputs asks for more");
        }
        return outputs[output];
    }
}
