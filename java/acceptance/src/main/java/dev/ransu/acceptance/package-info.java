/** This module has only tests. They use the other modules' jars, so run them with {@code ./check}, which builds those. */
@NullMarked
package dev.ransu.acceptance;

import org.jspecify.annotations.NullMarked;
