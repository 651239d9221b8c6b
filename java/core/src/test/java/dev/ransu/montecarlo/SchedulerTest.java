package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.uniformAndSquare;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SchedulerTest {
    @Property(seed = "4", tries = 100)
    void anyCutsAndAnyGroupingGiveTheSameBits(@ForAll @IntRange(min = 2, max = 20_000) int samples, @ForAll long cuts) {
        Random random = new Random(cuts);
        Result result =
                uniformAndSquare(samples).run(offered -> runInPieces(offered.limit(1 + random.nextInt(99)), random));
        assertThat(result).isEqualTo(uniformAndSquare(samples).run());
    }

    private static Tally runInPieces(Batches batches, Random random) {
        List<Batches> parts = batches.split(1 + random.nextInt(5));
        return parts.size() == 1
                ? batches.run()
                : parts.stream()
                        .map(part -> runInPieces(part, random))
                        .reduce(Tally::followedBy)
                        .orElseThrow();
    }

    @Example
    void workAndTalliesSurviveSerialization() {
        MonteCarlo simulation = uniformAndSquare(123_456).targetError(0.002);
        Result result = simulation.run(offered -> offered.split(3).stream()
                .map(part -> copy(copy(part, Batches.class).run(), Tally.class))
                .reduce(Tally::followedBy)
                .orElseThrow());
        assertThat(copy(result, Result.class)).isEqualTo(simulation.run()).hasSameHashCodeAs(result);
    }

    @Example
    void aTallyGrowsWithTheLogarithmOfItsBatches() {
        uniformAndSquare(99_999).batchSize(1).run(offered -> {
            List<Tally> thirds = offered.split(3).stream().map(Batches::run).toList();
            assertThat(thirds).allSatisfy(tally -> assertThat(tally.subtrees()).hasSizeLessThanOrEqualTo(2 * 15));
            Tally all = thirds.stream().reduce(Tally::followedBy).orElseThrow();
            assertThat(all.subtrees()).hasSize(Integer.bitCount(99_999));
            return all;
        });
    }

    @Example
    void splitsAreEvenAndNeverEmpty() {
        uniformAndSquare(1000).run(offered -> {
            assertThat(offered.split(4)).extracting(Batches::count).containsExactly(3L, 3L, 2L, 2L);
            assertThat(offered.split(Integer.MAX_VALUE)).hasSize(10);
            assertThatIllegalArgumentException().isThrownBy(() -> offered.split(0));
            assertThatIllegalArgumentException().isThrownBy(() -> offered.limit(0));
            return offered.run();
        });
    }

    @Example
    void lostOrRepeatedBatchesAreCaught() {
        MonteCarlo simulation = uniformAndSquare(1000);
        assertThatIllegalStateException()
                .isThrownBy(() ->
                        simulation.run(offered -> offered.split(2).getLast().run()))
                .withMessage("the scheduler was offered batches [0, 10) and returned the tally of batches [5, 10)");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> simulation.run(offered -> offered.run().followedBy(offered.run())));
    }

    private static <T> T copy(T value, Class<T> type) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
            out.flush();
            return type.cast(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
        } catch (IOException | ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }
}
