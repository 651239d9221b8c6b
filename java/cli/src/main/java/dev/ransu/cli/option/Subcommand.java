package dev.ransu.cli.option;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import picocli.CommandLine;

/**
 * A command under another, with any under itself.
 *
 * @param type a supplier, so that running one command neither loads nor inspects the others
 * @param children a supplier for the same reason
 */
public record Subcommand(String name, Supplier<Class<?>> type, Supplier<List<Subcommand>> children) {
    /** A command with none under it. */
    public Subcommand(String name, Supplier<Class<?>> type) {
        this(name, type, List::of);
    }

    /** Adds the one command that the first word names, or else all of them, and so on down. */
    public static void add(CommandLine parent, List<Subcommand> commands, List<String> words) {
        List<Subcommand> named = commands.stream()
                .filter(command -> !words.isEmpty() && command.name.equals(words.getFirst()))
                .toList();
        List<String> rest = named.isEmpty() ? List.of() : words.subList(1, words.size());
        for (Subcommand command : named.isEmpty() ? commands : named) {
            parent.addSubcommand(command.name, command.type.get());
            add(Objects.requireNonNull(parent.getSubcommands().get(command.name)), command.children.get(), rest);
        }
    }
}
