import org.jspecify.annotations.NullMarked;

/** Other systems' random generators, call for call. See {@link dev.ransu.compat}. */
@NullMarked
module dev.ransu.compat {
    requires transitive dev.ransu;
    requires static org.jspecify;

    exports dev.ransu.compat;
}
