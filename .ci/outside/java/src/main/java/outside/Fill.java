package outside;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Prints the 10,000th word of MT19937, and the backend that made it. */
public final class Fill {
    public static void main(String[] args) {
        Rng rng = Rng.ofSeed(Algorithm.MT19937, 5489).copy(Backend.preferred());
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment words = arena.allocate(JAVA_INT, 10_000);
            rng.fill(words, JAVA_INT);
            IO.println(Integer.toUnsignedString(words.getAtIndex(JAVA_INT, 9999)) + " " + rng.backend());
        }
    }
}
