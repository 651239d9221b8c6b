/**
 * Tools that show what is wrong with a generator or a seeding scheme.
 *
 * <ul>
 *   <li>Exact theory: {@link dev.ransu.lab.Lattice}, {@link dev.ransu.lab.Period}, {@link dev.ransu.lab.Birthday} and
 *       {@link dev.ransu.lab.Dice}.
 *   <li>Experiments on any {@link java.util.random.RandomGenerator}: {@link dev.ransu.lab.Tuples},
 *       {@link dev.ransu.lab.Reseeding}, {@link dev.ransu.lab.FirstRepeat}, {@link dev.ransu.lab.Screen} and
 *       {@link dev.ransu.lab.Histogram}.
 *   <li>An attack: {@link dev.ransu.lab.Recovery}.
 * </ul>
 *
 * <p>The experiments read <em>outputs</em>. An output of an {@link dev.ransu.Rng} is one word of its engine, as a
 * fraction of the engine's range, so an engine of 31 bits is not faulted for its empty top bit. An output of any other
 * generator is one {@code nextInt()}, read as unsigned.
 *
 * <p>Results are immutable. An argument outside its documented range throws {@link java.lang.IllegalArgumentException}
 * before any output is drawn. Pictures need no display, but do need a font on the system.
 */
package dev.ransu.lab;
