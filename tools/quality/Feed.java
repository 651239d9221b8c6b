import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Seed;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.Arrays;

/**
 * Writes the 32-bit values that a battery reads, until the pipe closes: {@code Feed ENGINE single|interleaved
 * plain|reversed}. With no arguments it lists the engines.
 */
final class Feed {
    private static final int VALUES = 1 << 14;
    private static final int SEEDS = 4;
    private static final int CHILDREN = 4;

    private Feed() {}

    public static void main(String[] args) {
        if (args.length == 0) {
            Algorithm.all().forEach(algorithm -> System.out.println(algorithm.id()));
            return;
        }
        Algorithm algorithm = Algorithm.named(args[0]);
        // Children 0 to 3 of seeds 0 to 3: neighbours in both directions.
        Rng[] streams = new Rng[args[1].equals("interleaved") ? SEEDS * CHILDREN : 1];
        Arrays.setAll(streams, i -> Seed.of(i / CHILDREN).child(i % CHILDREN).rng(algorithm));
        int emptyBits = givesInts(algorithm) ? 0 : emptyTopBits(streams[0].copy());
        boolean reversed = args[2].equals("reversed");

        int[] drawn = new int[VALUES / streams.length];
        int[] values = new int[VALUES];
        ByteBuffer bytes = ByteBuffer.allocateDirect(VALUES * Integer.BYTES).order(ByteOrder.nativeOrder());
        try (FileChannel out = new FileOutputStream(FileDescriptor.out).getChannel()) {
            while (true) {
                for (int s = 0; s < streams.length; s++) {
                    draw(streams[s], drawn);
                    for (int i = 0; i < drawn.length; i++) {
                        // Either way the bits end up on the left, where the batteries look.
                        values[i * streams.length + s] = reversed ? Integer.reverse(drawn[i]) : drawn[i] << emptyBits;
                    }
                }
                bytes.clear().asIntBuffer().put(values);
                while (bytes.hasRemaining()) {
                    out.write(bytes);
                }
            }
        } catch (IOException closedPipe) {
            // The batteries have read all that they need.
        }
    }

    /** Both halves of a 64-bit word count, the low one first. */
    private static void draw(Rng rng, int[] values) {
        if (givesInts(rng.algorithm())) {
            rng.fill(values);
        } else {
            Arrays.setAll(values, _ -> (int) rng.nextWord());
        }
    }

    private static boolean givesInts(Algorithm algorithm) {
        return algorithm.hasFullWords() || algorithm.equals(Algorithm.MRG32K3A);
    }

    private static int emptyTopBits(Rng rng) {
        int[] sample = new int[VALUES];
        draw(rng, sample);
        return Integer.numberOfLeadingZeros(Arrays.stream(sample).reduce(0, (a, b) -> a | b));
    }
}
