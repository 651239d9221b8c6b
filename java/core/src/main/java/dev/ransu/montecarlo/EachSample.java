package dev.ransu.montecarlo;

/**
 * The kernel of {@link MonteCarlo#ofEach}, which computes its batch a sample at a time.
 *
 * @param each computes one sample
 */
record EachSample(SampleKernel each) implements Kernel {
    @Override
    public void run(Batch batch) {
        for (int sample = 0; sample < batch.size(); sample++) {
            double[] values = new double[batch.outputs()];
            each.sample(batch.rng(), values);
            for (int output = 0; output < values.length; output++) {
                batch.output(output)[sample] = values[output];
            }
        }
    }
}
