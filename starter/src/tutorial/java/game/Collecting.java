package game;

import dev.colonnade.audio.SoundConfig;
import dev.colonnade.audio.SoundCues;
import dev.colonnade.collision.CollisionStartView;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.particle.Particles;
import dev.colonnade.scene.PositionView;

@Behavior
final class Collecting {
    private static final SoundConfig CHIME = SoundConfig.of("chime.wav").withChannel("sfx");

    @OnEvent
    void collect(
            CollisionStartView touch,
            Self self,
            PositionView at,
            Entities entities,
            ScoreRef score,
            @Writes SoundCues sounds,
            @Writes Particles particles) {
        if (entities.hasTag(touch.other(), "player")) {
            score.coins(score.coins() + 1);
            sounds.play(CHIME);
            particles.play("dust", at.x(), at.y(), at.z());
            self.despawn();
        }
    }
}
