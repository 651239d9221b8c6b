package dev.ransu.cli.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words for I/O errors, whose own message is often no more than a path. */
final class Reasons {
    private Reasons() {}

    static String cannot(String verb, Object target, IOException failure) {
        String reason = switch (failure) {
            case NoSuchFileException _ -> "no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            case FileSystemException e -> e.getReason();
            default -> failure.getMessage();
        };
        return "cannot " + verb + " " + target + ": " + (reason == null ? failure : reason);
    }
}
