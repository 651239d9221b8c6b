/** The {@code ransu} command. None of its classes is API: only its flags and its output are kept stable. */
@NullMarked
package dev.ransu.cli;

import org.jspecify.annotations.NullMarked;
