/** What the commands read and write: the standard streams, whole-or-nothing files and progress. */
@NullMarked
package dev.ransu.cli.io;

import org.jspecify.annotations.NullMarked;
