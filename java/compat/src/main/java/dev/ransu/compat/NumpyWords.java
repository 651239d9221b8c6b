package dev.ransu.compat;

/** The two draws of a NumPy bit generator that each take 64 bits of its stream. */
interface NumpyWords {
    long next64();

    double nextDouble();
}
