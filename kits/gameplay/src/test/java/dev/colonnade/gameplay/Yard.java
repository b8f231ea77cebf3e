package dev.colonnade.gameplay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.entity.Npc;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.gameplay.script.ActionRunView;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Key;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.steering.Agent;
import dev.colonnade.steering.Navigator;
import dev.colonnade.steering.Seek;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A level with a floor, a player at the origin who faces -Z, and the objects that a test lists. */
public final class Yard implements AutoCloseable {
    public static final Key USE = Key.E;
    public static final Key ATTACK = Key.F6;
    public static final Key NEXT_MOVE = Key.Q;
    public static final Key CYCLE = Key.TAB;

    /** An NPC that can be sent somewhere. */
    @EntityClass(components = {Agent.class, Seek.class, Navigator.class})
    public interface Walker extends Npc {
        Seek SEEK = Seek.NOTHING;
    }

    public final TestGame game;

    /** The names of the signals that scripts have given. */
    public final List<String> signals = new ArrayList<>();

    public Yard(Path folder, String gameYaml, String objects, Class<?>... classes) {
        TestGame.write(folder, "yard.yaml", """
                name: Yard
                physics: true
                objects:
                  floor: {entity: Prop, position: {x: 0, y: -0.5, z: 0}, config: {scale: {x: 200, z: 200}}}
                  hero: {entity: PlayerCharacter}
                """ + objects.indent(2));
        game = TestGame.open(
                folder,
                TestGame.read(folder, "levels: [yard.yaml]\n" + gameYaml),
                TestGame.builder().entityClasses(Walker.class).entityClasses(classes),
                _ -> {});
        try {
            game.engine.input().bind(Binding.trigger(Controls.ATTACK, ATTACK));
            game.engine.bus().on(ActionRunView.class, run -> {
                if (run.verb() == Verb.SIGNAL) {
                    signals.add(run.name());
                }
            });
            game.enter("Yard");
            game.frames(3);
        } catch (RuntimeException e) {
            game.close();
            throw e;
        }
    }

    public Simulation world() {
        return game.simulation();
    }

    public long find(String id) {
        return world().find(id);
    }

    public <T extends Record> T get(String id, Class<T> type) {
        return world().get(find(id), type);
    }

    public float health(String id) {
        return get(id, Vitals.class).health().current();
    }

    public void put(String id, float x, float y, float z) {
        world().set(find(id), new Position(x, y, z));
        game.frames(3);
    }

    public void run(Verb verb, String name) {
        game.gameplay.scripts().run(Script.of(GameAction.of(verb, name)));
        game.frames(3);
    }

    public void tap(Key key) {
        game.press(key, 1);
    }

    /** Checks that the next steps give the same state straight through, after a load, and rolled back in every step. */
    public void assertRepeats(int steps) {
        game.engine.saves().save("mid").join();
        game.frames(steps);
        long hash = world().stateHash();
        game.engine.saves().load("mid").join();
        History history = world().keepHistory(3);
        for (int i = 0; i < steps; i++) {
            game.frames(1);
            history.rollBack(history.steps());
        }
        assertThat(world().stateHash()).isEqualTo(hash);
    }

    /** The least that a step allocates, over some runs of 100. */
    public long bytesPerStep() {
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 3; run++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 100; i++) {
                game.engine.step();
            }
            least = Math.min(least, (threads.getCurrentThreadAllocatedBytes() - before) / 100);
        }
        return least;
    }

    @Override
    public void close() {
        game.close();
    }
}
