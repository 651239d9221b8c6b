package dev.ransu.cli.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** A hidden file that is written beside its target, and takes the target's place once it is whole. */
record Draft(FileChannel channel, Path path, Path target) implements Closeable {
    /** Starts a draft with the owner, group and permissions of the file that it is to replace, if there is one. */
    static Draft of(Path target) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        Path path = target.resolveSibling(
                ".ransu-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
        path.toFile().deleteOnExit(); // For Ctrl-C and SIGTERM.
        var attributes = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        if (!exists || attributes == null) {
            var draft = new Draft(FileChannel.open(path, CREATE_NEW, WRITE), path, target);
            if (exists) {
                copyAccessList(target, path);
            }
            return draft;
        }
        // Private at first, since whoever opens it under wider permissions could go on reading.
        var ownerOnly = PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"));
        var draft = new Draft(FileChannel.open(path, Set.of(CREATE_NEW, WRITE), ownerOnly), path, target);
        copy(Files.readAttributes(target, PosixFileAttributes.class), attributes);
        return draft;
    }

    private static void copy(PosixFileAttributes from, PosixFileAttributeView to) throws IOException {
        try {
            to.setGroup(from.group());
            to.setOwner(from.owner());
        } catch (FileSystemException notPermitted) {
            // Only root may give a file away, and others only to a group of their own.
        }
        to.setPermissions(from.permissions());
    }

    /** On Windows a new file has its folder's access list, which may let more people read it. */
    private static void copyAccessList(Path from, Path to) {
        var source = Files.getFileAttributeView(from, AclFileAttributeView.class);
        var target = Files.getFileAttributeView(to, AclFileAttributeView.class);
        if (source == null || target == null) {
            return;
        }
        try {
            List<AclEntry> entries = source.getAcl();
            // Java shows a file with no list as an empty one, which would shut everybody out.
            if (!entries.isEmpty()) {
                target.setAcl(entries);
            }
        } catch (IOException notPermitted) {
            // FAT has no access lists, and a network share may not let us set them.
        }
    }

    void commit() throws IOException {
        try {
            channel.close();
            Files.move(path, target, ATOMIC_MOVE);
        } catch (IOException e) {
            // Windows does not replace a file that is open, and reports that as a lack of permission.
            String hint = Os.IS_WINDOWS && e instanceof AccessDeniedException ? "; is it open in another program?" : "";
            throw new IOException(Reasons.cannot("write", target, e) + hint, e);
        }
    }

    /** Discards the draft, unless it was committed. */
    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(path);
    }
}
