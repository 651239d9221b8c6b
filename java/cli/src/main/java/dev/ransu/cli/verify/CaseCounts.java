package dev.ransu.cli.verify;

/** How many cases passed, mismatched or could not run on one backend. */
final class CaseCounts {
    int passed;
    int mismatched;
    int notRun;

    @Override
    public String toString() {
        return passed + " passed, " + mismatched + " mismatched, " + notRun + " could not run";
    }
}
