package dev.ransu.montecarlo;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.internal.summary.Summary;
import dev.ransu.montecarlo.Target.Goal;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Encodes and decodes a job's checkpoints, in the format of docs/checkpoints.md, and refuses those of another job. Later
 * releases must read them.
 */
record CheckpointFormat(Checkpoint checkpoint, JobDefinition job, Target target) {
    static final byte[] MAGIC = "RANSU-MC".getBytes(US_ASCII);
    private static final int VERSION = 2;

    /** Two estimates are taken to be the same one if they agree to this share of their size. */
    private static final double TOLERANCE = 1e-6;

    /** What a file holds. There are no witnesses if there are no subtrees, nor in version 1. */
    @SuppressWarnings("ArrayRecordComponent") // never changed once built
    record Contents(List<Subtree> subtrees, @Nullable Witnesses witnesses, Summary[] distributions) {
        static final Contents EMPTY = new Contents(List.of(), null, new Summary[0]);

        int batchSize() {
            return (int) (subtrees.getFirst().moments().samples()
                    / subtrees.getFirst().batches());
        }

        Tally tally() {
            return new Tally(subtrees, witnesses, distributions);
        }
    }

    /** The target of a chosen estimate. A function cannot be saved, so it is known by what it gives for the saved work. */
    private record SavedGoal(double error, double value, double standardError) {
        static SavedGoal of(Goal goal, Result result) {
            Estimate estimate = goal.estimate(result);
            return estimate == null
                    ? new SavedGoal(goal.error(), Double.NaN, Double.NaN)
                    : new SavedGoal(goal.error(), estimate.value(), estimate.standardError());
        }

        boolean isAtLeastAsStrictAs(SavedGoal other) {
            return error <= other.error && agree(value, other.value) && agree(standardError, other.standardError);
        }

        private static boolean agree(double a, double b) {
            return Double.compare(a, b) == 0 || Math.abs(a - b) <= TOLERANCE * Math.min(Math.abs(a), Math.abs(b));
        }
    }

    /** Encodes the tally of the first batches, which must all be full. */
    byte[] encode(@Nullable Tally tally) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            writeHeader(out);
            out.writeLong(tally == null ? 0 : tally.end());
            if (tally != null) {
                new TallyWriter(out).write(tally);
                writeGoals(out, goalsAt(tally));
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
        out.writeInt(job.sampling().dimensions());
        out.writeInt(job.sampling().replicates());
        out.writeBoolean(job.sampling().antithetic());
        OutputPairs covariances = job.keeping().covariances();
        out.writeInt(covariances.members().length);
        writeInts(out, covariances.anchorOutputs());
        writeInts(out, job.keeping().distributions());
    }

    private static void writeGoals(DataOutputStream out, List<SavedGoal> goals) throws IOException {
        out.writeInt(goals.size());
        for (SavedGoal goal : goals) {
            out.writeDouble(goal.error());
            out.writeDouble(goal.value());
            out.writeDouble(goal.standardError());
        }
    }

    private List<SavedGoal> goalsAt(Tally tally) {
        if (target.goals().isEmpty()) {
            return List.of();
        }
        Result result = tally.result(job);
        return target.goals().stream().map(goal -> SavedGoal.of(goal, result)).toList();
    }

    /**
     * Decodes what any release wrote. No bytes at all, as in a new temporary file, mean no batches.
     *
     * @throws IllegalArgumentException if resuming from it might not give the bits of a fresh run of this job
     */
    Contents decode(byte[] bytes) {
        if (bytes.length == 0) {
            return Contents.EMPTY;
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
        int batchSize = in.getInt();
        if (!job.sampling().isQuasi()) {
            expect("batch size", batchSize, job.batchSize());
        }
        expect("output count", in.getInt(), job.outputs());
        TallyReader reader = new TallyReader(in, job.inBatchesOf(batchSize), version);
        double[] targetErrors = reader.doubles(job.outputs());
        if (version == 1) {
            expect("sampling", Sampling.PLAIN, job.sampling());
            expectDistributions(new int[0]);
        } else {
            expect("sampling", new Sampling(in.getInt(), in.getInt(), in.get() != 0), job.sampling());
            OutputPairs covariances = job.keeping().covariances();
            if (in.getInt() != covariances.members().length
                    || !Arrays.equals(readInts(in), covariances.anchorOutputs())) {
                throw checkpoint.refusal("it keeps other covariances than " + covariances);
            }
            expectDistributions(readInts(in));
        }
        long batches = in.getLong();
        if (batches > job.samples() / batchSize) {
            throw checkpoint.refusal(
                    "it holds " + batches * batchSize + " samples, more than the " + job.samples() + " asked for");
        }
        // A quasi run has smaller batches if its replicates are shorter than one.
        if (batchSize < job.batchSize() && batches <= job.sampling().replicates()) {
            return batches == 0 ? Contents.EMPTY : reader.read(batches);
        }
        expect("batch size", batchSize, job.batchSize());
        if (batches == 0) {
            return Contents.EMPTY;
        }
        Contents contents = reader.read(batches);
        List<SavedGoal> goals = IntStream.range(0, version == 1 ? 0 : in.getInt())
                .mapToObj(_ -> new SavedGoal(in.getDouble(), in.getDouble(), in.getDouble()))
                .toList();
        checkNotPastTheStop(contents.tally(), targetErrors, goals);
        return contents;
    }

    /** Merged batches cannot be taken apart, so a checkpoint beyond the point where this job stops is of no use. */
    private void checkNotPastTheStop(Tally saved, double[] targetErrors, List<SavedGoal> goals) {
        if (saved.end() <= target.nextTest(0, job)) {
            return;
        }
        if (IntStream.range(0, job.outputs()).anyMatch(output -> target.error(output) > targetErrors[output])) {
            throw checkpoint.refusal(
                    "it was made with a smaller target error or with none, so it may be past where this run stops");
        }
        List<SavedGoal> wanted = goals.isEmpty() ? List.of() : goalsAt(saved);
        if (!goals.stream().allMatch(goal -> wanted.stream().anyMatch(own -> own.isAtLeastAsStrictAs(goal)))) {
            throw checkpoint.refusal(
                    "it was made with a smaller target error, or one for another estimate, so it may be"
                            + " past where this run stops");
        }
    }

    private void expectDistributions(int[] saved) {
        expect(
                "list of distributions",
                Arrays.toString(saved),
                Arrays.toString(job.keeping().distributions()));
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

    private static void writeInts(DataOutputStream out, int[] values) throws IOException {
        out.writeInt(values.length);
        for (int value : values) {
            out.writeInt(value);
        }
    }

    private static int[] readInts(ByteBuffer in) {
        return IntStream.range(0, in.getInt()).map(_ -> in.getInt()).toArray();
    }
}
