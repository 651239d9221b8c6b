package dev.ransu.montecarlo;

import dev.ransu.Rng;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The unit of work of a {@link Kernel}: consecutive samples, with random numbers of their own. Use it only during the
 * kernel's call.
 */
public final class Batch {
    private final JobDefinition job;
    private final long index;
    private final Rng rng;
    private final double[][] outputs;
    private final Scratch scratch;

    private @Nullable Coordinates coordinates;

    Batch(JobDefinition job, long index, double[][] outputs, Scratch scratch) {
        this.job = job;
        this.index = index;
        this.rng = job.seed().child(index).rng(job.algorithm());
        this.outputs = outputs;
        this.scratch = scratch;
    }

    /** {@return the index of this batch in the run, from 0} */
    public long index() {
        return index;
    }

    /** {@return the number of samples to compute: the batch size, or fewer in the last batch} */
    public int size() {
        return outputs[0].length;
    }

    /**
     * {@return this batch's generator, which is {@code seed.child(index()).rng(algorithm)}} Its values are
     * pseudo-random and independent in every kind of run.
     */
    public Rng rng() {
        return rng;
    }

    /**
     * Gives each sample its next coordinate, which is uniform in (0, 1). It comes from {@link #rng()}, or in a
     * {@linkplain MonteCarlo#quasi quasi run} from the next dimension of the Sobol points. The first dimensions are the
     * most even, so ask first for what matters most.
     *
     * @param out an array with an element for each sample
     * @throws IllegalArgumentException if its length is not {@link #size()}, or the run declared fewer dimensions
     */
    public void uniforms(double[] out) {
        checkLength(out);
        coordinates().uniforms(out, points());
        mirror(out, 1);
    }

    /**
     * Gives each sample its next coordinate, as a standard normal value. See {@link #uniforms}.
     *
     * @param out an array with an element for each sample
     * @throws IllegalArgumentException if its length is not {@link #size()}, or the run declared fewer dimensions
     */
    public void normals(double[] out) {
        checkLength(out);
        coordinates().normals(out, points());
        mirror(out, 0);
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

    /**
     * {@return a work array with an element for each sample, initially zero} Each call gives another. Later batches
     * reuse them, so this is faster than {@code new double[size()]}.
     */
    public double[] scratch() {
        return scratch.lend();
    }

    /**
     * {@return several {@linkplain #scratch() work arrays}, such as one for each step of a path}
     *
     * @param rows the number of arrays
     * @throws IllegalArgumentException if {@code rows} is negative
     */
    public double[][] scratch(int rows) {
        Settings.checkRange("the number of rows", rows, 0, Integer.MAX_VALUE);
        double[][] arrays = new double[rows][];
        Arrays.setAll(arrays, _ -> scratch.lend());
        return arrays;
    }

    /**
     * {@return several blocks of {@linkplain #scratch() work arrays}, such as the paths of several assets}
     *
     * @param blocks the number of blocks
     * @param rows the number of arrays in each
     * @throws IllegalArgumentException if an argument is negative
     */
    public double[][][] scratch(int blocks, int rows) {
        Settings.checkRange("the number of blocks", blocks, 0, Integer.MAX_VALUE);
        double[][][] arrays = new double[blocks][][];
        Arrays.setAll(arrays, _ -> scratch(rows));
        return arrays;
    }

    int outputs() {
        return outputs.length;
    }

    boolean isQuasi() {
        return job.sampling().isQuasi();
    }

    Coordinates coordinates() {
        Coordinates known = coordinates;
        if (known == null) {
            coordinates = known = Coordinates.of(job, index, rng);
        }
        return known;
    }

    /** Otherwise a quasi or antithetic run would be a plain one, and nothing would say so. */
    void checkCoordinatesWereTaken() {
        if (coordinates == null && (isQuasi() || job.sampling().antithetic())) {
            throw new IllegalArgumentException((isQuasi() ? "quasi" : "antithetic")
                    + " changes only batch.uniforms and batch.normals, and the kernel called neither:"
                    + " take its values from them in place of batch.rng()");
        }
    }

    void checkLength(double[] array) {
        if (array.length != size()) {
            throw new IllegalArgumentException("the array has " + array.length + " elements and the batch " + size()
                    + " samples: make it with batch.scratch() or batch.size()");
        }
    }

    private int points() {
        return size() / job.sampling().samplesPerPoint();
    }

    /** In an antithetic run, fills the second half so that each pair has the given sum. */
    private void mirror(double[] values, double sum) {
        int half = points();
        if (half < values.length) {
            // A pseudo-random uniform may be too small for 1 - u to be below 1.
            double most = sum == 0 ? Double.MAX_VALUE : Math.nextDown(sum);
            for (int i = 0; i < half; i++) {
                values[half + i] = Math.min(sum - values[i], most);
            }
        }
    }
}
