import org.jspecify.annotations.NullMarked;

/** Diagnostics and plots that show what is wrong with a generator or a seeding scheme. */
@NullMarked
@SuppressWarnings("requires-automatic") // XChart declares a module name, but no descriptor.
module dev.ransu.lab {
    requires transitive dev.ransu;
    requires transitive java.desktop;
    requires org.apache.commons.statistics.distribution;
    requires org.knowm.xchart;
    requires static org.jspecify;

    exports dev.ransu.lab;
}
