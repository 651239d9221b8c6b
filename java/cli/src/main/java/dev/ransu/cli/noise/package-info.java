/** {@code ransu noise}: noise as a picture or an array, made and written in bands. */
@NullMarked
package dev.ransu.cli.noise;

import org.jspecify.annotations.NullMarked;
