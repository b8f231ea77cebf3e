package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games built on classes that were compiled apart. */
class LibrariesTest {
    @TempDir
    private Path folder;

    @Test
    void aLibrarysBehaviorsRunWithTheGamesOwnThoughTheirPartsAreHidden() throws Exception {
        GameCompiler library = library()
                .source("kit/Ticked", "@Event(\"ticked\") public record Ticked(int count) {}")
                .source("kit/Clock", """
                @Behavior(states = Clock.Phase.class) public class Clock {
                    enum Phase { RUNNING }
                    static class Sprite {}
                    record Hands(int angle) {}
                    @State record Works(int count, Hands hands, @Transient Sprite face, @Transient List<Sprite> parts) {}
                    @Requires interface Needs { int stride(); }
                    static final Works DEFAULTS = new Works(0, new Hands(90), null, null);
                    Clock() {}
                    @OnUpdate void tick(WorksRef works, Needs needs, TickedEmitter ticked, @Nullable ShieldView shield) {
                        works.count(works.count() + needs.stride());
                        ticked.emit(works.count());
                    }
                    @Op int angle(WorksView works, int offset) { return works.handsAngle() + offset; }
                }""");

        assertThat(play(library, """
                @State record Seen(int count, int heard) {}
                @Requires interface Dial { int angle(int offset); }
                @Behavior static class Owner {
                    @Op int stride() { return 2; }
                    @OnEvent void hear(kit.TickedView ticked, SeenRef seen, Dial dial) { seen.heard(dial.angle(ticked.count())); }
                }
                @EntityClass(behaviors = {kit.Clock.class, Owner.class}) interface Orc {}
                static Object play(Simulation simulation) {
                    long orc = simulation.spawn(new OrcSpawn().count(5));
                    simulation.step();
                    return simulation.get(orc, Seen.class) + " " + simulation.access(kit.ClockOps.class).angle(orc, 1);
                }""")).isEqualTo("Seen[count=7, heard=97] 91");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@EntityRef long",
                "List<@EntityRef Long>",
                "@Nullable String",
                "Map<String, @Nullable Integer>",
                "@Transient String"
            })
    void aFieldKeepsItsAnnotationsThoughItsAccessorIsWrittenOut(String type) throws Exception {
        GameCompiler library = library()
                .source(
                        "kit/Theirs",
                        "@State public record Theirs(%s it) { public %s it() { return it; } }"
                                .formatted(type, type.replaceAll("@\\w+ ", "")));

        assertThat(play(library, """
                @State record Ours(%s it) {}
                @EntityClass(components = {kit.Theirs.class, Ours.class}) interface Orc {}
                static Object play(Simulation simulation) { return simulation.has(simulation.spawn(new OrcSpawn()), Ours.class); }
                """.formatted(type))).isEqualTo(true);
    }

    @Test
    void aMutableFieldInheritedFromALibraryIsRefused() throws IOException {
        GameCompiler library = library().source("kit/Base", "public class Base { private int count; }");

        new Mistake(
                        "Base.count is a mutable instance field",
                        "@Behavior static class Guard extends kit.Base {} // here")
                .assertRefusedBy(new GameCompiler(folder).dependingOn(library.compileCleanly()));
    }

    private GameCompiler library() {
        return new GameCompiler(folder.resolve("library"));
    }

    private Object play(GameCompiler library, String members) throws Exception {
        return new GameCompiler(folder)
                .dependingOn(library.compileCleanly())
                .source("game/Game", "class Game {\n" + members + "\n}")
                .compileCleanly()
                .play("game.Game");
    }
}
