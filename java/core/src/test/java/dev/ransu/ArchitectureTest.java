package dev.ransu;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaModifier.FINAL;
import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noConstructors;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMembers;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.importer.ImportOption.DoNotIncludeTests;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.conditions.ArchConditions;
import dev.ransu.internal.memory.MappedFiles;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;

/** The rules of docs/architecture.md. */
@AnalyzeClasses(packages = "dev.ransu", importOptions = DoNotIncludeTests.class)
class ArchitectureTest {
    private static final DescribedPredicate<JavaClass> INTERNAL = resideInAPackage("dev.ransu.internal..");
    private static final DescribedPredicate<JavaClass> API =
            not(INTERNAL).and(describe("are public", type -> type.getModifiers().contains(PUBLIC)));
    private static final DescribedPredicate<JavaClass> MACHINERY = INTERNAL.or(resideInAPackage("jdk.incubator.."))
            .or(belongToAnyOf(Linker.class, SymbolLookup.class, FunctionDescriptor.class, MethodHandle.class));

    /** Every layer needs these two options, and users need them in the top package. */
    private static final DescribedPredicate<JavaClass> OPTIONS = belongToAnyOf(Backend.class, Threads.class);

    private static final String INEXACT =
            "(?i)fma|exp|expm1|log|log10|log1p|pow|cbrt|hypot|a?(sin|cos|tan)h?|atan2|random";

    @ArchTest
    static final ArchRule PACKAGES_HAVE_NO_CYCLES =
            slices().matching("dev.(**)").should().beFreeOfCycles().ignoreDependency(alwaysTrue(), OPTIONS);

    @ArchTest
    static final ArchRule ENGINES_SAMPLERS_AND_NOISE_MEET_ONLY_IN_THE_STREAM = layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .layer("engines")
            .definedBy("dev.ransu.internal.engine", "dev.ransu.internal.gf2")
            .layer("stream")
            .definedBy("dev.ransu.internal.stream")
            .layer("samplers")
            .definedBy("dev.ransu.sample", "dev.ransu.internal.sample")
            .layer("noise")
            .definedBy("dev.ransu.noise", "dev.ransu.internal.noise")
            .whereLayer("engines")
            .mayNotAccessAnyLayer()
            .whereLayer("stream")
            .mayOnlyAccessLayers("engines")
            .whereLayer("samplers")
            .mayOnlyAccessLayers("stream")
            .whereLayer("noise")
            .mayNotAccessAnyLayer();

    @ArchTest
    static final ArchRule SIGNATURES_SHOW_NO_MACHINERY = noMembers()
            .that(describe("users can reach", ArchitectureTest::isApi))
            .should(ArchConditions.be(describe(
                    "declared with an internal, Vector API or linker type",
                    (JavaMember member) ->
                            member.getAllInvolvedRawTypes().stream().anyMatch(MACHINERY))));

    @ArchTest
    static final ArchRule USERS_CANNOT_EXTEND_CLASSES = classes()
            .that(API)
            .and()
            .areNotInterfaces()
            .should(ArchConditions.be(describe(
                    "final or sealed",
                    (JavaClass type) -> type.getModifiers().contains(FINAL)
                            || type.reflect().isSealed())));

    @ArchTest
    static final ArchRule ONLY_RECORDS_HAVE_CONSTRUCTORS = noConstructors()
            .that(describe("users can reach", ArchitectureTest::isApi))
            .should()
            .beDeclaredInClassesThat()
            .areNotRecords();

    /** The public classes must load in a JVM without the module. */
    @ArchTest
    static final ArchRule THE_VECTOR_API_STAYS_INSIDE =
            noClasses().that(not(INTERNAL)).should().dependOnClassesThat().resideInAPackage("jdk.incubator.vector");

    @ArchTest
    static final ArchRule ONE_PACKAGE_LINKS_NATIVE_CODE = noClasses()
            .that(not(resideInAnyPackage("dev.ransu.internal.backend")))
            .should()
            .dependOnClassesThat(belongToAnyOf(Linker.class, SymbolLookup.class));

    @ArchTest
    static final ArchRule ONE_CLASS_COPIES_TO_AND_FROM_SEGMENTS = noClasses()
            .that(not(belongToAnyOf(MappedFiles.class)))
            .should()
            .callMethodWhere(describe(
                    "it may fault in a mapped file",
                    call -> call.getTargetOwner().isEquivalentTo(MemorySegment.class)
                            && call.getName().matches("copy|copyFrom|fill")));

    @ArchTest
    static final ArchRule NO_VALUE_DEPENDS_ON_THE_MACHINE = noClasses()
            .should()
            .accessTargetWhere(describe("it is fused, or its last bit may vary", ArchitectureTest::isInexact));

    private static boolean isApi(JavaMember member) {
        return API.test(member.getOwner())
                && (member.getModifiers().contains(PUBLIC)
                        || member.getModifiers().contains(PROTECTED));
    }

    private static boolean isInexact(JavaAccess<?> access) {
        JavaClass owner = access.getTargetOwner();
        return owner.isEquivalentTo(StrictMath.class)
                ? access.getName().equals("fma")
                : (owner.isEquivalentTo(Math.class) || owner.getPackageName().equals("jdk.incubator.vector"))
                        && access.getName().matches(INEXACT);
    }
}
