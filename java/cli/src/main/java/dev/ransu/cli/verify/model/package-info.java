/** A reference case and its failure, which the replays of engines and of hosts share. */
@NullMarked
package dev.ransu.cli.verify.model;

import org.jspecify.annotations.NullMarked;
