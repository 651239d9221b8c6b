/** Reads points from tables as people and programs save them, and refuses a table that can be read in two ways. */
@NullMarked
package dev.ransu.cli.noise.points;

import org.jspecify.annotations.NullMarked;
