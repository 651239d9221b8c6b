/** Options and values that several commands share. */
@NullMarked
package dev.ransu.cli.option;

import org.jspecify.annotations.NullMarked;
