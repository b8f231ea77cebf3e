package dev.colonnade.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import org.junit.jupiter.api.Test;

/** No sound library is on this module's class path, so nothing here can have loaded one. */
class NoAudioTest {
    @EntityClass(behaviors = {SoundBehavior.class, Ticking.class})
    interface Clock extends SceneEntity {}

    @Behavior
    static final class Ticking {
        @OnUpdate
        void tick(@Writes SoundCues sounds) {
            sounds.play(SoundConfig.of("tick.ogg"));
        }
    }

    private final EngineBuilder game = Engine.builder(
                    Simulation.builder("quiet").entityClasses(Clock.class))
            .display(Display.NONE);

    @Test
    void entitiesRunWithoutTheirSoundsButCannotBeToldToPlay() {
        try (Engine engine = game.audioChannels().open()) {
            long clock = engine.simulation()
                    .spawn(
                            Clock.class,
                            SoundState.of("chime", SoundConfig.of("chime.ogg").withLoop(true)));
            engine.fixedFrame();
            engine.fixedFrame();
            SoundBehaviorOps ops = engine.simulation().access(SoundBehaviorOps.class);
            String id = engine.simulation().id(clock);

            assertThat(engine.audio()).isEmpty();
            assertThat(Soundscape.of(engine.simulation())).isEmpty();
            assertThatThrownBy(() -> ops.play(clock, "chime")).hasMessageContainingAll(id, "audioChannels");
            assertThatThrownBy(() -> ops.stop(clock, "chime")).hasMessageContainingAll(id, "audioChannels");
        }
    }

    @Test
    void channelsWithNoLibrarySayWhatToAdd() {
        assertThatThrownBy(game.audioChannels("sfx")::open).hasMessageContaining("Add the dependency colonnade-audio");
    }

    @Test
    void badOptionsAreRefused() {
        assertThatThrownBy(() -> game.audioChannels("sfx", "sfx")).hasMessageContaining("[sfx, sfx]");
        assertThatThrownBy(() -> game.audioChannels(" ")).hasMessageContaining("need names");
        assertThatThrownBy(() -> game.audioVoices(0)).hasMessageContaining("from 1 to 1024 voices, not 0");
    }
}
