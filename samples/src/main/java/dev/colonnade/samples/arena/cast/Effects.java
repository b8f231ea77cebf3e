package dev.colonnade.samples.arena.cast;

import dev.colonnade.audio.SoundCues;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.combat.FightLookup;
import dev.colonnade.gameplay.sound.GameSounds;
import dev.colonnade.gameplay.vitals.EntityHitEvents;
import dev.colonnade.mesh.Color;
import dev.colonnade.particle.Particles;
import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.particle.effect.ParticleEffectBuilder;
import dev.colonnade.particle.effect.ParticleEffects;
import dev.colonnade.particle.effect.ParticleLook;
import dev.colonnade.particle.effect.ParticlePreset;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.Scene;

/** The particle effects that both levels use, and what a hit looks and sounds like. */
public final class Effects {
    private static final Color FROST = new Color(0.15f, 0.6f, 1);
    private static final Color FIRE = new Color(1, 0.3f, 0.05f);
    private static final Color GOLD = new Color(1, 0.7f, 0.25f);

    private Effects() {}

    public static void define(Scene scene) {
        ParticleEffects effects = scene.particleEffects();
        effects.define(
                "brazier",
                ParticlePreset.FIRE.effect().toBuilder().prewarm(true).build());
        effects.define(
                "glint",
                glow(GOLD)
                        .rate(12)
                        .lifetime(0.8f, 1.4f)
                        .speed(0.3f, 0.7f)
                        .size(0.05f, 0.12f)
                        .build());
        effects.define("frostTrail", trail(FROST));
        effects.define("fireTrail", trail(FIRE));
        effects.define("frostBurst", burst(FROST));
        effects.define("fireBurst", burst(FIRE));
        effects.define("blow", burst(GOLD));
        effects.define(
                "splinters",
                ParticleEffect.builder()
                        .burst(36)
                        .shape(ParticleLook.Shape.SQUARE)
                        .color(new Color(0.35f, 0.16f, 0.05f))
                        .size(0.06f, 0.22f)
                        .spin(9)
                        .spread(1.3f)
                        .speed(2, 5)
                        .gravity(0, -12, 0)
                        .lifetime(0.5f, 0.8f)
                        .plus(ParticlePreset.DUST.effect())
                        .build());
    }

    @EachStep
    static void showHits(
            EntityHitEvents hits,
            @Reads GameSounds library,
            FightLookup fighters,
            PositionLookup places,
            @Writes Particles particles,
            @Writes SoundCues sounds) {
        for (int i = 0; i < hits.eventCount(); i++) {
            long victim = hits.entity(i);
            if (fighters.has(victim)) {
                float chest = places.y(victim) + 1.2f;
                particles.play("blow", places.x(victim), chest, places.z(victim));
                sounds.playAt(library.get("hit"), places.x(victim), chest, places.z(victim));
            }
        }
    }

    private static ParticleEffect trail(Color color) {
        return glow(color)
                .rate(140)
                .lifetime(0.2f, 0.45f)
                .speed(0.1f, 0.7f)
                .size(0.2f, 0.45f)
                .growth(1, 0.2f)
                .build();
    }

    private static ParticleEffect burst(Color color) {
        return glow(color)
                .burst(30)
                .lifetime(0.2f, 0.5f)
                .speed(2, 6)
                .drag(4)
                .size(0.06f, 0.14f)
                .stretch(0.05f)
                .build();
    }

    private static ParticleEffectBuilder glow(Color color) {
        return ParticleEffect.builder()
                .color(color)
                .brightness(4)
                .blend(ParticleLook.Blend.ADDITIVE)
                .alpha(1, 1, 0)
                .spread((float) Math.PI);
    }
}
