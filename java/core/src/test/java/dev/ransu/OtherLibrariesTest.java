package dev.ransu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;
import org.apache.commons.rng.sampling.distribution.StableSampler;
import org.apache.commons.statistics.distribution.NakagamiDistribution;
import org.junit.jupiter.api.Test;

/** The recipes of docs/jdk.md. On an {@link Rng}, Commons gives what it gives on its own generator of that engine. */
class OtherLibrariesTest {
    private final Rng rng = Rng.ofState(Algorithm.XOSHIRO256_PLUS_PLUS, 11, 22, 33, 44);
    private final UniformRandomProvider ours = rng::nextLong;
    private final UniformRandomProvider theirs = new XoShiRo256PlusPlus(11, 22, 33, 44);

    @Test
    void collectionsShuffleSwapsAsItsSpecificationSays() {
        Rng twin = rng.copy();
        List<Integer> deck = new ArrayList<>(IntStream.range(0, 52).boxed().toList());
        List<Integer> expected = new ArrayList<>(deck);
        Collections.shuffle(deck, rng);
        for (int last = 51; last > 0; last--) {
            Collections.swap(expected, last, twin.nextInt(last + 1));
        }
        assertThat(deck).isEqualTo(expected);
    }

    @Test
    void aRandomFromItDrawsItsValues() {
        assertThat(Random.from(rng).nextDouble()).isEqualTo(theirs.nextDouble());
    }

    @Test
    void aSamplerOfCommonsRng() {
        assertThat(StableSampler.of(ours, 1.5, 0).samples(1000).toArray())
                .isEqualTo(StableSampler.of(theirs, 1.5, 0).samples(1000).toArray());
    }

    @Test
    void aDistributionOfCommonsStatistics() {
        NakagamiDistribution law = NakagamiDistribution.of(2, 1);
        assertThat(law.createSampler(ours).samples(1000).toArray())
                .isEqualTo(law.createSampler(theirs).samples(1000).toArray());
    }
}
