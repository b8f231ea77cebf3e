package dev.colonnade.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One record of every storable type, which passes through a spawn, a state, a component, an event and a resource. */
class EveryFieldTypeTest {
    private static final String FIELDS = """
            boolean flag, char letter, byte tiny, short small, int count, long big, float real, double exact,
            Thread.State choice, @EntityRef long friend, String text, Json json, int[] numbers, boolean[] bits,
            List<@EntityRef Long> friends, List<List<@Nullable String>> rows, Map<String, kit.Point> places,
            Map<String, float[]> curves, kit.Point point, kit.@Nullable Point nowhere, @Nullable Integer maybe,
            Thread.@Nullable State undecided, double @Nullable [] samples, @Nullable List<Character> letters""";
    private static final String VALUES = """
            true, 'ß', (byte) -1, (short) -2, -3, 1L << 40, 0.5f, -0.25,
            Thread.State.WAITING, friend, "größe", Json.parse("[1, null]"), new int[] {1, 2}, new boolean[] {true},
            List.of(friend), List.of(Arrays.asList("a", null)), Map.of("home", new kit.Point(1, List.of("door"))),
            Map.of("rise", new float[] {1}), new kit.Point(2, List.of()), null, 7,
            null, new double[] {3}, List.of('x')""";
    private static final String KIT = """
            public interface Kit {
                @State record Flat(FIELDS) {}
                @Component record Whole(All all) {}
                @Resource record Shared(FIELDS, @Transient Map<String, ? extends List<int[]>> cache) {}
                @State record Extra(Held held, @Transient Object anything) {}
                @Event("sent") record Sent(All all) {}
            }""".replace("FIELDS", FIELDS);
    private static final String GAME = """
            import kit.*; import kit.Kit.*;
            class Game {
                @Behavior static class Relay {
                    @OnUpdate void send(WholeView whole, SentEmitter sent, ExtraRef extra) { sent.emit(whole.all()); }
                    @OnEvent void hear(SentView sent, WholeRef whole, SharedRef shared, FlatRef flat) { COPIES }
                }
                @EntityClass(behaviors = Relay.class) interface Orc {}
                static Object play(Simulation simulation) {
                    long friend = simulation.spawn(Orc.class);
                    simulation.despawn(friend);
                    All all = new All(VALUES);
                    long orc = simulation.spawn(new OrcSpawn().whole(new Whole(all)).friends(List.of()).anything(all));
                    simulation.step();
                    return List.of(all, simulation.get(orc, Flat.class), simulation.resource(Shared.class),
                            simulation.get(orc, Extra.class).anything());
                }
            }""".replace("VALUES", VALUES).replace("COPIES", copies());

    @TempDir
    private Path folder;

    @ParameterizedTest(name = "from a library: {0}")
    @ValueSource(booleans = {false, true})
    void everyValueArrivesUnchanged(boolean fromLibrary) throws Exception {
        GameCompiler game = new GameCompiler(folder);
        GameCompiler kit = fromLibrary ? new GameCompiler(folder.resolve("library")) : game;
        kit.source("kit/Kit", KIT)
                .source("kit/All", "public record All(%s) {}".formatted(FIELDS))
                .source(
                        "kit/Held",
                        "public record Held(@Transient List<? super Thread.State>[] lists, @Transient Class<?> type) {}")
                .source("kit/Point", "public record Point(float x, List<String> notes) {}");
        if (fromLibrary) {
            game.dependingOn(kit.compileCleanly());
        }

        List<?> records =
                (List<?>) game.source("game/Game", GAME).compileCleanly().play("game.Game");

        assertThat(records)
                .hasSize(4)
                .allSatisfy(record -> assertThat(record)
                        .usingRecursiveComparison()
                        .ignoringFields("cache")
                        .isEqualTo(records.getFirst()));
    }

    private static String copies() {
        return Stream.of(FIELDS.replace("String, ", "").split(","))
                .map(field -> field.substring(field.lastIndexOf(' ') + 1))
                .map("flat.%1$s(sent.all().%1$s()); shared.%1$s(flat.%1$s());"::formatted)
                .collect(joining("\n"));
    }
}
