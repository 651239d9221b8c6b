/** {@code ransu lab}: the tools of {@code dev.ransu.lab}, with their results in words, as JSON and as pictures. */
@NullMarked
package dev.ransu.cli.lab;

import org.jspecify.annotations.NullMarked;
