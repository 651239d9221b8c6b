package dev.ransu.cli;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ImportOption.DoNotIncludeTests;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;

/** The rules of docs/architecture.md, for the command and the libraries that it puts on the core. */
@AnalyzeClasses(
        packages = {"dev.ransu.cli", "dev.ransu.compat", "dev.ransu.lab"},
        importOptions = DoNotIncludeTests.class)
class ArchitectureTest {
    @ArchTest
    static final ArchRule PACKAGES_HAVE_NO_CYCLES =
            slices().matching("dev.ransu.(**)").should().beFreeOfCycles();

    /** The compiler holds ransu-compat to the internal packages that are exported to it. */
    @ArchTest
    static final ArchRule ONLY_THE_PUBLIC_API_IS_USED = noClasses()
            .that()
            .resideOutsideOfPackage("dev.ransu.compat")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("dev.ransu.internal..");

    @ArchTest
    static final ArchRule NO_REPLAY_DEPENDS_ON_THE_MACHINE = noClasses()
            .that()
            .resideInAPackage("dev.ransu.compat")
            .should()
            .accessTargetWhere(describe(
                    "it is fused, or its last bit may vary",
                    access -> access.getTargetOwner().isEquivalentTo(Math.class)
                            && access.getName().matches("fma|exp(m1)?|log.*|pow|cbrt|hypot|a?(sin|cos|tan).?")));
}
