package dev.ransu.acceptance.frozen;

import static java.lang.reflect.Modifier.isAbstract;
import static java.lang.reflect.Modifier.isPublic;
import static java.lang.reflect.Modifier.isStatic;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Members are listed on each class that has them, so that moving one to a hidden superclass changes no line. */
class JavaApiTest {
    @ParameterizedTest
    @FieldSource("dev.ransu.acceptance.frozen.Library#ALL")
    void isAsRecorded(Library library) throws IOException, ReflectiveOperationException {
        ModuleDescriptor module = library.module();
        var facts = new ArrayList<>(List.of("module " + module.name()));
        module.requires().stream()
                .filter(required -> required.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE))
                .map(required -> "requires transitive " + required.name())
                .sorted()
                .forEach(facts::add);
        for (Class<?> type : library.publicTypes()) {
            // To users, who can extend neither, a concrete sealed class is a final one.
            facts.add(type.toGenericString().replace("public sealed class", "public final class"));
            var members = new ArrayList<String>();
            supertypes(type).forEach(parent -> members.add("is a " + parent.getTypeName()));
            for (Field field : type.getFields()) {
                if (isOurs(field)) {
                    members.add(describe(field));
                }
            }
            Arrays.stream(type.getConstructors())
                    .map(Constructor::toGenericString)
                    .forEach(members::add);
            methods(type).map(JavaApiTest::describe).forEach(members::add);
            members.addAll(duties(type));
            String name = type.getName().substring(type.getPackageName().length() + 1);
            members.stream()
                    .map(member -> name + ": " + member.replaceAll("^public |\\bjava\\.lang\\.(?=[A-Z])", ""))
                    .sorted()
                    .forEach(facts::add);
        }
        Frozen.named("java-" + library.name() + ".txt").holds(facts);
    }

    private static Stream<Type> supertypes(Class<?> type) {
        return Stream.concat(Stream.of(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> Objects.nonNull(parent) && parent != Object.class)
                .flatMap(parent -> {
                    Class<?> raw = (Class<?>) (parent instanceof ParameterizedType p ? p.getRawType() : parent);
                    return isPublic(raw.getModifiers()) ? Stream.of(parent) : supertypes(raw);
                });
    }

    /** What other libraries' types bring is theirs to change. */
    private static boolean isOurs(Member member) {
        return member.getDeclaringClass().getName().startsWith("dev.ransu.");
    }

    /** Every object has the three methods left out here, whether or not its class declares them. */
    private static Stream<Method> methods(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .filter(JavaApiTest::isOurs)
                .filter(method -> !method.toString()
                        .matches(".*\\.(toString\\(\\)|hashCode\\(\\)|equals\\(java.lang.Object\\))"));
    }

    /** One line for all that a user's implementation must supply, since even an addition to that is a break. */
    private static List<String> duties(Class<?> type) {
        if (!type.isInterface() || type.isSealed()) {
            return List.of();
        }
        return List.of("implementations supply "
                + methods(type)
                        .filter(method -> isAbstract(method.getModifiers()))
                        .map(JavaApiTest::describe)
                        .sorted()
                        .toList());
    }

    private static String describe(Method method) {
        return method.toGenericString()
                .replace(
                        method.getDeclaringClass().getTypeName() + "." + method.getName() + "(", method.getName() + "(")
                .replaceAll("\\b(public|final|abstract|default|synchronized) ", "");
    }

    /** The compiler copies a constant's value into its users. */
    private static String describe(Field field) throws IllegalAccessException {
        boolean isConstant =
                isStatic(field.getModifiers()) && (field.getType().isPrimitive() || field.getType() == String.class);
        return Modifier.toString(field.getModifiers()) + " "
                + field.getGenericType().getTypeName() + " " + field.getName()
                + (isConstant ? " = " + field.get(null) : "");
    }
}
