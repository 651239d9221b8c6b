/** {@code ransu generate} and {@code ransu sobol}: a stream of words, draws or points, as text, raw bytes or a NumPy file. */
@NullMarked
package dev.ransu.cli.generate;

import org.jspecify.annotations.NullMarked;
