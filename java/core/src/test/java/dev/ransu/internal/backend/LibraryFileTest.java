package dev.ransu.internal.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The library's copy is safe in a folder that others use too. */
class LibraryFileTest {
    @TempDir
    Path folder;

    @Test
    void aNameThatIsTakenIsPassedOver() throws IOException {
        Path taken = Files.writeString(folder.resolve("ransu-native-1.so"), "another's");
        assertThat(LibraryFile.createPrivateFile(folder, ".so", new AtomicLong()::incrementAndGet))
                .hasFileName("ransu-native-2.so")
                .isEmptyFile();
        assertThatThrownBy(() -> LibraryFile.createPrivateFile(folder, ".so", () -> 1))
                .isInstanceOf(FileAlreadyExistsException.class);
        assertThat(taken).hasContent("another's");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void noLinkIsFollowedAndOnlyTheOwnerHasAccess() throws IOException {
        Files.createSymbolicLink(folder.resolve("ransu-native-1.so"), folder.resolve("target"));
        Path copy = LibraryFile.createPrivateFile(folder, ".so", new AtomicLong()::incrementAndGet);
        assertThat(folder.resolve("target")).doesNotExist();
        assertThat(Files.getPosixFilePermissions(copy)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void copiesThatCouldNotBeDeletedAreClearedLater() throws IOException {
        Path old = Files.setLastModifiedTime(
                Files.createFile(folder.resolve("ransu-native-1.dll")), FileTime.fromMillis(0));
        Path foreign = Files.setLastModifiedTime(Files.createFile(folder.resolve("other.dll")), FileTime.fromMillis(0));
        Path beingLoaded = Files.createFile(folder.resolve("ransu-native-2.dll"));
        LibraryFile.deleteOldCopies(folder);
        assertThat(old).doesNotExist();
        assertThat(foreign).exists();
        assertThat(beingLoaded).exists();
    }

    @Test
    void aFolderThatCannotBeListedDoesNotFailTheLoad() {
        assertThatNoException().isThrownBy(() -> LibraryFile.deleteOldCopies(folder.resolve("missing")));
    }
}
