/**
 * A position in an engine's output: drawing and filling from it, moving it, saving it, and sharing a fill among
 * threads. Samplers reach the engines only through this package.
 */
package dev.ransu.internal.stream;
