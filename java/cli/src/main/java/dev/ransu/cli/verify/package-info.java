/** {@code ransu verify}: replays the recorded output of other implementations. */
@NullMarked
package dev.ransu.cli.verify;

import org.jspecify.annotations.NullMarked;
