/** The pixels of {@code ransu noise}: where each one lies, and which values it holds. */
@NullMarked
package dev.ransu.cli.noise.texture;

import org.jspecify.annotations.NullMarked;
