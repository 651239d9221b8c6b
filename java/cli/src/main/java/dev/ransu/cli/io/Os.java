package dev.ransu.cli.io;

import java.io.File;

/** The kind of operating system that the command runs on. */
public final class Os {
    /** Whether it is Windows, and not a POSIX system. */
    public static final boolean IS_WINDOWS = File.separatorChar == '\\';

    private Os() {}
}
