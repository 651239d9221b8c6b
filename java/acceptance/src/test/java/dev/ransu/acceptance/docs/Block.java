package dev.ransu.acceptance.docs;

import dev.ransu.acceptance.Checkout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A fenced block.
 *
 * @param line that of the opening fence
 * @param linksAbove those of the paragraph that introduces it
 */
record Block(Page page, int line, String language, String text, List<String> linksAbove) {
    /** The source file, linked just above, that this block is an excerpt of. Layout does not count. */
    Optional<Path> quotedFile() {
        return linksAbove.stream()
                .map(page::resolve)
                .filter(file -> !file.toString().endsWith(".md") && Files.isRegularFile(Checkout.ROOT.resolve(file)))
                .filter(file -> squeezed(Checkout.read(file)).contains(squeezed(text)))
                .findFirst();
    }

    /** The script that takes this block from its page, with {@code .ci/block PAGE 'TEXT IN IT'}. */
    Optional<Path> ciCheck() {
        Pattern call = Pattern.compile("\\bblock\"? " + Pattern.quote(page.toString()) + " '([^']+)'");
        return Checkout.files(".ci/checks", ".sh").stream()
                .filter(script ->
                        call.matcher(Checkout.read(script)).results().anyMatch(found -> text.contains(found.group(1))))
                .map(Checkout.ROOT::relativize)
                .findFirst();
    }

    private static String squeezed(String source) {
        return source.replaceAll("\\s", "");
    }

    @Override
    public String toString() {
        return page + ":" + line;
    }
}
