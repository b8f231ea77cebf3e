package dev.colonnade.gameplay.combat.internal;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.actor.ExtentLookup;
import dev.colonnade.gameplay.actor.InertLookup;
import dev.colonnade.gameplay.combat.FlightEditor;
import dev.colonnade.gameplay.combat.FlightLookup;
import dev.colonnade.gameplay.combat.LoadoutLookup;
import dev.colonnade.gameplay.combat.MissileBurstEmitter;
import dev.colonnade.gameplay.combat.MissileBurstEvents;
import dev.colonnade.gameplay.combat.internal.config.CombatConfig;
import dev.colonnade.gameplay.combat.internal.config.Move;
import dev.colonnade.gameplay.combat.internal.config.Projectile;
import dev.colonnade.gameplay.entity.Missile;
import dev.colonnade.gameplay.entity.Mortal;
import dev.colonnade.gameplay.internal.space.Heading;
import dev.colonnade.gameplay.internal.space.Space;
import dev.colonnade.gameplay.internal.space.Volume;
import dev.colonnade.gameplay.vitals.DamageEmitter;
import dev.colonnade.gameplay.vitals.HitMode;
import dev.colonnade.gameplay.vitals.VitalsLookup;
import dev.colonnade.gameplay.vitals.internal.entity.VitalsBehaviorOps;
import dev.colonnade.particle.Particles;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.RayProbe;
import dev.colonnade.physics.body.BodyLookup;
import dev.colonnade.physics.body.CharacterBodyLookup;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.body.MovementEditor;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.RotationEditor;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.spatial.Search;
import dev.colonnade.spatial.SpatialIndex;
import dev.colonnade.steering.AgentEditor;
import org.joml.Vector3f;

/** Flies missiles, and throws back what was hit. */
interface ImpactSystems {
    /** A character leaves the ground with this share of a knock's speed, since standing would stop it. */
    float LIFT = 0.4f;

    /** Each step's whole way is tested, so no speed carries a missile through anything. */
    @EachStep
    static void fly(
            @With(Missile.class) Query missiles,
            FlightEditor flights,
            PositionEditor positions,
            RotationEditor rotations,
            LoadoutLookup loadouts,
            VitalsLookup vitals,
            InertLookup inert,
            VitalsBehaviorOps living,
            ExtentLookup extents,
            CharacterBodyLookup characters,
            @Reads WorldTransforms transforms,
            @Reads SpatialIndex index,
            @Reads Physics physics,
            @Writes Space space,
            Commands commands,
            ImpactEmitter impact,
            Step step) {
        for (int i = 0; i < missiles.size(); i++) {
            long missile = missiles.get(i);
            long shooter = flights.shooter(missile);
            float seconds = Math.min(step.dt(), flights.secondsLeft(missile));
            float fall = flights.gravity(missile) * seconds;
            float radius = flights.radius(missile);
            Vector3f at = space.from.set(positions.x(missile), positions.y(missile), positions.z(missile));
            Vector3f way = space.direction
                    .set(flights.velocityX(missile), flights.velocityY(missile) - fall / 2, flights.velocityZ(missile))
                    .mul(seconds);
            float length = Volume.length(way.x, way.y, way.z);
            RayProbe ray = space.probe(physics, shooter, Entities.NONE).from(at.x, at.y, at.z);
            boolean hits = length > 0 && ray.cast(way.x, way.y, way.z, length);
            float share = hits ? ray.distance() / length : 1;
            long victim = hits ? ray.entity() : Entities.NONE;
            try (Search near = index.search().ofClass(Mortal.class)) {
                near.within(at.x + way.x / 2, at.y + way.y / 2, at.z + way.z / 2, length / 2 + radius + Space.LARGEST);
                for (int k = 0; k < near.size(); k++) {
                    long other = near.entity(k);
                    if (other == shooter
                            || !Teams.mayHurt(flights.team(missile), other, loadouts)
                            || !space.other.set(other, transforms, extents, characters)) {
                        continue;
                    }
                    float entry = space.other.entry(at, way, radius);
                    if (entry < share
                            && (characters.has(other)
                                    ? vitals.healthCurrent(other) > 0 && !inert.has(other)
                                    : living.canBeHurt(other, HitMode.RANGED))) {
                        hits = true;
                        share = entry;
                        victim = other;
                    }
                }
            }
            positions.x(missile, at.x + way.x * share);
            positions.y(missile, at.y + way.y * share);
            positions.z(missile, at.z + way.z * share);
            Heading.turn(missile, rotations, way.x, way.y, way.z);
            flights.velocityY(missile, flights.velocityY(missile) - fall);
            flights.secondsLeft(missile, flights.secondsLeft(missile) - seconds);
            if (hits) {
                impact.emit(missile, victim);
            } else if (flights.secondsLeft(missile) <= 0) {
                commands.despawn(missile);
            }
        }
    }

    @EachStep
    static void land(
            ImpactEvents impacts,
            FlightLookup flights,
            PositionLookup positions,
            LoadoutLookup loadouts,
            VitalsBehaviorOps living,
            @Reads CombatConfig moves,
            MissileBurstEmitter burst,
            @Writes Space space,
            Commands commands,
            DamageEmitter damage,
            KnockBackEmitter knock) {
        for (int i = 0; i < impacts.eventCount(); i++) {
            long missile = impacts.missile(i);
            long victim = impacts.victim(i);
            commands.despawn(missile);
            Move move = flights.has(missile) ? moves.find(flights.move(missile)) : null;
            Projectile shot = move == null ? null : move.projectile();
            if (move == null || shot == null) {
                continue;
            }
            if (!shot.impact().isEmpty()) {
                burst.emit(
                        flights.shooter(missile),
                        shot.impact(),
                        positions.x(missile),
                        positions.y(missile),
                        positions.z(missile));
            }
            if (living.has(victim)
                    && Teams.mayHurt(flights.team(missile), victim, loadouts)
                    && living.canBeHurt(victim, HitMode.RANGED)) {
                damage.emit(victim, move.damage(), HitMode.RANGED, flights.shooter(missile));
                Vector3f away = Heading.unit(space.to.set(flights.velocityX(missile), 0, flights.velocityZ(missile)));
                if (move.knockBack() > 0) {
                    knock.emit(victim, away.x * move.knockBack(), away.z * move.knockBack());
                }
            }
        }
    }

    @EachStep
    static void burst(MissileBurstEvents bursts, @Writes Particles particles) {
        for (int i = 0; i < bursts.eventCount(); i++) {
            particles.play(bursts.effect(i), bursts.x(i), bursts.y(i), bursts.z(i));
        }
    }

    @EachStep
    static void knockBack(
            KnockBackEvents knocks,
            MovementEditor movements,
            AgentEditor agents,
            BodyLookup bodies,
            CharacterBodyLookup characters) {
        for (int i = 0; i < knocks.eventCount(); i++) {
            long entity = knocks.entity(i);
            float x = knocks.x(i);
            float z = knocks.z(i);
            if (movements.has(entity)
                    && (characters.has(entity) || (bodies.has(entity) && bodies.motion(entity) == Motion.DYNAMIC))) {
                movements.velocity(entity, new Vector3(x, LIFT * Volume.length(x, 0, z), z));
            } else if (agents.has(entity)) {
                agents.velocityX(entity, x);
                agents.velocityZ(entity, z);
            }
        }
    }
}
