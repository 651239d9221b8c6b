package dev.ransu.acceptance.docs;

import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.Executable;
import org.opentest4j.TestAbortedException;

/** How something on a page is checked: in words, for the test's name, and in code. */
record Check(String how, Executable test) {
    DynamicTest of(String what) {
        String name = what + " [" + how + "]";
        return DynamicTest.dynamicTest(name, () -> {
            try {
                test.execute();
            } catch (AssertionError | Exception e) {
                throw e instanceof TestAbortedException ? e : new AssertionError(name + ": " + e, e);
            }
        });
    }
}
