package dev.ransu.internal;

import dev.ransu.Backend;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An operation with its kernels: the scalar definition, and perhaps one on the Vector API, one in C, or both. This is the
 * only place where a backend is turned into a kernel.
 *
 * <p>A kernel is made when it is first used, since its classes may not even load where its backend is unavailable.
 *
 * @param <K> the type of the kernels, which must be immutable
 */
public final class Leaf<K> {
    private final K scalar;
    private final @Nullable Supplier<? extends K> makeVector;
    private final @Nullable Supplier<? extends K> makeNative;

    // The best kernel for each choice of backend. Racing threads make equivalent ones.
    private @Nullable K forVector;
    private @Nullable K forNative;

    private Leaf(K scalar, @Nullable Supplier<? extends K> makeVector, @Nullable Supplier<? extends K> makeNative) {
        this.scalar = scalar;
        this.makeVector = makeVector;
        this.makeNative = makeNative;
    }

    /** An operation that has only its scalar definition. */
    public static <K> Leaf<K> of(K scalar) {
        return new Leaf<>(scalar, null, null);
    }

    /** This operation with a Vector API kernel too. */
    public Leaf<K> withVector(Supplier<? extends K> kernel) {
        return new Leaf<>(scalar, kernel, makeNative);
    }

    /** This operation with a C kernel too. */
    public Leaf<K> withNative(Supplier<? extends K> kernel) {
        return new Leaf<>(scalar, makeVector, kernel);
    }

    /** Gives another operation, which has only its definition, a kernel made from each of this one's. */
    public <T> Leaf<T> map(Function<K, T> derive, Leaf<T> other) {
        return new Leaf<>(
                other.scalar,
                makeVector == null ? null : () -> derive.apply(on(Backend.VECTOR)),
                makeNative == null ? null : () -> derive.apply(on(Backend.NATIVE)));
    }

    /** Whether the choice of backend can make any difference. */
    public boolean hasKernels() {
        return makeVector != null || makeNative != null;
    }

    /** The backend whose kernel {@link #on} returns: the chosen one, or the next one down that has a kernel and can run. */
    public Backend runsOn(Backend chosen) {
        if (chosen == Backend.NATIVE && makeNative != null) {
            return Backend.NATIVE;
        }
        return chosen != Backend.SCALAR && makeVector != null && Backend.VECTOR.isAvailable()
                ? Backend.VECTOR
                : Backend.SCALAR;
    }

    /** The best kernel for a backend, which must be available. */
    public K on(Backend chosen) {
        K kernel = chosen == Backend.NATIVE ? forNative : chosen == Backend.VECTOR ? forVector : scalar;
        return kernel != null ? kernel : make(chosen);
    }

    private K make(Backend chosen) {
        Backend backend = runsOn(chosen);
        Supplier<? extends K> maker =
                backend == Backend.NATIVE ? makeNative : backend == Backend.VECTOR ? makeVector : null;
        K kernel = maker == null ? scalar : maker.get();
        if (chosen == Backend.NATIVE) {
            forNative = kernel;
        } else {
            forVector = kernel;
        }
        return kernel;
    }
}
