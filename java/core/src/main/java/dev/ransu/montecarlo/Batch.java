package dev.ransu.montecarlo;

import dev.ransu.Rng;

/** The unit of work of a {@link Kernel}: consecutive samples, with a random stream of their own. */
public final class Batch {
    private final long index;
    private final Rng rng;
    private final double[][] outputs;

    Batch(long index, Rng rng, int outputs, int size) {
        this.index = index;
        this.rng = rng;
        this.outputs = new double[outputs][size];
    }

    /** {@return the index of this batch in the run, from 0} */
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
     * {@return the array for one output} It has an element for each sample, initially zero.
     *
     * @param output the index of the output, from 0
     * @throws IndexOutOfBoundsException if {@code output} is negative, or not below the count given to
     *     {@link MonteCarlo#outputs}
     */
    public double[] output(int output) {
        if (output < 0 || output >= outputs.length) {
            throw new IndexOutOfBoundsException("there is no output " + output + ": they count from 0, and there are "
                    + outputs.length + " unless MonteCarlo.outputs asks for more");
        }
        return outputs[output];
    }
}
