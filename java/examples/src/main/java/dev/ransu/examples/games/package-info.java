/** Examples for game developers. Each writes a PNG file, named by its one optional argument. */
package dev.ransu.examples.games;
