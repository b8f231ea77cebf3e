package dev.colonnade.particle.effect;

import dev.colonnade.area.Area;
import dev.colonnade.mesh.Color;
import dev.colonnade.particle.effect.ParticleLook.Blend;
import dev.colonnade.particle.effect.ParticleLook.Shape;

/** The effects that every scene knows, by their names in lower case. */
public enum ParticlePreset {
    /** A camp fire about a metre high, with embers. */
    FIRE,
    /** A column about four metres high. */
    SMOKE,
    /** A steady spray, as from a grinder. */
    SPARKS,
    /** One low puff, as from a landing. */
    DUST,
    /** One ball of fire about four metres wide, with a flash, sparks and smoke. */
    EXPLOSION;

    private static final float EVERY_WAY = (float) Math.PI;

    public ParticleEffect effect() {
        ParticleEffectBuilder builder = switch (this) {
            case FIRE -> flames().plus(embers().build());
            case SMOKE -> smoke();
            case SPARKS -> sparks();
            case DUST -> dust();
            case EXPLOSION -> explosion();
        };
        return builder.build();
    }

    private static ParticleEffectBuilder flames() {
        return ParticleEffect.builder()
                .rate(70)
                .lifetime(0.5f, 0.95f)
                .area(Area.circle(0.2f))
                .speed(0.2f, 0.6f)
                .spread(0.3f)
                .gravity(0, 3, 0)
                .drag(0.6f)
                .spin(2)
                .size(0.4f, 0.62f)
                .growth(0.7f, 1, 0.7f, 0.25f)
                .shape(Shape.PUFF)
                .blend(Blend.ADDITIVE)
                .color(new Color(1, 0.42f, 0.08f), new Color(1, 0.22f, 0.02f), new Color(0.7f, 0.05f, 0.004f))
                .brightness(1.1f)
                .alpha(0, 0.9f, 0.7f, 0.45f, 0);
    }

    private static ParticleEffectBuilder embers() {
        return sparks().rate(7)
                .lifetime(0.8f, 1.8f)
                .area(Area.circle(0.2f))
                .speed(0.6f, 1.6f)
                .gravity(0, 0.6f, 0)
                .size(0.02f, 0.035f);
    }

    private static ParticleEffectBuilder smoke() {
        return ParticleEffect.builder()
                .rate(14)
                .lifetime(3, 4.5f)
                .area(Area.circle(0.15f))
                .speed(0.7f, 1.1f)
                .spread(0.25f)
                .gravity(0.06f, 0.3f, 0)
                .drag(0.35f)
                .spin(0.5f)
                .size(0.5f, 0.8f)
                .growth(0.7f, 1.9f, 2.9f)
                .shape(Shape.PUFF)
                .color(new Color(0.06f, 0.06f, 0.06f), new Color(0.24f, 0.24f, 0.25f))
                .alpha(0, 0.55f, 0.42f, 0.28f, 0.13f, 0);
    }

    private static ParticleEffectBuilder sparks() {
        return ParticleEffect.builder()
                .rate(120)
                .lifetime(0.4f, 1)
                .speed(2.5f, 5.5f)
                .spread(0.6f)
                .gravity(0, -9.81f, 0)
                .drag(0.6f)
                .size(0.025f, 0.045f)
                .stretch(0.04f)
                .blend(Blend.ADDITIVE)
                .color(new Color(1, 0.7f, 0.3f), new Color(1, 0.3f, 0.04f), new Color(0.6f, 0.06f, 0))
                .brightness(8)
                .alpha(1, 1, 0);
    }

    private static ParticleEffectBuilder dust() {
        return ParticleEffect.builder()
                .burst(28)
                .lifetime(0.9f, 1.7f)
                .area(Area.circle(0.25f))
                .speed(0.8f, 2.6f)
                .spread(1.5f)
                .gravity(0, -0.4f, 0)
                .drag(3)
                .spin(0.8f)
                .size(0.4f, 0.7f)
                .growth(0.5f, 1.5f, 1.9f)
                .shape(Shape.PUFF)
                .color(new Color(0.42f, 0.33f, 0.22f))
                .alpha(0.5f, 0.3f, 0.12f, 0);
    }

    private static ParticleEffectBuilder explosion() {
        ParticleEffectBuilder flash = ParticleEffect.builder()
                .burst(1)
                .lifetime(0.16f, 0.16f)
                .speed(0, 0)
                .size(5, 5)
                .blend(Blend.ADDITIVE)
                .color(new Color(1, 0.7f, 0.35f))
                .brightness(6)
                .alpha(1, 0.3f, 0);
        ParticleEffectBuilder shrapnel =
                sparks().rate(0).burst(90).spread(EVERY_WAY).speed(5, 15).drag(1.6f);
        ParticleEffectBuilder cloud = smoke().rate(0)
                .burst(36)
                .lifetime(1.4f, 2.8f)
                .spread(EVERY_WAY)
                .speed(2, 6)
                .drag(3.2f)
                .gravity(0, 1.8f, 0)
                .size(0.9f, 1.3f)
                .color(new Color(0.02f, 0.018f, 0.016f), new Color(0.12f, 0.12f, 0.12f));
        return flames().rate(0)
                .burst(60)
                .lifetime(0.4f, 0.85f)
                .area(Area.sphere(0.3f))
                .spread(EVERY_WAY)
                .speed(2, 8)
                .drag(5)
                .size(1, 1.7f)
                .growth(0.5f, 1.1f, 1.2f, 1)
                .alpha(1, 0.8f, 0.35f, 0)
                .plus(flash.build())
                .plus(shrapnel.build())
                .plus(cloud.build());
    }
}
