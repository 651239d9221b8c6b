/** {@code ransu compare}: the speed and the quality of generators, on the user's own machine. */
@NullMarked
package dev.ransu.cli.compare;

import org.jspecify.annotations.NullMarked;
