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

/** A Markdown file, named from the top of the checkout. */
record Page(Path path, Node document) {
    private static final Parser PARSER =
            Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

    static final List<Page> ALL = Stream.concat(
                    Stream.of("README.md", "CONTRIBUTING.md", "reference/README.md")
                            .map(Path::of),
                    Checkout.files("docs", ".md").stream().map(Checkout.ROOT::relativize))
            .map(Page::of)
            .toList();

    static Page of(Path path) {
        return new Page(path, PARSER.parse(Checkout.read(path)));
    }

    List<Block> blocks() {
        return all(FencedCodeBlock.class, document)
                .map(fence -> new Block(
                        this,
                        fence.getSourceSpans().getFirst().getLineIndex() + 1,
                        fence.getInfo(),
                        fence.getLiteral(),
                        fence.getPrevious() == null ? List.of() : links(fence.getPrevious())))
                .toList();
    }

    /** What stands between single backticks. */
    List<String> spans() {
        return all(Code.class, document).map(Code::getLiteral).distinct().toList();
    }

    /** The targets of links and pictures that lie in the checkout. */
    List<String> links() {
        return links(document);
    }

    /** The names that GitHub gives the headings. */
    List<String> anchors() {
        IdGenerator ids = IdGenerator.builder().build();
        return all(Heading.class, document)
                .map(heading ->
                        ids.generateId(all(Node.class, heading).map(Page::text).collect(joining())))
                .toList();
    }

    /** The file that a link on this page leads to. */
    Path resolve(String link) {
        String file = link.replaceFirst("#.*", "");
        return file.isEmpty() ? path : path.resolveSibling(file).normalize();
    }

    private static List<String> links(Node parent) {
        return Stream.concat(
                        all(Link.class, parent).map(Link::getDestination),
                        all(Image.class, parent).map(Image::getDestination))
                .filter(target -> !target.contains("://"))
                .toList();
    }

    private static String text(Node node) {
        return switch (node) {
            case Text text -> text.getLiteral();
            case Code code -> code.getLiteral();
            default -> "";
        };
    }

    private static <T> Stream<T> all(Class<T> type, Node parent) {
        return Stream.concat(
                Stream.of(parent).filter(type::isInstance).map(type::cast),
                Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                        .flatMap(child -> all(type, child)));
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
