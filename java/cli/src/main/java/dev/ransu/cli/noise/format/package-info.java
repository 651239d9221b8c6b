/** The file formats of {@code ransu noise}. */
@NullMarked
package dev.ransu.cli.noise.format;

import org.jspecify.annotations.NullMarked;
