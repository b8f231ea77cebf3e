package dev.colonnade.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Legal code that generated code could trip over. It must compile without a warning. */
class AwkwardDeclarationsTest {
    private static final List<String> VARIABLE_NAMES = List.of(
            "row",
            "rows",
            "rowCount",
            "cursor",
            "value",
            "entity",
            "access",
            "block",
            "context",
            "width",
            "scale",
            "fill",
            "column",
            "columns",
            "location",
            "words",
            "at",
            "amount",
            "commands",
            "layout",
            "kind",
            "equals",
            "field0",
            "padding0",
            "java",
            "dev",
            "TYPE",
            "$cost",
            "größe");

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"float", "long"})
    void fieldsMayBeNamedLikeGeneratedVariablesAndMethods(String type) throws IOException {
        String fields = VARIABLE_NAMES.stream().map(name -> type + " " + name).collect(joining(", "));

        assertClean(game("@Component record Unit(%1$s) {} @Resource record Total(%1$s) {}".formatted(fields)));
    }

    @Test
    void parametersMayBeNamedLikeGeneratedVariables() throws IOException {
        String parameters = VARIABLE_NAMES.stream().map(name -> "Step " + name).collect(joining(", "));

        assertClean(game("""
                @EachEntity static void run(@Nullable HealthRef health, long healthCursor, %s) {}
                @EachEntity static void system(@Nullable HealthRef row, ShieldView context, GameRandom row_) {}
                @EachChunk static void Run(@Nullable HealthColumns rowCount, Rows row) {}
                """.formatted(parameters)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Kind",
                "Field",
                "Chunk",
                "Layout",
                "List",
                "Role",
                "Float",
                "Record",
                "RowCursor",
                "Filter",
                "Timing"
            })
    void aComponentMayBeNamedLikeATypeThatGeneratedCodeUses(String name) throws IOException {
        assertClean(new GameCompiler(folder)
                .source("game/" + name, "@Component public record %s(float x) {}".formatted(name))
                .source("game/Game", "class Game { @EachEntity static void run(%sRef it) {} }".formatted(name)));
    }

    @Test
    void aFieldMayHaveAnEnumNamedKind() throws IOException {
        assertClean(game("@Component record Item(Kind kind) {}").source("game/Kind", "enum Kind { SWORD }"));
    }

    @Test
    void recordsMayBeEmptyNestedOrDeprecated() throws IOException {
        assertClean(game("""
                record Nothing() {}
                record Point(float x, Nothing nothing) { static final Point DEFAULTS = new Point(1, new Nothing()); }
                record Line(Point from, Point to) {}
                @Component record Tag() {}
                @Resource record Void() {}
                @Deprecated @Component record Old(int x) {}
                interface Deep { @Component record Shape(Line line, Nothing nothing) {} }
                @EachEntity static void row(TagRef tag, ShapeRef shape, VoidView none) { shape.lineFromX(shape.lineTo().x()); }
                @EachChunk static void chunk(TagColumns tag, ShapeColumns shape) { shape.scale(2); }
                """));
    }

    @Test
    void aClassOfSystemsMayBeNamedLikeAGeneratedType() throws IOException {
        assertClean(new GameCompiler(folder)
                .source("game/MoveLoop", "class MoveLoop { @EachStep static void move() {} }")
                .source("game/HealthType", "class HealthType { @EachEntity static void run(HealthRef health) {} }")
                .source(
                        "game/ShieldColumns",
                        "interface ShieldColumns { @EachChunk static void run(ShieldColumnsView shield) {} }"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Game", "Game$Rules"})
    void aGameInTheDefaultPackageRuns(String name) throws IOException, ClassNotFoundException {
        GameCompiler game = new GameCompiler(folder).source(name, """
                class %s {
                    @Resource record Gift(int points) { static final Gift DEFAULTS = new Gift(7); }
                    @EachEntity static void run(HealthRef health, GiftView gift) { health.points(gift.points()); }
                }""".formatted(name));
        assertClean(game);

        try (URLClassLoader loader = new URLClassLoader(
                        new URL[] {game.classes().toUri().toURL()}, getClass().getClassLoader());
                Simulation simulation = Fixtures.builder(loader.loadClass(name)).build()) {
            long soldier = simulation.spawn(Soldier.class);
            simulation.step();

            assertThat(simulation.get(soldier, Health.class)).isEqualTo(new Health(7));
        }
    }

    @Test
    void componentsMayComeFromALibraryThatWasCompiledApart() throws IOException {
        GameCompiler library = new GameCompiler(folder.resolve("library"))
                .source(
                        "kit/Link",
                        "public record Link(@EntityRef long to) { public static final Link DEFAULTS = new Link(0); }")
                .source("kit/Unit", "@Component public record Unit(Link leader) {}");
        assertClean(library);

        GameCompiler game = game("""
                @Component("own") record Unit(kit.Link friend) {}
                @EntityClass(components = {Unit.class, kit.Unit.class}) interface Orc {}
                @EachEntity static void run(UnitRef own, kit.UnitView theirs, kit.UnitLookup all, kit.UnitCommands commands) {}
                """);

        assertClean(game.dependingOn(library));
        assertThat(game.classes().resolve("game/UnitType.java"))
                .content()
                .as("Link.to is still an entity reference")
                .contains("Handles.storable(");
    }

    private GameCompiler game(String members) throws IOException {
        return new GameCompiler(folder).source("game/Game", "class Game {\n" + members + "\n}");
    }

    private static void assertClean(GameCompiler compiler) throws IOException {
        assertThat(compiler.compile()).isEmpty();
    }
}
