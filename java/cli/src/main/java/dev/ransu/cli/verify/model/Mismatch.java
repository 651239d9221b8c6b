package dev.ransu.cli.verify.model;

/** A replay gave another value than the case records. */
public final class Mismatch extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A mismatch in the value that {@code what} names, such as "word 3". */
    public Mismatch(String what, Object expected, Object actual) {
        super(what + ": expected " + expected + ", got " + actual);
    }
}
