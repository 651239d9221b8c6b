package dev.ransu.cli.option;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;

/** Enum constants as the command line spells them: {@code CLOSED_OPEN} is {@code closed-open}. */
public final class Names {
    private Names() {}

    /** The constant's name on the command line. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant of that name, in either case. */
    public static <E extends Enum<E>> E parse(Class<E> type, String name) {
        E[] constants = type.getEnumConstants();
        for (E constant : constants) {
            if (of(constant).equalsIgnoreCase(name)) {
                return constant;
            }
        }
        throw new IllegalArgumentException("'" + name + "' is not one of "
                + Arrays.stream(constants).map(Names::of).collect(joining(", ")));
    }
}
