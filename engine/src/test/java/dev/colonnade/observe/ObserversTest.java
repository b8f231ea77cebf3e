package dev.colonnade.observe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Key;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ObserversTest {
    @Event("yard:bark")
    record Bark(int volume) {}

    @Behavior
    static final class Barking {
        @OnUpdate
        void bark(BarkEmitter bark) {
            bark.emit(3);
        }
    }

    @EntityClass
    interface Cat extends SceneEntity {}

    @EntityClass(behaviors = Barking.class)
    interface Dog extends SceneEntity {}

    private final SimulationBuilder game = Simulation.builder("yard").entityClasses(Cat.class, Dog.class);

    @AutoClose
    private final Engine engine = Engine.builder(game).display(Display.NONE).open();

    private final Observers observers = engine.observers();
    private final Simulation simulation = engine.simulation();

    /** Stands for an interface's thread, which runs when the test lets it. */
    private final Queue<Runnable> ui = new ArrayDeque<>();

    @Test
    void anEntityIsAbsentThenPresentThenAbsentAndFollowsARebuild() {
        Watch<Optional<EntityState>> tom = observers.entity("tom");
        engine.fixedFrame();
        assertThat(tom.get()).isEmpty();

        simulation.spawn("Cat", Map.of("position", Map.of("x", 4)), "tom");
        engine.fixedFrame();
        EntityState seen = tom.get().orElseThrow();

        engine.rebuild(game);
        engine.fixedFrame();
        assertThat(tom.get()).isEmpty();
        assertThat(seen.name()).isEqualTo("Cat");
        assertThat(seen.state().get("position").get("x").asDouble()).isEqualTo(4);

        engine.simulation().spawn("Dog", Map.of(), "tom");
        engine.fixedFrame();
        assertThat(tom.get().map(EntityState::name)).contains("Dog");
    }

    @Test
    void aTagListsEveryClassOrThoseWithABehavior() {
        simulation.addTag(simulation.spawn(Dog.class), "pet");
        simulation.addTag(simulation.spawn(Cat.class), "pet");
        simulation.spawn(Dog.class);
        Watch<List<EntityState>> pets = observers.tagged("pet");
        Watch<List<EntityState>> loud = observers.tagged("pet", Barking.class);

        engine.fixedFrame();

        assertThat(pets.get()).extracting(EntityState::id).containsExactly("yard-1", "yard-2");
        assertThat(loud.get()).extracting(EntityState::id).containsExactly("yard-1");
        assertThatIllegalArgumentException().isThrownBy(() -> observers.tagged("pet", Cat.class));
    }

    @Test
    void aSlowListenerSkipsToTheLatestValueAndAnUnchangedOneIsNotTold() {
        long cat = simulation.spawn(Cat.class);
        List<Optional<EntityState>> told = new ArrayList<>();
        Watch<Optional<EntityState>> watch = observers.entity("yard-1").onChange(ui::add, told::add);
        for (float x : new float[] {1, 2, Float.NaN}) {
            simulation.set(cat, new Position(x, 0, 0));
            engine.fixedFrame();
        }

        assertThat(ui).hasSize(1);
        ui.remove().run();
        engine.fixedFrame();
        assertThat(told).containsExactly(Optional.of(EntityState.of(simulation, cat)));
        assertThat(ui).isEmpty();

        watch.close();
        simulation.despawn(cat);
        engine.fixedFrame();
        assertThat(watch.get()).isPresent();
    }

    @Test
    void eventsAreCopiedInOrderUntilClosed() {
        simulation.spawn(Dog.class);
        List<String> heard = new ArrayList<>();
        Subscription subscription = observers.events(
                "yard:*", ui::add, event -> heard.add(event.senderId().orElse(null) + " " + event.payload()));
        for (int i = 0; i < 3; i++) {
            engine.fixedFrame();
        }

        ui.remove().run();
        ui.remove().run();
        subscription.close();
        ui.remove().run();
        engine.fixedFrame();

        assertThat(heard).containsExactly("yard-1 {\"volume\":3}", "yard-1 {\"volume\":3}");
        assertThat(ui).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> observers.events("yard.*", ui::add, _ -> {}));
    }

    @Test
    void aWatchOnAnImpossibleActionOrPlayerIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> observers.action("*"))
                .withMessageContaining("'*'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> observers.action("jump", -1))
                .withMessageContaining("0 to 255");
    }

    @Test
    void anActionHoldsItsPlayersLastValue() {
        engine.input().bind(Binding.value("walk", Key.W).withScale(0.5f), Binding.trigger("jump", Key.W));
        List<Watch<Double>> watches =
                List.of(observers.action("walk"), observers.action("jump"), observers.action("walk", 1));

        engine.input().devices().key(Key.W, true);
        engine.fixedFrame();

        assertThat(watches).extracting(Watch::get).containsExactly(0.5, 1.0, 0.0);
    }

    @Test
    void anotherThreadStartsAndReadsAWatchAndItsExecutorsEndIsNotTheGames() {
        long cat = simulation.spawn(Cat.class);
        ExecutorService thread = Executors.newSingleThreadExecutor();
        Watch<Optional<EntityState>> watch = CompletableFuture.supplyAsync(
                        () -> observers.entity("yard-1").onChange(thread, _ -> {}), thread)
                .join();

        engine.fixedFrame();
        assertThat(CompletableFuture.supplyAsync(watch::get, thread).join()).isPresent();

        thread.close();
        simulation.despawn(cat);
        engine.fixedFrame();
        assertThat(watch.get()).isEmpty();
    }
}
