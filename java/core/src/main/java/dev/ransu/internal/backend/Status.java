package dev.ransu.internal.backend;

/** Whether a backend can run, with what it runs on or else the reason. */
public record Status(boolean available, String detail) {
    static Status available(String detail) {
        return new Status(true, detail);
    }

    static Status unavailable(String reason) {
        return new Status(false, reason);
    }
}
