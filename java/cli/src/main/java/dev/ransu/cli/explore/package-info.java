/** {@code ransu explore}: a page for trying out generators and noise, served to this machine alone. */
@NullMarked
package dev.ransu.cli.explore;

import org.jspecify.annotations.NullMarked;
