package dev.ransu.cli.verify;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.cli.option.Numbers;
import dev.ransu.cli.option.StateWords;
import dev.ransu.cli.verify.model.Case;
import dev.ransu.cli.verify.model.Mismatch;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Replays an engine case: a start, a skip, and then the next words or a digest of them. */
final class EngineReplay {
    /** Long enough for every engine's widest kernel, which a fill of a case's 16 words would never reach. */
    private static final int FILL_WORDS = 1 << 16;

    private static final long MAX_DIGEST_WORDS = 1L << 34;

    private EngineReplay() {}

    static void run(Case reference, Backend backend) {
        Rng rng = start(reference).copy(backend);
        rng.skipWords(reference.has("skip") ? reference.integer("skip") : BigInteger.ZERO);
        if (!reference.has("values") && !reference.has("sha256")) {
            throw new IllegalArgumentException("an engine case needs \"values\", or \"count\" and \"sha256\"");
        }
        if (reference.has("values")) {
            checkValues(rng.copy(), reference.integers("values"));
        }
        if (reference.has("sha256")) {
            checkDigest(rng, reference.integer("count"), reference.text("sha256"));
        }
    }

    private static Rng start(Case reference) {
        Algorithm algorithm = Algorithm.named(reference.text("engine"));
        if (Stream.of("seed", "key", "state").filter(reference::has).count() != 1) {
            throw new IllegalArgumentException("an engine case needs exactly one of \"seed\", \"key\" and \"state\"");
        }
        if (reference.has("seed")) {
            return Rng.ofSeed(algorithm, Numbers.bits(reference.integer("seed")));
        }
        return reference.has("key")
                ? Rng.ofKey(algorithm, StateWords.of(algorithm, reference.integers("key")))
                : Rng.ofState(algorithm, StateWords.of(algorithm, reference.integers("state")));
    }

    /** Checks the words twice: drawn one by one, and as the head of a long fill. */
    private static void checkValues(Rng rng, List<BigInteger> values) {
        if (values.isEmpty()) {
            throw new IllegalArgumentException("\"values\" is empty, so there is nothing to check");
        }
        long[] filled = words(rng.copy(), Math.max(FILL_WORDS, values.size()));
        for (int i = 0; i < values.size(); i++) {
            checkWord("word " + (i + 1), values.get(i), rng.nextWord());
            checkWord("word " + (i + 1) + " of a fill", values.get(i), filled[i]);
        }
    }

    private static void checkWord(String what, BigInteger expected, long word) {
        String actual = Long.toUnsignedString(word);
        if (!expected.toString().equals(actual)) {
            throw new Mismatch(what, expected, actual);
        }
    }

    private static void checkDigest(Rng rng, BigInteger count, String expected) {
        if (count.signum() <= 0 || count.compareTo(BigInteger.valueOf(MAX_DIGEST_WORDS)) > 0) {
            throw new IllegalArgumentException("\"count\" must be from 1 to " + MAX_DIGEST_WORDS);
        }
        MessageDigest digest = sha256();
        ByteBuffer bytes = ByteBuffer.allocate(FILL_WORDS * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        boolean narrow = isNarrow(rng);
        for (long left = count.longValue(); left > 0; left -= FILL_WORDS) {
            for (long word : words(rng, (int) Math.min(left, FILL_WORDS))) {
                if (narrow) {
                    bytes.putInt((int) word);
                } else {
                    bytes.putLong(word);
                }
            }
            digest.update(bytes.flip());
            bytes.clear();
        }
        String actual = HexFormat.of().formatHex(digest.digest());
        if (!actual.equalsIgnoreCase(expected.strip())) {
            throw new Mismatch("SHA-256 of " + count + " words", expected, actual);
        }
    }

    /** The next words, through the bulk kernels where the engine has any. */
    private static long[] words(Rng rng, int count) {
        long[] words = new long[count];
        if (!rng.algorithm().hasFullWords()) {
            Arrays.setAll(words, _ -> rng.nextWord());
        } else if (isNarrow(rng)) {
            int[] narrow = new int[count];
            rng.fill(narrow);
            Arrays.setAll(words, i -> Integer.toUnsignedLong(narrow[i]));
        } else {
            rng.fill(words);
        }
        return words;
    }

    private static boolean isNarrow(Rng rng) {
        return rng.algorithm().wordBits() <= Integer.SIZE;
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java platform has SHA-256", e);
        }
    }
}
