package dev.ransu.cli;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import picocli.CommandLine;

/**
 * Run by the build: writes picocli's jar to the folder that its argument names, with class files of Java 8's version.
 * They are released as Java 5's, which have no stack maps, and JDK 25 leaves such classes out of its AOT cache.
 */
final class PicocliUpgrade {
    private static final ClassFileVersion VERSION = ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0);

    private static final ClassFile WITH_STACK_MAPS = ClassFile.of(
            ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
            ClassFile.ClassHierarchyResolverOption.of(
                    ClassHierarchyResolver.ofClassLoading(CommandLine.class.getClassLoader())));

    private PicocliUpgrade() {}

    public static void main(String[] args) throws IOException, URISyntaxException {
        Path released = Path.of(CommandLine.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        try (var jar = new ZipFile(released.toFile());
                var out = new ZipOutputStream(
                        Files.newOutputStream(Path.of(args[0]).resolve(released.getFileName())))) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                var copy = new ZipEntry(entry.getName());
                copy.setTimeLocal(entry.getTimeLocal()); // keeps the build reproducible
                out.putNextEntry(copy);
                try (InputStream in = jar.getInputStream(entry)) {
                    byte[] bytes = in.readAllBytes();
                    out.write(entry.getName().matches("picocli/.*\\.class") ? upgrade(bytes) : bytes);
                }
            }
        }
    }

    private static byte[] upgrade(byte[] classFile) {
        ClassModel model = WITH_STACK_MAPS.parse(classFile);
        ClassTransform setVersion = (builder, part) -> builder.with(part instanceof ClassFileVersion ? VERSION : part);
        // A method gets its stack map only if its code is rebuilt.
        return WITH_STACK_MAPS.transformClass(
                model, setVersion.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)));
    }
}
