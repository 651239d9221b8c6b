package dev.ransu.acceptance.docs;

import static java.util.stream.Collectors.joining;

import dev.ransu.acceptance.Checkout;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A Markdown file. Its path is relative to the top of the checkout. */
record Page(Path path, Node document) {
    private static final Parser PARSER =
            Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

    static final List<Page> ALL = Stream.concat(
                    Stream.of(Path.of("README.md"), Path.of("CONTRIBUTING.md"), Path.of("reference/README.md")),
                    Checkout.files("docs", ".md").stream().map(Checkout.ROOT::relativize))
            .map(Page::of)
            .toList();

    /** A fenced block. It is an excerpt if it has {@code sources}: the source files that the paragraph above links to. */
    record Block(Path page, int line, String language, String text, List<Path> sources) {}

    static Page of(Path path) {
        return new Page(path, PARSER.parse(Checkout.read(path)));
    }

    Stream<Block> blocks() {
        return all(FencedCodeBlock.class, document).map(fence -> {
            int line = fence.getSourceSpans().getFirst().getLineIndex() + 1;
            List<Path> sources = Stream.ofNullable(fence.getPrevious())
                    .flatMap(Page::links)
                    .filter(link -> fence.getInfo().matches("java|c") && link.matches(".*\\.(java|c|h)"))
                    .map(this::resolve)
                    .toList();
            return new Block(path, line, fence.getInfo(), fence.getLiteral(), sources);
        });
    }

    List<String> inlineCode(String regex) {
        return all(Code.class, document)
                .map(Code::getLiteral)
                .filter(code -> code.matches(regex))
                .toList();
    }

    /** The targets of the links and images that point into the checkout. */
    static Stream<String> links(Node parent) {
        return Stream.concat(
                        all(Link.class, parent).map(Link::getDestination),
                        all(Image.class, parent).map(Image::getDestination))
                .filter(target -> !target.contains("://"));
    }

    /** The file that a link on this page leads to. */
    Path resolve(String link) {
        String file = link.replaceFirst("#.*", "");
        return file.isEmpty() ? path : path.resolveSibling(file).normalize();
    }

    /** The anchors that GitHub gives the headings. */
    Stream<String> anchors() {
        return all(Heading.class, document)
                .map(Page::text)
                .map(IdGenerator.builder().build()::generateId);
    }

    private static String text(Node parent) {
        return all(Node.class, parent)
                .map(node -> node instanceof Text t ? t.getLiteral() : node instanceof Code c ? c.getLiteral() : "")
                .collect(joining());
    }

    private static <T> Stream<T> all(Class<T> type, Node parent) {
        return Stream.concat(
                Stream.of(parent).filter(type::isInstance).map(type::cast),
                Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                        .flatMap(child -> all(type, child)));
    }
}
