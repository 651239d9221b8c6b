/** Replays the host cases of {@code ransu verify}, whose format is in {@code reference/README.md}. */
@NullMarked
package dev.ransu.cli.verify.host;

import org.jspecify.annotations.NullMarked;
