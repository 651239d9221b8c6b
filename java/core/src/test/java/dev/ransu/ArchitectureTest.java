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
import dev.ransu.internal.Leaf;
import dev.ransu.internal.backend.CStruct;
import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.backend.Species;
import dev.ransu.internal.memory.MappedFiles;
import dev.ransu.internal.memory.WorkArea;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.stream.Stream;

/** The rules of docs/architecture.md. */
@AnalyzeClasses(packages = "dev.ransu", importOptions = DoNotIncludeTests.class)
class ArchitectureTest {
    private static final String PROBES = "dev.ransu.internal.backend";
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
    static final ArchRule THE_PROBES_DO_NOT_KNOW_BACKEND =
            noClasses().that(resideInAPackage(PROBES)).should().dependOnClassesThat(belongToAnyOf(Backend.class));

    @ArchTest
    static final ArchRule THE_AREAS_KNOW_ONLY_WHAT_THEY_BUILD_ON = layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .layer("engines")
            .definedBy("dev.ransu.internal.engine..", "dev.ransu.internal.gf2")
            .layer("stream")
            .definedBy("dev.ransu.internal.stream")
            .layer("math")
            .definedBy("dev.ransu.internal.math..")
            .layer("samplers")
            .definedBy("dev.ransu.sample", "dev.ransu.internal.sample..")
            .layer("noise")
            .definedBy("dev.ransu.noise", "dev.ransu.internal.noise..")
            .layer("sobol")
            .definedBy("dev.ransu.internal.sobol..")
            .layer("summary")
            .definedBy("dev.ransu.internal.summary..")
            .whereLayer("summary")
            .mayNotAccessAnyLayer()
            .whereLayer("sobol")
            .mayNotAccessAnyLayer()
            .whereLayer("engines")
            .mayNotAccessAnyLayer()
            .whereLayer("math")
            .mayNotAccessAnyLayer()
            .whereLayer("stream")
            .mayOnlyAccessLayers("engines")
            .whereLayer("samplers")
            .mayOnlyAccessLayers("stream", "math", "sobol")
            .whereLayer("noise")
            .mayOnlyAccessLayers("math");

    @ArchTest
    static final ArchRule KERNELS_BUILD_ON_DEFINITIONS_AND_FILLS_ON_BOTH = layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .layer("definitions")
            .definedBy(inEachArea(""))
            .layer("vector")
            .definedBy(inEachArea(".vector"))
            .layer("ffm")
            .definedBy(inEachArea(".ffm"))
            .layer("fill")
            .definedBy(inEachArea(".fill"))
            .whereLayer("definitions")
            .mayNotAccessAnyLayer()
            .whereLayer("vector")
            .mayOnlyAccessLayers("definitions")
            .whereLayer("ffm")
            .mayOnlyAccessLayers("definitions");

    @ArchTest
    static final ArchRule DEFINITIONS_MEET_NO_BACKEND = noClasses()
            .that(resideInAnyPackage(inEachArea("")))
            .should()
            .dependOnClassesThat(
                    resideInAnyPackage(PROBES, "java.lang.foreign").or(belongToAnyOf(Backend.class, Leaf.class)));

    @ArchTest
    static final ArchRule ONLY_THE_WORK_AREA_IS_THREAD_LOCAL = noClasses()
            .that(not(belongToAnyOf(WorkArea.class)))
            .should()
            .dependOnClassesThat(belongToAnyOf(ThreadLocal.class));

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

    /** All other classes must load in a JVM without the module. */
    @ArchTest
    static final ArchRule ONLY_VECTOR_KERNELS_USE_THE_VECTOR_API = noClasses()
            .that(not(resideInAnyPackage(inEachArea(".vector")).or(belongToAnyOf(Species.class))))
            .should()
            .dependOnClassesThat()
            .resideInAPackage("jdk.incubator.vector");

    @ArchTest
    static final ArchRule ONLY_BINDINGS_NAME_C_FUNCTIONS_AND_STRUCTS = noClasses()
            .that(not(resideInAnyPackage(inEachArea(".ffm")).or(resideInAPackage(PROBES))))
            .should()
            .dependOnClassesThat(belongToAnyOf(NativeLibrary.class, CStruct.class, FunctionDescriptor.class));

    @ArchTest
    static final ArchRule ONE_PACKAGE_LINKS_NATIVE_CODE = noClasses()
            .that(not(resideInAPackage(PROBES)))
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

    private static String[] inEachArea(String suffix) {
        return Stream.of("engine", "sample", "math", "noise", "noise.fastnoise", "sobol", "summary")
                .map(area -> "dev.ransu.internal." + area + suffix)
                .toArray(String[]::new);
    }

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
