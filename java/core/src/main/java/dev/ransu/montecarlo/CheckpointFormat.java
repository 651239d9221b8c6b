package dev.ransu.montecarlo;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.montecarlo.Witnesses.Extreme;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Encodes and decodes a job's checkpoints, in the format of docs/monte-carlo.md. Later releases must read them. */
record CheckpointFormat(Checkpoint checkpoint, JobDefinition job, Target target) {
    /** Above the size of any checkpoint, whose 63 subtrees and 17 leads take under 3,000 bytes an output. */
    static final int MAX_BYTES = 3000 * MonteCarlo.MAX_OUTPUTS;

    private static final byte[] MAGIC = "RANSU-MC".getBytes(US_ASCII);
    private static final int VERSION = 2;

    /** What a file holds. There are no witnesses if there are no subtrees, nor in version 1. */
    record Contents(List<Subtree> subtrees, @Nullable Witnesses witnesses) {}

    /** Encodes the tally of the first batches, which must all be full. */
    byte[] encode(@Nullable Tally tally) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            writeHeader(out);
            out.writeLong(tally == null ? 0 : tally.end());
            if (tally != null) {
                writeTally(out, tally);
            }
            out.writeInt(checksum(ByteBuffer.wrap(bytes.toByteArray())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private void writeHeader(DataOutputStream out) throws IOException {
        out.write(MAGIC);
        out.writeInt(VERSION);
        writeText(out, checkpoint.jobName());
        writeText(out, job.seed().toString());
        writeText(out, job.algorithm().id());
        out.writeInt(job.batchSize());
        out.writeInt(job.outputs());
        for (int output = 0; output < job.outputs(); output++) {
            out.writeDouble(target.error(output));
        }
    }

    private static void writeTally(DataOutputStream out, Tally tally) throws IOException {
        for (Subtree subtree : tally.subtrees()) {
            writeMoments(out, subtree.moments());
            writeDoubles(out, subtree.keptShape().skewness());
            writeDoubles(out, subtree.keptShape().kurtosis());
        }
        out.writeInt(tally.witnesses().leads().length);
        for (Moments lead : tally.witnesses().leads()) {
            out.writeLong(lead.samples());
            writeMoments(out, lead);
        }
        writeExtremes(out, tally.witnesses().lowest());
        writeExtremes(out, tally.witnesses().highest());
    }

    /**
     * Decodes what any release wrote. No bytes at all, as in a new temporary file, mean no batches.
     *
     * @throws IllegalArgumentException if resuming from it might not give the bits of a fresh run of this job
     */
    Contents decode(byte[] bytes) {
        if (bytes.length == 0) {
            return new Contents(List.of(), null);
        }
        if (!Arrays.equals(Arrays.copyOf(bytes, MAGIC.length), MAGIC)) {
            throw checkpoint.refusal("it is not a Ransu checkpoint");
        }
        try {
            ByteBuffer in = ByteBuffer.wrap(bytes).position(MAGIC.length);
            int version = in.getInt();
            if (version < 1 || version > VERSION) {
                throw checkpoint.refusal(
                        "its format is version " + version + ", and this release reads versions 1 to " + VERSION);
            }
            int end = bytes.length - Integer.BYTES;
            if (in.getInt(end) != checksum(in.slice(0, end))) {
                throw checkpoint.refusal("it is damaged: its checksum does not match");
            }
            return readBody(in.limit(end), version);
        } catch (BufferUnderflowException _) {
            throw checkpoint.refusal("it is cut short");
        }
    }

    private Contents readBody(ByteBuffer in, int version) {
        expect("job name", readText(in), checkpoint.jobName());
        expect("seed", readText(in), job.seed().toString());
        expect("engine", readText(in), job.algorithm().id());
        expect("batch size", in.getInt(), job.batchSize());
        expect("output count", in.getInt(), job.outputs());
        double[] targetErrors = readDoubles(in);
        long batches = in.getLong();
        checkNotPastTheEnd(batches, targetErrors);

        List<Subtree> subtrees = new ArrayList<>();
        for (long first = 0; first < batches; ) {
            long size = Long.highestOneBit(batches - first);
            Moments moments = readMoments(in, size * job.batchSize(), version);
            Shape shape = version == 1 ? null : new Shape(readDoubles(in), readDoubles(in));
            subtrees.add(new Subtree(first, size, moments, shape));
            first += size;
        }
        return new Contents(subtrees, version == 1 || batches == 0 ? null : readWitnesses(in, version));
    }

    private Witnesses readWitnesses(ByteBuffer in, int version) {
        List<Moments> leads = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            leads.add(readMoments(in, in.getLong(), version));
        }
        return new Witnesses(leads.toArray(Moments[]::new), readExtremes(in), readExtremes(in));
    }

    /** Merged batches cannot be taken apart, so a checkpoint beyond the point where this job ends is of no use. */
    private void checkNotPastTheEnd(long batches, double[] targetErrors) {
        if (batches > job.fullBatches()) {
            throw checkpoint.refusal("it holds " + batches * job.batchSize() + " samples, more than the "
                    + job.samples() + " asked for");
        }
        if (batches > Target.FIRST_TEST
                && IntStream.range(0, job.outputs()).anyMatch(output -> target.error(output) > targetErrors[output])) {
            throw checkpoint.refusal(
                    "it was made with a smaller target error or with none, so it may be past where this run stops");
        }
    }

    private void expect(String what, Object saved, Object wanted) {
        if (!saved.equals(wanted)) {
            throw checkpoint.refusal("its " + what + " is " + saved + ", not " + wanted);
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

    private static void writeMoments(DataOutputStream out, Moments moments) throws IOException {
        writeDoubles(out, moments.means());
        writeDoubles(out, moments.squaredDeviations());
        for (int scale : moments.scales()) {
            out.writeInt(scale);
        }
    }

    private Moments readMoments(ByteBuffer in, long samples, int version) {
        Moments moments = new Moments(samples, readDoubles(in), readDoubles(in), new int[job.outputs()]);
        if (version > 1) {
            Arrays.setAll(moments.scales(), _ -> in.getInt());
        }
        return moments;
    }

    private static void writeExtremes(DataOutputStream out, Extreme[] extremes) throws IOException {
        for (Extreme extreme : extremes) {
            out.writeLong(extreme.batch());
            out.writeDouble(extreme.mean());
            out.writeDouble(extreme.deviation());
        }
    }

    private Extreme[] readExtremes(ByteBuffer in) {
        return IntStream.range(0, job.outputs())
                .mapToObj(_ -> new Extreme(in.getLong(), in.getDouble(), in.getDouble()))
                .toArray(Extreme[]::new);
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
