package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.area.Area;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.named.NamedBehavior;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.mesh.Color;
import dev.colonnade.particle.EmittingOps;
import dev.colonnade.particle.ParticleEmitter;
import dev.colonnade.particle.Particles;
import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.particle.effect.ParticlePreset;
import dev.colonnade.render.internal.frame.ParticleBatch;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.spawn.GroupClearedView;
import dev.colonnade.spawn.GroupControlOps;
import dev.colonnade.spawn.GroupEntity;
import dev.colonnade.spawn.GroupMember;
import dev.colonnade.spawn.GroupProgress;
import dev.colonnade.spawn.SpawnGroup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the pages on particles and spawn groups. */
class ParticlePagesTest {
    @EntityClass
    interface Shell extends SceneEntity {}

    @EntityClass(behaviors = NamedBehavior.class)
    interface Wolf extends SceneEntity {}

    interface Artillery {
        @EachEntity
        @With(Shell.class)
        static void fall(PositionRef position, Step step) {
            position.y(position.y() - 30 * step.dt());
        }

        @EachStep
        static void land(
                @With(Shell.class) Query shells, PositionLookup at, Commands commands, @Writes Particles particles) {
            for (int i = 0; i < shells.size(); i++) {
                long shell = shells.get(i);
                if (at.y(shell) <= 0) {
                    particles.play("explosion", at.x(shell), 0, at.z(shell));
                    commands.despawn(shell);
                }
            }
        }
    }

    @Behavior
    static final class Ambush {
        @OnEvent
        void nextWave(GroupClearedView cleared, Entities entities, GroupControlOps groups) {
            if (cleared.group().equals("scouts")) {
                groups.start(entities.find("pack"));
            }
        }
    }

    @EntityClass(behaviors = Ambush.class)
    interface Director {}

    @TempDir
    Path folder;

    @AutoClose
    private Engine engine;

    @BeforeEach
    void open() {
        engine = Engine.builder(Simulation.builder("manual")
                        .entityClasses(Shell.class, Wolf.class, Director.class)
                        .systems(Artillery.class))
                .assets(AssetRoots.folder(folder))
                .display(Display.NONE)
                .open();
    }

    @Test
    void aShellTrailsSparksAndExplodes() {
        Simulation simulation = engine.simulation();
        Scene scene = engine.scene();
        SceneFrames frames = new SceneFrames(simulation);

        ParticleEffect tracer = ParticlePreset.SPARKS.effect().toBuilder()
                .speed(0, 1)
                .color(new Color(0.3f, 0.6f, 1))
                .build();
        scene.particleEffects().define("tracer", tracer);
        simulation.spawn(Shell.class, new Position(0, 5, 0), ParticleEmitter.of("tracer"));

        steps(5);
        assertThat(frames.frame(1).particles()).extracting(ParticleBatch::look).containsExactly(tracer.look());
        steps(8);
        assertThat(frames.frame(1).particles())
                .extracting(ParticleBatch::look)
                .contains(tracer.look(), ParticlePreset.EXPLOSION.effect().look());
    }

    @Test
    void aLevelsEmitterIsPutOut() throws IOException {
        Simulation simulation = play("particles.md");
        SceneFrames frames = new SceneFrames(simulation);
        steps(5);
        assertThat(frames.frame(1).particles())
                .extracting(ParticleBatch::look)
                .contains(ParticlePreset.FIRE.effect().look());

        long campfire = simulation.find("campfire");
        simulation.access(EmittingOps.class).stop(campfire);
        simulation.service(Particles.class).clear(campfire);

        steps(5);
        assertThat(frames.frame(1).particles()).singleElement().matches(snow -> snow.count() > 1000);
    }

    @Test
    void thePackComesOnceTheScoutsAreGone() throws IOException {
        Simulation simulation = play("spawning.md");
        simulation.spawn(Director.class);
        steps(3);
        assertThat(wolves().size()).isEqualTo(2);

        wolves().forEach(simulation::despawn);
        steps(600);

        assertThat(wolves().size()).isEqualTo(4);
        assertThat(simulation.id(
                        simulation.get(wolves().get(0), GroupMember.class).group()))
                .isEqualTo("pack");
    }

    @Test
    void aGroupIsMadeInCode() {
        Simulation simulation = engine.simulation();

        SpawnGroup wolves = SpawnGroup.of("Wolf", 12)
                .withArea(Area.circle(8))
                .withInterval(1.5)
                .withMaxConcurrent(4);
        long den = simulation.spawn(GroupEntity.class, wolves, new Position(20, 0, 0));

        steps(100);
        assertThat(simulation.get(den, GroupProgress.class).alive()).isEqualTo(2);
    }

    private Query wolves() {
        return engine.simulation().query(Filter.with(Wolf.class));
    }

    private void steps(int count) {
        IntStream.range(0, count).forEach(_ -> engine.step());
    }

    /** Makes a level of a page's YAML. */
    private Simulation play(String page) throws IOException {
        Matcher yaml = Pattern.compile("```yaml\\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs", page)));
        assertThat(yaml.find()).isTrue();
        Files.writeString(folder.resolve(page + ".yaml"), "name: Page\n" + yaml.group(1));
        engine.levels().register(page + ".yaml");
        return engine.levels().await(engine.levels().transition("Page")).simulation();
    }
}
