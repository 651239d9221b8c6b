package dev.ransu.cli.option;

import dev.ransu.Algorithm;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Makes every option of a type read alike, in every command. */
public final class Converters {
    private Converters() {}

    /** Registers the converters with {@code line} and the subcommands that it has by now. */
    public static CommandLine install(CommandLine line) {
        installOwnTypes(line);
        return line.registerConverter(Algorithm.class, of(Algorithm::named))
                .registerConverter(Path.class, of(Converters::path))
                .registerConverter(BigInteger.class, of(Numbers::integer))
                .registerConverter(Long.class, of(Numbers::toLong))
                .registerConverter(long.class, of(Numbers::toLong))
                .registerConverter(Integer.class, of(Numbers::toInt))
                .registerConverter(int.class, of(Numbers::toInt))
                .registerConverter(Double.class, of(Numbers::real))
                .registerConverter(double.class, of(Numbers::real));
    }

    /** A converter that reports the parser's own message, where picocli would name the exception's class. */
    public static <T> ITypeConverter<T> of(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }

    /** {@link Path} would read no name as the current folder, and drop the slash that marks a folder. */
    private static Path path(String name) {
        BadInput.require(!name.isEmpty(), "the file's name is empty");
        BadInput.require(!name.endsWith("/") || Files.isDirectory(Path.of(name)), "there is no folder " + name);
        return Path.of(name);
    }

    /** Enums go by {@link Names}, and a record is read by its static {@code parse(String)}. */
    @SuppressWarnings({"unchecked", "rawtypes"})
    private static void installOwnTypes(CommandLine line) {
        for (var argument : line.getCommandSpec().args()) {
            for (Class type : argument.auxiliaryTypes()) {
                if (type.isEnum()) {
                    line.registerConverter(type, of(name -> Names.parse(type, name)));
                } else if (type.isRecord()) {
                    line.registerConverter(type, of(text -> parse(type, text)));
                }
            }
        }
        line.getSubcommands().values().forEach(Converters::installOwnTypes);
    }

    private static Object parse(Class<?> type, String text) {
        try {
            Method parse = type.getDeclaredMethod("parse", String.class);
            parse.setAccessible(true);
            return parse.invoke(null, text);
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(e);
        }
    }
}
