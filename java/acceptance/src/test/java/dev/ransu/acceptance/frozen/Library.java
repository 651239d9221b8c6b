package dev.ransu.acceptance.frozen;

import static java.lang.reflect.Modifier.isPublic;

import dev.ransu.acceptance.Checkout;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A published jar, named by its folder in {@code java/}. */
record Library(String name) {
    static final List<Library> ALL =
            List.of(new Library("core"), new Library("compat"), new Library("lab"), new Library("spark"));

    Path jar() {
        return Checkout.ROOT.resolve("java/%1$s/target/ransu-%1$s-%2$s.jar".formatted(name, Checkout.VERSION));
    }

    ModuleDescriptor module() {
        return reference().descriptor();
    }

    List<String> classNames() throws IOException {
        try (ModuleReader reader = reference().open()) {
            return reader.list()
                    .filter(file -> file.endsWith(".class") && !file.endsWith("-info.class"))
                    .map(file -> file.replaceFirst("\\.class$", "").replace('/', '.'))
                    .sorted()
                    .toList();
        }
    }

    List<Class<?>> publicTypes() throws IOException, ClassNotFoundException {
        var types = new ArrayList<Class<?>>();
        for (String className : classNames()) {
            if (isExported(className.substring(0, className.lastIndexOf('.')))) {
                types.add(Class.forName(className, false, Library.class.getClassLoader()));
            }
        }
        types.removeIf(type -> !isVisible(type));
        return types;
    }

    /** A jar with no module descriptor can hide a package only by its name. */
    private boolean isExported(String packageName) {
        ModuleDescriptor module = module();
        return module.isAutomatic()
                ? !packageName.contains(".internal")
                : module.exports().stream()
                        .anyMatch(export ->
                                !export.isQualified() && export.source().equals(packageName));
    }

    private static boolean isVisible(Class<?> type) {
        return isPublic(type.getModifiers()) && (!type.isMemberClass() || isVisible(type.getDeclaringClass()));
    }

    private ModuleReference reference() {
        return ModuleFinder.of(jar()).findAll().stream()
                .findAny()
                .orElseThrow(() -> new IllegalStateException("there is no " + jar() + ": build with ./check"));
    }
}
