package dev.colonnade.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Legal behaviors, states and events that generated code could trip over. They compile without a warning, and run. */
class AwkwardBehaviorsTest {
    private static final List<String> NAMES = List.of("""
            entity target targeted at end value values place sink cursor record fields frame machine behavior event state \
            other handler arguments argument0 operation context access runner partial self index mailbox leaf0 part0 send \
            emit invoke update yield var java dev game TYPE LEAF_0 $cost größe""".split(" "));

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({"long, %d", "String, \"%d\""})
    void fieldsParametersAndOperationsMayBeNamedLikeGeneratedCode(String type, String literal) throws Exception {
        String members = """
                @State record Mine(FIELDS) {}
                @Event("sent") record Sent(FIELDS) {}
                @Requires interface Needs { void send(FIELDS); }
                @Behavior static class Relay {
                    @OnUpdate void start(MineView mine, RelayOps relays, Self me) { relays.pass(me.entity(), %s); }
                    @Op void pass(Needs needs, FIELDS) { needs.send(NAMES); }
                    @Op void send(SentEmitter emitter, FIELDS) { emitter.emit(NAMES); }
                    @OnEvent void hear(SentView sent, @Writes StringBuilder log) { log.append(List.of(%s)); }
                }
                @Behavior static class Namesakes { %s }
                @EntityClass(behaviors = Relay.class) interface Orc {}
                static Object play(Simulation simulation) {
                    simulation.spawn(new OrcSpawn()%s);
                    simulation.step();
                    return simulation.service(StringBuilder.class).toString();
                }""".formatted(
                        each(name -> "mine." + name + "()", ", "),
                        each(name -> "sent." + name + "()", ", "),
                        each("@Op int %1$s(Step %1$s) { return 0; }"::formatted, "\n"),
                        each(name -> "." + name + "(" + literal.formatted(NAMES.indexOf(name)) + ")", ""))
                .replace("FIELDS", each(name -> type + " " + name, ", "))
                .replace("NAMES", String.join(", ", NAMES));

        assertThat(play(members))
                .isEqualTo(IntStream.range(0, NAMES.size()).boxed().toList().toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@State public record %s(String text, int number) {}",
                "@dev.colonnade.ecs.event.Event(\"%s\") public record %1$s(java.lang.String text, float number) {}",
                "@dev.colonnade.ecs.behavior.Behavior public class %s { @Op static int of(Step step, int x) { return x; } }",
                "@EntityClass(components = Health.class) public interface %s {}"
            })
    void typesMayBeNamedLikeThoseOfGeneratedCode(String declaration) throws IOException {
        GameCompiler game = new GameCompiler(folder);
        for (String name : List.of(
                "Shape Leaf Frame Event View TYPE Behavior Arguments Values Setters Object Set Hook InPlace AtCursor"
                        .split(" "))) {
            game.source("game/" + name, declaration.formatted(name));
        }

        assertThat(game.compile()).isEmpty();
    }

    @Test
    void operationsTakeVarargsGenericsAndEveryPrimitive() throws Exception {
        assertThat(play("""
                @Requires interface Needs {
                    int sum(int... terms);
                    Map<String, List<? extends Number>> wrap(List<? extends Number> numbers);
                    String show(boolean a, char b, byte c, short d, int e, long f, float g, double h, Object... rest);
                    @SuppressWarnings("rawtypes") float half(List raw);
                }
                @Behavior static class Clerk {
                    @Op static int sum(Self self, int... terms) { return Arrays.stream(terms).sum(); }
                    @Op Map<String, List<? extends Number>> wrap(List<? extends Number> numbers) { return Map.of("n", numbers); }
                    @Op String show(boolean a, char b, byte c, short d, int e, long f, float g, double h, Object... rest) {
                        return List.of(a, b, c, d, e, f, g, h, List.of(rest)).toString();
                    }
                    @SuppressWarnings("rawtypes") @Op float half(List raw) { return raw.size() / -2f; }
                    @Op String ask(Needs own) {
                        return own.sum(1, 2) + " " + own.wrap(List.of(4)) + " " + own.half(List.of(0)) + " "
                                + own.show(true, 'x', (byte) -1, (short) -2, -3, 1L << 40, -0.5f, 0.25, "y", 9);
                    }
                }
                @EntityClass(behaviors = Clerk.class) interface Orc {}
                static Object play(Simulation simulation) {
                    long orc = simulation.spawn(Orc.class);
                    ClerkOps clerks = simulation.access(ClerkOps.class);
                    return clerks.sum(orc, 5, 6) + " " + clerks.ask(orc);
                }""")).isEqualTo("11 3 {n=[4]} -0.5 [true, x, -1, -2, -3, 1099511627776, -0.5, 0.25, [y, 9]]");
    }

    @Test
    void aRequiredInterfaceMayNarrowOrImplementWhatItInherits() throws Exception {
        assertThat(play("""
                interface Base { Object name(); String title(); }
                @Requires interface Needs extends Base { String name(); default String title() { return "Sir " + name(); } }
                @Behavior static class Knight {
                    @Op String name() { return "Grub"; }
                    @Op String greet(Needs own) { return own.title(); }
                }
                @EntityClass(behaviors = Knight.class) interface Orc {}
                static Object play(Simulation simulation) {
                    return simulation.access(KnightOps.class).greet(simulation.spawn(Orc.class));
                }""")).isEqualTo("Sir Grub");
    }

    @Test
    void behaviorsMayTakeTheirOwnOpsAndEachOthers() throws Exception {
        assertThat(play("""
                @Behavior static class Ping {
                    @Op String ping(Self self, PongOps pongs, int left) { return "i" + pongs.pong(self.entity(), left); }
                }
                @Behavior static class Pong {
                    @Op String pong(Self self, PongOps own, PingOps pings, int left) {
                        return left == 0 ? "." : left == 1 ? own.pong(self.entity(), 0) : "o" + pings.ping(self.entity(), left - 1);
                    }
                    @Op OrcSpawn heir(OrcSpawn fresh) { return fresh.withId("heir"); }
                }
                @EntityClass(behaviors = {Ping.class, Pong.class}) interface Orc {}
                static Object play(Simulation simulation) {
                    long heir = simulation.spawn(simulation.access(PongOps.class).heir(simulation.spawn(Orc.class)));
                    return simulation.id(heir) + " " + simulation.access(PingOps.class).ping(heir, 3);
                }""")).isEqualTo("heir ioioi.");
    }

    @Test
    void anOperationMayReturnAndTakeGeneratedTypesOfAnotherPackage() throws Exception {
        GameCompiler game = new GameCompiler(folder)
                .source("kit/Egg", "@EntityClass public interface Egg {}")
                .source("game/Game", """
                        import kit.EggSpawn;
                        class Game {
                            @Behavior static class Hen { @Op EggSpawn pick(List<EggSpawn> eggs) { return eggs.getLast(); } }
                            @EntityClass(behaviors = Hen.class) interface Orc {}
                            static Object play(Simulation simulation) {
                                var eggs = List.of(new EggSpawn(), new EggSpawn());
                                return simulation.access(HenOps.class).pick(simulation.spawn(Orc.class), eggs) == eggs.getLast();
                            }
                        }""");

        assertThat(game.compileCleanly().play("game.Game")).isEqualTo(true);
    }

    @Test
    void nullableIsKeptInOpsAndIgnoredWhenOperationsAreMatched() throws Exception {
        assertThat(play("""
                @Requires interface Needs { String find(String key, List<String> in, int[] at, Object... more); }
                @Behavior static class Finder {
                    @Op @Nullable String find(Needs own, @Nullable String key, @Nullable List<String> in,
                            int @Nullable [] at, Object @Nullable ... more) { return key; }
                }
                @EntityClass(behaviors = Finder.class) interface Orc {}
                static Object play(Simulation simulation) throws NoSuchMethodException {
                    var find = FinderOps.class.getMethod("find", long.class, String.class, List.class, int[].class, Object[].class);
                    return java.util.stream.Stream.concat(
                                    Arrays.stream(find.getAnnotatedParameterTypes()), List.of(find.getAnnotatedReturnType()).stream())
                            .map(type -> type.isAnnotationPresent(Nullable.class))
                            .toList();
                }""")).isEqualTo(List.of(false, true, true, true, true, true));
    }

    @Test
    void staticHooksAndEmptyEventsRunInTheDefaultPackage() throws Exception {
        GameCompiler game = new GameCompiler(folder).source("Game", """
                class Game {
                    @Event("rang") record Rang() {}
                    enum Mood { CALM, AWAKE }
                    @Deprecated @Behavior(states = Mood.class) static class Bell {
                        final int volume = 3;
                        @OnUpdate(in = "CALM") static void ring(RangEmitter rang) { rang.emit(); }
                        @OnEvent static void wake(RangView rang, StateMachine<Mood> mood) { mood.transitionTo(Mood.AWAKE); }
                        @OnEnter("AWAKE") static void note(Mood before, @Writes StringBuilder log) { log.append(before); }
                    }
                    @EntityClass(behaviors = Bell.class) interface Orc {}
                    static Object play(Simulation simulation) {
                        simulation.spawn(Orc.class);
                        simulation.step();
                        return simulation.service(StringBuilder.class).toString();
                    }
                }""");

        assertThat(game.compileCleanly().play("Game")).isEqualTo("CALM");
    }

    private static String each(Function<String, String> code, String separator) {
        return NAMES.stream().map(code).collect(joining(separator));
    }

    private Object play(String members) throws Exception {
        return new GameCompiler(folder)
                .source("game/Game", "class Game {\n" + members + "\n}")
                .compileCleanly()
                .play("game.Game");
    }
}
