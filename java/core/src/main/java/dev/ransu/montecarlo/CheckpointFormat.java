package dev.ransu.montecarlo;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/** The bytes of one job's checkpoints, as docs/monte-carlo.md lays them out. Later releases must read them. */
record CheckpointFormat(String name, Job job, Target target) {
    private static final byte[] MAGIC = "RANSU-MC".getBytes(US_ASCII);
    private static final int VERSION = 1;
    /** Above the size of any checkpoint, which has up to 63 subtrees of two doubles an output. */
    private static final int MAX_BYTES = 130 * Double.BYTES * MonteCarlo.MAX_OUTPUTS;

    /** Encodes the subtrees of the first batches, which must all be full. */
    byte[] encode(List<Tally.Subtree> subtrees) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(MAGIC);
        out.writeInt(VERSION);
        writeText(out, name);
        writeText(out, job.seed().toString());
        writeText(out, job.algorithm().id());
        out.writeInt(job.batchSize());
        out.writeInt(job.outputs());
        writeDoubles(
                out,
                IntStream.range(0, job.outputs()).mapToDouble(target::error).toArray());
        out.writeLong(subtrees.stream().mapToLong(Tally.Subtree::batches).sum());
        for (Tally.Subtree subtree : subtrees) {
            writeDoubles(out, subtree.moments().means());
            writeDoubles(out, subtree.moments().squaredDeviations());
        }
        out.writeInt(checksum(ByteBuffer.wrap(bytes.toByteArray())));
        return bytes.toByteArray();
    }

    /**
     * Decodes what {@link #encode} wrote. No bytes at all, as in a new temporary file, mean no batches.
     *
     * @throws IllegalArgumentException if resuming from it might not give the bits of a fresh run of this job
     */
    List<Tally.Subtree> decode(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES);
        if (bytes.length == 0) {
            return List.of();
        }
        try {
            return readBody(verifiedBody(bytes));
        } catch (BufferUnderflowException e) {
            throw new IllegalArgumentException("it is cut short", e);
        }
    }

    private static ByteBuffer verifiedBody(byte[] bytes) {
        if (!Arrays.equals(Arrays.copyOf(bytes, MAGIC.length), MAGIC)) {
            throw new IllegalArgumentException("it is not a Ransu checkpoint");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes).position(MAGIC.length);
        int version = in.getInt();
        if (version != VERSION) {
            throw new IllegalArgumentException(
                    "its format is version " + version + ", and this release reads version " + VERSION);
        }
        int end = bytes.length - Integer.BYTES;
        if (in.getInt(end) != checksum(in.slice(0, end))) {
            throw new IllegalArgumentException("it is damaged: its checksum does not match");
        }
        return in.limit(end);
    }

    private List<Tally.Subtree> readBody(ByteBuffer in) {
        expect("job name", readText(in), name);
        expect("seed", readText(in), job.seed().toString());
        expect("engine", readText(in), job.algorithm().id());
        expect("batch size", in.getInt(), job.batchSize());
        expect("output count", in.getInt(), job.outputs());
        double[] targetErrors = readDoubles(in);
        long batches = in.getLong();
        checkNotPastTheEnd(batches, targetErrors);

        List<Tally.Subtree> subtrees = new ArrayList<>();
        for (long first = 0; first < batches; ) {
            long size = Long.highestOneBit(batches - first);
            Moments moments = new Moments(size * job.batchSize(), readDoubles(in), readDoubles(in));
            subtrees.add(new Tally.Subtree(first, size, moments));
            first += size;
        }
        return subtrees;
    }

    /** Merged batches cannot be taken apart, so a checkpoint beyond the point where this job ends is of no use. */
    private void checkNotPastTheEnd(long batches, double[] targetErrors) {
        if (batches > job.fullBatches()) {
            throw new IllegalArgumentException("it holds " + batches * job.batchSize() + " samples, more than the "
                    + job.samples() + " asked for");
        }
        if (batches > Target.FIRST_TEST
                && IntStream.range(0, job.outputs()).anyMatch(output -> target.error(output) > targetErrors[output])) {
            throw new IllegalArgumentException(
                    "it was made with a smaller target error or with none, so it may be past where this run stops");
        }
    }

    private static void expect(String what, Object saved, Object wanted) {
        if (!saved.equals(wanted)) {
            throw new IllegalArgumentException("its " + what + " is " + saved + ", not " + wanted);
        }
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    private static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeShort(bytes.length);
        out.write(bytes);
    }

    private static String readText(ByteBuffer in) {
        byte[] bytes = new byte[Short.toUnsignedInt(in.getShort())];
        in.get(bytes);
        return new String(bytes, UTF_8);
    }

    private static void writeDoubles(DataOutputStream out, double[] values) throws IOException {
        for (double value : values) {
            out.writeDouble(value);
        }
    }

    private double[] readDoubles(ByteBuffer in) {
        double[] values = new double[job.outputs()];
        Arrays.setAll(values, _ -> in.getDouble());
        return values;
    }
}
