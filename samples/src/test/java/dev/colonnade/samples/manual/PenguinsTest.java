package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Reads;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.input.Binding;
import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.DeviceState;
import dev.colonnade.input.MouseButton;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.render.Tint;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionView;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.spatial.Picker;
import dev.colonnade.spatial.RayCast;
import dev.colonnade.spatial.Search;
import dev.colonnade.spatial.SpatialIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The code of the page on searching and picking. */
class PenguinsTest {
    private static final Tint SELECTED = new Tint(1, 0.8f, 0);

    @Component
    record Comfort(int neighbours, boolean sheltered) {}

    @EntityClass(components = Comfort.class, tags = "penguin")
    interface Penguin extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("sphere");
    }

    @EntityClass
    interface Ice extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box");
    }

    interface Huddling {
        @EachEntity
        static void huddle(long self, PositionView position, ComfortRef comfort, @Reads SpatialIndex index) {
            try (Search near = index.search().tagged("penguin").excluding(self)) {
                comfort.neighbours(near.within(position, 2).size());
            }
        }

        @EachEntity
        static void shelter(long self, PositionView at, ComfortRef comfort, @Reads Picker picker) {
            try (RayCast upwind = picker.cast().excluding(self)) {
                comfort.sheltered(upwind.hits(at.x(), at.y(), at.z(), 1, 0, 0, 3));
            }
        }
    }

    @AutoClose
    private final Engine engine = Engine.builder(Simulation.builder("penguins")
                    .entityClasses(Penguin.class, Ice.class)
                    .systems(Huddling.class))
            .display(Display.NONE)
            .open();

    private final Simulation simulation = engine.simulation();

    @Test
    void penguinsCountEachOtherAndShelterBehindAnything() {
        long leeward = simulation.spawn(Penguin.class, new Position(0, 0, 0));
        long windward = simulation.spawn(Penguin.class, new Position(1.5f, 0, 0));
        long behindIce = simulation.spawn(Penguin.class, new Position(0, 0, 9));
        simulation.spawn(Ice.class, new Position(1.5f, 0, 9));
        engine.fixedFrame();

        assertThat(List.of(leeward, windward, behindIce))
                .map(penguin -> simulation.get(penguin, Comfort.class))
                .containsExactly(new Comfort(1, true), new Comfort(1, false), new Comfort(0, true));
    }

    @Test
    void aClickSelectsThePenguinUnderTheCursorAlsoWhilePaused() {
        Picker picker = simulation.service(Picker.class);
        DeviceState mouse = engine.input().state();
        engine.onEveryFrame(_ -> {
            if (mouse.wasPressed(MouseButton.LEFT)) {
                picker.pickEntity(engine.viewport(), mouse.mouseX(), mouse.mouseY(), "penguin")
                        .ifPresent(pick -> simulation.add(pick.entity(), SELECTED));
            }
        });
        long left = simulation.spawn(Penguin.class, new Position(-1, 0, 0));
        long right = simulation.spawn(Penguin.class, new Position(1, 0, 0));
        long ice = simulation.spawn(Ice.class, new Position(0, 1, 0));
        engine.pause();

        click(new Vector3f(0, -1, 0));
        click(new Vector3f(0, 1, 0));
        click(new Vector3f(1, 0, 0));

        assertThat(List.of(left, right, ice))
                .filteredOn(entity -> simulation.has(entity, Tint.class))
                .containsExactly(right);
    }

    @Test
    void aSubscriberToAnActionAndAStepCallbackMayPickToo() {
        Picker picker = simulation.service(Picker.class);
        List<Long> picked = new ArrayList<>();
        Runnable selectAll = () -> LongStream.of(picker.pickEntitiesInRectangle(engine.viewport(), 0, 0, 1280, 720))
                .forEach(picked::add);
        engine.input().bind(Binding.trigger("select", MouseButton.LEFT));
        engine.bus().on("action:select", _ -> selectAll.run());
        engine.onStep(_ -> selectAll.run());
        long penguin = simulation.spawn(Penguin.class);
        click(new Vector3f());

        assertThat(picked).containsExactly(penguin, penguin);
    }

    private void click(Vector3f point) {
        Vector2f screen = engine.viewport().worldToScreen(point).orElseThrow();
        DeviceInput devices = engine.input().devices();
        devices.mousePosition(screen.x, screen.y);
        devices.mouseButton(MouseButton.LEFT, true);
        devices.mouseButton(MouseButton.LEFT, false);
        engine.fixedFrame();
    }
}
