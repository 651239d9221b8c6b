/** {@code ransu generate}: a stream of words or draws, as text, raw bytes or a NumPy file. */
@NullMarked
package dev.ransu.cli.generate;

import org.jspecify.annotations.NullMarked;
