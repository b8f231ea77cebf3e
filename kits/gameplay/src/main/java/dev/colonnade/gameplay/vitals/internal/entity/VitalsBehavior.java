package dev.colonnade.gameplay.vitals.internal.entity;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.actor.InertView;
import dev.colonnade.gameplay.entity.Mortal;
import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.gameplay.vitals.HitMode;
import dev.colonnade.gameplay.vitals.HomeRef;
import dev.colonnade.gameplay.vitals.LifeView;
import dev.colonnade.gameplay.vitals.MortalityView;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.gameplay.vitals.VitalsRef;
import dev.colonnade.gameplay.vitals.VitalsView;
import dev.colonnade.scene.PositionView;
import dev.colonnade.scene.RotationView;
import dev.colonnade.scene.WorldOriginView;
import org.jspecify.annotations.Nullable;

/** The behavior of a {@link Mortal}. */
@Behavior
public final class VitalsBehavior {
    /** They are cut down to whatever maxima the entity is spawned with. */
    static final Vitals DEFAULTS =
            new Vitals(new Vitals.Gauge(Float.MAX_VALUE, 100, 0), new Vitals.Gauge(Float.MAX_VALUE, 100, 20));

    @OnCreate
    void begin(VitalsRef vitals, MortalityView mortality) {
        if (!(vitals.healthMax() > 0)) {
            throw new IllegalArgumentException("vitals.health.max must be above zero, not " + vitals.healthMax());
        }
        Amounts.notNegative("vitals.health.current", vitals.healthCurrent());
        Amounts.notNegative("vitals.health.regen", vitals.healthRegen());
        Amounts.notNegative("vitals.stamina.max", vitals.staminaMax());
        Amounts.notNegative("vitals.stamina.current", vitals.staminaCurrent());
        Amounts.notNegative("vitals.stamina.regen", vitals.staminaRegen());
        Amounts.notNegative("invulnerability", mortality.invulnerability());
        Amounts.notNegative("deathDelay", mortality.deathDelay());
        vitals.healthCurrent(Math.min(vitals.healthCurrent(), vitals.healthMax()));
        vitals.staminaCurrent(Math.min(vitals.staminaCurrent(), vitals.staminaMax()));
    }

    @OnCreate
    void settle(HomeRef home, PositionView at, RotationView turn, WorldOriginView origin, Self self) {
        boolean root = self.parent() == Entities.NONE;
        home.x(at.x() + (root ? origin.x() : 0));
        home.y(at.y() + (root ? origin.y() : 0));
        home.z(at.z() + (root ? origin.z() : 0));
        home.rotationX(turn.x());
        home.rotationY(turn.y());
        home.rotationZ(turn.z());
        home.rotationW(turn.w());
    }

    /** Whether damage of this mode would hurt it now. */
    @Op
    boolean canBeHurt(
            VitalsView vitals, LifeView life, MortalityView mortality, @Nullable InertView inert, HitMode mode) {
        return vitals.healthCurrent() > 0
                && inert == null
                && (mode == HitMode.DIRECT
                        || (life.invulnerableSeconds() <= 0
                                && mortality.hitModes().contains(mode)));
    }
}
