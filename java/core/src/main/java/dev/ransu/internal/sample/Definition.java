package dev.ransu.internal.sample;

/**
 * The type under which a factory passes on a {@link Variates}. The verifier loads a class that is passed as its
 * superclass, but not one that is passed as an interface. So a JVM loads only the definitions that it uses.
 *
 * @param <A> the type of the arrays that hold the values
 */
public sealed interface Definition<A> permits Variates {
    Variates<A> variates();
}
