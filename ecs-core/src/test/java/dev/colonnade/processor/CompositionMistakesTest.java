package dev.colonnade.processor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Behaviors that are right one by one and wrong together, whether they are the game's own or a library's. */
class CompositionMistakesTest {
    private static final String KIT = """
            public interface Kit {
                @Behavior class Idle {}
                @Behavior class Medic { @Op void heal(Self self, @Reads StringBuilder log, @With(Health.class) Query hurt, int amount) {} }
                @Behavior class Priest { @Op void heal(float share) {} }
                @Behavior class Patient {
                    @Requires interface Needs { void heal(int amount); }
                    @OnUpdate void rest(Needs needs) {}
                }
                @Behavior class Miner { @State record Purse(long gold) {} @OnUpdate void dig(PurseRef purse) {} }
                @Behavior class Banker { @State record Vault(float gold) {} static final Vault DEFAULTS = new Vault(1); }
                @Behavior class Thief { @State record Mark(@EntityRef long gold) {} @Op void aim(MarkRef mark) {} }
                @Behavior class Frail { @State record Body(int health) {} @Op void age(BodyRef body) {} }
                @Behavior class Herd { @State record Flock(List<@EntityRef Long> kin) {} @Op void call(FlockRef it) {} }
                @Behavior class Census { @State record Count(List<Long> kin) {} @Op void count(CountRef it) {} }
                @Behavior(states = Thread.State.class) class Worker {}
                @Behavior(states = Thread.State.class) class Sleeper {}
                @EntityClass(behaviors = Medic.class) interface Doctor {}
            }""";

    @TempDir
    private static Path libraryFolder;

    @TempDir
    private Path folder;

    @BeforeAll
    static void compileLibrary() throws IOException {
        new GameCompiler(libraryFolder).source("kit/Kit", KIT).compileCleanly();
    }

    static Stream<Mistake> mistakes() {
        return Stream.of(
                listing(
                        "Orc: Patient requires the operation 'heal', which none of [Miner, Patient, Idle] provides. Add a behavior that declares it.",
                        "Miner",
                        "Patient"),
                listing(
                        "Orc: Patient requires the operation 'void heal(int)', but it is provided as 'void heal(float)'. Give both the same types.",
                        "Priest",
                        "Patient"),
                listing(
                        "Orc has two operations named 'heal', from Medic and Priest. Rename one, or leave one behavior out.",
                        "Medic",
                        "Priest"),
                listing("Orc has two operations named 'transitionTo', from Worker and Sleeper.", "Worker", "Sleeper"),
                listing(
                        "Orc has the field 'gold' with two types: long in Purse, and float in Vault. Give it one type, or rename one.",
                        "Miner",
                        "Banker"),
                listing("two types: long in Purse, and @EntityRef long in Mark.", "Miner", "Thief"),
                listing(
                        "two types: List<@EntityRef java.lang.Long> in Flock, and List<java.lang.Long> in Count.",
                        "Herd",
                        "Census"),
                listing("Orc lists Doctor, which is not a behavior. Mark it @Behavior.", "Miner", "Doctor"),
                new Mistake("two types: dev.colonnade.fixture.Health in Health, and int in Body.", """
                        @EntityClass(components = Health.class,
                            behaviors = kit.Kit.Frail.class) // here
                        interface Orc {}"""),
                new Mistake("Orc has two operations named 'heal', from Medic and Priest.", """
                        @EntityClass(
                            behaviors = kit.Kit.Priest.class) // here
                        interface Orc extends kit.Kit.Doctor {}"""),
                new Mistake(
                        "Orc gives a starting Rank, but has no such field as 'level'. Add Rank.class to its components.",
                        """
                        @State record Rank(int level) {}
                        @EntityClass interface Orc {
                            Rank DEFAULTS = new Rank(1); // here
                        }"""));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void isReportedAtTheOffendingBehavior(Mistake mistake) throws IOException {
        mistake.assertRefusedBy(new GameCompiler(folder).source("kit/Kit", KIT));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void isReportedAlikeForBehaviorsFromALibrary(Mistake mistake) throws IOException {
        mistake.assertRefusedBy(new GameCompiler(folder).dependingOn(new GameCompiler(libraryFolder)));
    }

    private static Mistake listing(String message, String first, String offender) {
        return new Mistake(message, """
                @EntityClass(behaviors = {
                    kit.Kit.%s.class,
                    kit.Kit.%s.class, // here
                    kit.Kit.Idle.class})
                interface Orc {}""".formatted(first, offender));
    }
}
