package dev.ransu.spark;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ImportOption.DoNotIncludeTests;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;

/** This code runs on the class path, where no module hides the core's internal packages. */
@AnalyzeClasses(packages = "dev.ransu.spark", importOptions = DoNotIncludeTests.class)
class ArchitectureTest {
    @ArchTest
    static final ArchRule ONLY_THE_PUBLIC_API_IS_USED =
            noClasses().should().dependOnClassesThat().resideInAPackage("dev.ransu.internal..");
}
