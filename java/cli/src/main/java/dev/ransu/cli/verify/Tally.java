package dev.ransu.cli.verify;

/** What became of the cases on one backend. */
final class Tally {
    int passed;
    int mismatched;
    int notRun;

    @Override
    public String toString() {
        return passed + " passed, " + mismatched + " mismatched, " + notRun + " could not run";
    }
}
