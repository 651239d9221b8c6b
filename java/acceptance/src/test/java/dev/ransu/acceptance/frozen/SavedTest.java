package dev.ransu.acceptance.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.acceptance.Checkout;
import dev.ransu.compat.JavaRandom;
import dev.ransu.montecarlo.Batches;
import dev.ransu.montecarlo.Kernel;
import dev.ransu.montecarlo.SampleFunction;
import dev.ransu.montecarlo.SampleKernel;
import dev.ransu.montecarlo.Tally;
import dev.ransu.noise.NoiseTextException;
import dev.ransu.sample.Sampler;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each folder of {@code frozen/saved} holds what that release was the first to write. All of it must open. */
class SavedTest {
    /** These only travel between the processes of one run. */
    private static final List<Class<?>> NOT_FOR_STORAGE = List.of(
            Batches.class,
            Tally.class,
            Kernel.class,
            SampleFunction.class,
            SampleKernel.class,
            NoiseTextException.class);

    static List<Specimen> specimens() throws ReflectiveOperationException {
        return Stream.concat(Specimen.all().stream(), HostSpecimens.all().stream())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("specimens")
    void everyReleasesBytesOpenAndTodaysAreAmongThem(Specimen specimen) throws Throwable {
        byte[] today = specimen.save().call();
        boolean isKept = false;
        for (Path file : Checkout.files("frozen/saved", "/" + specimen.file())) {
            byte[] kept = Files.readAllBytes(file);
            specimen.open().accept(kept);
            isKept |= Arrays.equals(kept, today);
        }
        if (isKept) {
            return;
        }
        Path file = Frozen.FOLDER.resolve("saved", Checkout.VERSION, specimen.file());
        assertThat(file)
                .withFailMessage("%s is now saved in another form. That takes a new version of Ransu.", specimen)
                .doesNotExist();
        assertThat(Frozen.RECORDING)
                .withFailMessage("%s is not in frozen/saved in today's form. %s", specimen, Frozen.HOW_TO_RECORD)
                .isTrue();
        specimen.open().accept(today);
        Files.createDirectories(file.getParent());
        Files.write(file, today);
    }

    @Test
    void noFileIsLeftUnopened() throws ReflectiveOperationException {
        assertThat(specimens().stream().map(Specimen::file))
                .containsAll(Checkout.files("frozen/saved", "").stream()
                        .map(file -> file.getFileName().toString())
                        .toList());
    }

    @Test
    void everyClassThatCanBeSavedHasASpecimen() throws Exception {
        var types = new ArrayList<Class<?>>();
        for (Library library : Library.ALL) {
            types.addAll(library.publicTypes());
        }
        assertThat(specimens().stream().map(specimen -> specimen.file().split("[-.]", 2)[0]))
                .containsAll(types.stream()
                        .filter(SavedTest::canBeSaved)
                        .map(SavedTest::savedAs)
                        .map(Class::getSimpleName)
                        .toList());
    }

    private static Class<?> savedAs(Class<?> type) {
        if (Sampler.class.isAssignableFrom(type)) {
            return Sampler.class;
        }
        return JavaRandom.class.isAssignableFrom(type) ? JavaRandom.class : type;
    }

    /** An enum is serialized as its name, which the recorded API holds. */
    private static boolean canBeSaved(Class<?> type) {
        boolean isSerializable = Serializable.class.isAssignableFrom(type) && !type.isEnum();
        return (isSerializable && !NOT_FOR_STORAGE.contains(type))
                || Arrays.stream(type.getMethods())
                        .anyMatch(method -> method.getName().equals("save"));
    }
}
