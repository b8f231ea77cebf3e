package dev.colonnade.samples;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaConstructor;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The boundaries between modules and packages. They are checked here because this module sees all the others. */
class ArchitectureTest {
    private static final String OWN_TESTS = ArchitectureTest.class
            .getProtectionDomain()
            .getCodeSource()
            .getLocation()
            .getPath();
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains(OWN_TESTS))
            .importPackages("dev.colonnade");

    private static final String STORAGE = "dev.colonnade.storage..";
    private static final String PROCESSOR = "dev.colonnade.processor..";
    private static final String VULKAN = "dev.colonnade.vulkan..";
    private static final String JOLT = "dev.colonnade.jolt..";
    private static final String OPENAL = "dev.colonnade.openal..";
    private static final String GAMEPLAY = "dev.colonnade.gameplay..";
    private static final String WORLD = "dev.colonnade.world..";
    private static final String NET = "dev.colonnade.net..";
    private static final String SAMPLES = "dev.colonnade.samples..";
    private static final DescribedPredicate<JavaClass> CORE =
            resideInAnyPackage("dev.colonnade.ecs..", "dev.colonnade.simulation..", "dev.colonnade.input..");
    private static final DescribedPredicate<JavaClass> GENERATED = describe("generated", ArchitectureTest::isGenerated);

    @Test
    void modulesDependOnlyDownwards() {
        var engine = resideInAnyPackage("dev.colonnade..")
                .and(not(CORE))
                .and(not(resideInAnyPackage(STORAGE, PROCESSOR, VULKAN, JOLT, OPENAL, GAMEPLAY, WORLD, NET, SAMPLES)));
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("storage")
                .definedBy(STORAGE)
                .layer("ecs-core")
                .definedBy(CORE)
                .layer("ecs-processor")
                .definedBy(PROCESSOR)
                .layer("engine")
                .definedBy(engine)
                .layer("render-vulkan")
                .definedBy(VULKAN)
                .layer("physics-native")
                .definedBy(JOLT)
                .layer("audio")
                .definedBy(OPENAL)
                .layer("kits/gameplay")
                .definedBy(GAMEPLAY)
                .layer("kits/world")
                .definedBy(WORLD)
                .layer("kits/net")
                .definedBy(NET)
                .layer("samples")
                .definedBy(SAMPLES)
                .whereLayer("storage")
                .mayNotAccessAnyLayer()
                .whereLayer("ecs-processor")
                .mayNotAccessAnyLayer()
                .whereLayer("ecs-core")
                .mayOnlyAccessLayers("storage")
                .whereLayer("engine")
                .mayOnlyAccessLayers("ecs-core", "storage")
                .whereLayer("render-vulkan")
                .mayOnlyAccessLayers("engine", "ecs-core")
                .whereLayer("physics-native")
                .mayOnlyAccessLayers("engine")
                .whereLayer("audio")
                .mayOnlyAccessLayers("engine")
                .whereLayer("kits/gameplay")
                .mayOnlyAccessLayers("engine", "ecs-core", "storage")
                .whereLayer("kits/world")
                .mayOnlyAccessLayers("engine", "ecs-core", "storage")
                .whereLayer("kits/net")
                .mayOnlyAccessLayers("engine", "ecs-core", "storage")
                .whereLayer("samples")
                .mayOnlyAccessLayers("kits/gameplay", "kits/world", "kits/net", "engine", "ecs-core", "storage")
                .check(CLASSES);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("dev.colonnade.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void theCoreNeedsNothingButTheJdkAndTwoPlainLibraries() {
        classes()
                .that(CORE.or(resideInAnyPackage(STORAGE)))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.colonnade..",
                        "java..",
                        "jdk.incubator.vector",
                        "jdk.jfr",
                        "org.jspecify..",
                        "org.agrona..",
                        "com.fasterxml.jackson.core")
                .check(CLASSES);
    }

    @ParameterizedTest
    @ValueSource(strings = {GAMEPLAY, WORLD, NET, SAMPLES})
    void kitsAndSamplesUseOnlyWhatAGameMay(String kit) {
        noClasses()
                .that(resideInAnyPackage(kit).and(not(GENERATED)))
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("dev.colonnade..internal..").and(not(resideInAnyPackage(kit))))
                .check(CLASSES);
    }

    @Test
    void eachLibraryStaysInThePackageThatWrapsIt() {
        confine("org.lwjgl..", VULKAN, OPENAL);
        confine("org.lwjgl.openal..", OPENAL);
        confine("org.lwjgl.vulkan..", VULKAN);
        confine("org.lwjgl.glfw..", VULKAN);
        confine("javazoom..", "dev.colonnade.openal.internal.decode");
        confine("com.github.stephengold..", JOLT);
        confine("io.netty..", NET);
        confine("de.javagl..", "dev.colonnade.gltf..");
        confine("org.yaml..", "dev.colonnade.yaml..");
        confine("de.siegmar..", "dev.colonnade.gameplay.language.exchange");
        confine("org.apache.fontbox..", "dev.colonnade.overlay.internal.font..");
        confine("org.agrona.concurrent..", "dev.colonnade.ecs.internal.event");
    }

    @Test
    void noWrappedLibraryShowsInThePublicApi() {
        var wrapped = resideInAnyPackage(
                "org.lwjgl..",
                "com.github.stephengold..",
                "de.javagl..",
                "io.netty..",
                "org.yaml..",
                "com.fasterxml..",
                "org.agrona..");

        assertThat(CLASSES.stream()
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                        .filter(type -> !type.getPackageName().contains(".internal"))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                        .filter(member ->
                                member.getAllInvolvedRawTypes().stream().anyMatch(wrapped))
                        .map(JavaMember::getFullName))
                .isEmpty();
    }

    /** Generated code makes the columns, and hands them the storage's cursor. */
    @Test
    void noHiddenTypeShowsInThePublicApi() {
        assertThat(api().flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)
                                || member.getModifiers().contains(JavaModifier.PROTECTED))
                        .filter(member -> !member.getModifiers().contains(JavaModifier.SYNTHETIC))
                        .filter(member -> !(member instanceof JavaConstructor
                                && member.getOwner().getPackageName().endsWith(".column")))
                        .filter(member -> member.getAllInvolvedRawTypes().stream()
                                .anyMatch(
                                        type -> type.getPackageName().startsWith("dev.colonnade") && !isVisible(type)))
                        .map(JavaMember::getFullName))
                .isEmpty();
    }

    @Test
    void aGameCanImportAnyTwoTypesOfTheApi() {
        assertThat(api().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .doesNotHaveDuplicates();
    }

    @Test
    void staticFieldsAreFinal() {
        fields().that().areStatic().should().beFinal().check(CLASSES);
    }

    @Test
    void onlyVectorKernelsNeedTheVectorModule() {
        noClasses()
                .that()
                .haveSimpleNameNotEndingWith("VectorKernels")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator.vector")
                .check(CLASSES);
    }

    @Test
    void simulationCodeUsesNoMathThatDiffersBetweenRunsOrPlatforms() {
        Set<String> unsafe = Set.of("random", "fma", "sin", "cos", "tan", "atan2", "exp", "log", "pow", "reduceLanes");
        DescribedPredicate<JavaMethodCall> unrepeatable = describe(
                "is not repeatable",
                call -> unsafe.contains(call.getName())
                        && (call.getTargetOwner().isEquivalentTo(Math.class)
                                || call.getTargetOwner().getPackageName().equals("jdk.incubator.vector")));

        noClasses()
                .that(CORE.or(resideInAnyPackage(
                        STORAGE,
                        "dev.colonnade.scene..",
                        "dev.colonnade.spatial..",
                        "dev.colonnade.rig..",
                        "dev.colonnade.animation..",
                        "dev.colonnade.steering..",
                        "dev.colonnade.navigation..",
                        "dev.colonnade.spawn..",
                        "dev.colonnade.physics",
                        "dev.colonnade.physics.internal..",
                        "dev.colonnade.physics.shape",
                        JOLT,
                        "dev.colonnade.gameplay.ground..",
                        "dev.colonnade.gameplay.vitals..",
                        "dev.colonnade.gameplay.player",
                        "dev.colonnade.gameplay.player.internal",
                        "dev.colonnade.gameplay.player.internal.entity",
                        "dev.colonnade.gameplay.combat..",
                        "dev.colonnade.gameplay.interaction..",
                        "dev.colonnade.gameplay.script..",
                        "dev.colonnade.gameplay.entity",
                        "dev.colonnade.gameplay.stats..",
                        "dev.colonnade.gameplay.item",
                        "dev.colonnade.gameplay.item.internal",
                        "dev.colonnade.gameplay.item.internal.bag",
                        "dev.colonnade.gameplay.dialogue",
                        "dev.colonnade.gameplay.dialogue.internal",
                        "dev.colonnade.gameplay.story..",
                        "dev.colonnade.gameplay.quest",
                        "dev.colonnade.gameplay.quest.internal",
                        "dev.colonnade.gameplay.quest.internal.entity",
                        "dev.colonnade.gameplay.internal.space",
                        "dev.colonnade.gameplay.internal.story",
                        "dev.colonnade.gameplay.cinematic..",
                        "dev.colonnade.gameplay.internal.remote",
                        WORLD,
                        "dev.colonnade.samples.arena",
                        "dev.colonnade.samples.village",
                        "dev.colonnade.samples.physics",
                        "dev.colonnade.samples.crowd",
                        "dev.colonnade.samples.pooling",
                        "dev.colonnade.samples.dungeon")))
                .should()
                .callMethodWhere(unrepeatable)
                .check(CLASSES);
    }

    private static Stream<JavaClass> api() {
        return CLASSES.stream()
                .filter(not(GENERATED).and(not(resideInAnyPackage(SAMPLES))))
                .filter(ArchitectureTest::isVisible);
    }

    private static boolean isVisible(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && !type.getPackageName().contains(".internal")
                && type.getEnclosingClass().map(ArchitectureTest::isVisible).orElse(true);
    }

    private static void confine(String library, String... wrappers) {
        noClasses()
                .that()
                .resideOutsideOfPackages(wrappers)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }

    private static boolean isGenerated(JavaClass type) {
        return type.isAnnotatedWith("dev.colonnade.ecs.internal.type.Role")
                || type.isAssignableTo("dev.colonnade.ecs.internal.type.RecordType")
                || type.isAssignableTo("dev.colonnade.ecs.internal.event.EventType")
                || type.isAssignableTo("dev.colonnade.ecs.internal.behavior.BehaviorRunner")
                || type.tryGetField("CATALOG").isPresent()
                || type.getEnclosingClass()
                        .filter(ArchitectureTest::isGenerated)
                        .isPresent();
    }
}
