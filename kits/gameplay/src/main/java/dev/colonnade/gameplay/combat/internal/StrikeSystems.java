package dev.colonnade.gameplay.combat.internal;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.actor.ExtentLookup;
import dev.colonnade.gameplay.combat.EntityStrikeEvents;
import dev.colonnade.gameplay.combat.FightLookup;
import dev.colonnade.gameplay.combat.Flight;
import dev.colonnade.gameplay.combat.FlightCommands;
import dev.colonnade.gameplay.combat.LoadoutLookup;
import dev.colonnade.gameplay.combat.internal.config.CombatConfig;
import dev.colonnade.gameplay.combat.internal.config.Move;
import dev.colonnade.gameplay.combat.internal.config.Projectile;
import dev.colonnade.gameplay.combat.internal.entity.MissileLook;
import dev.colonnade.gameplay.combat.internal.entity.MissileLookCommands;
import dev.colonnade.gameplay.entity.Missile;
import dev.colonnade.gameplay.entity.Mortal;
import dev.colonnade.gameplay.internal.space.Heading;
import dev.colonnade.gameplay.internal.space.Space;
import dev.colonnade.gameplay.internal.space.Volume;
import dev.colonnade.gameplay.player.AimLookup;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.gameplay.vitals.DamageEmitter;
import dev.colonnade.gameplay.vitals.HitMode;
import dev.colonnade.gameplay.vitals.internal.entity.VitalsBehaviorOps;
import dev.colonnade.particle.ParticleEmitter;
import dev.colonnade.particle.ParticleEmitterCommands;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.body.CharacterBodyLookup;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionCommands;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.ScaleCommands;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.spatial.Search;
import dev.colonnade.spatial.SpatialIndex;
import org.joml.Vector3f;

/** What happens when a wind-up is over: a blow falls, or a projectile leaves. */
interface StrikeSystems {
    @EachStep
    static void swing(
            EntityStrikeEvents strikes,
            FightLookup fights,
            LoadoutLookup loadouts,
            AimLookup aims,
            VitalsBehaviorOps living,
            ExtentLookup extents,
            CharacterBodyLookup characters,
            @Reads CombatConfig moves,
            @Reads WorldTransforms transforms,
            @Reads SpatialIndex index,
            @Reads Physics physics,
            @Writes Space space,
            DamageEmitter damage,
            KnockBackEmitter knock) {
        for (int i = 0; i < strikes.eventCount(); i++) {
            long fighter = strikes.entity(i);
            Move move = fights.has(fighter) ? moves.find(fights.lastMove(fighter)) : null;
            if (move == null
                    || move.projectile() != null
                    || !space.actor.set(fighter, transforms, extents, characters)) {
                continue;
            }
            Vector3f at = space.actor.center;
            aim(
                    fighter,
                    at,
                    space.other.set(fights.target(fighter), transforms, extents, characters),
                    aims,
                    transforms,
                    space);
            float cosine = (float) StrictMath.cos(Math.min(move.arc(), Move.FULL_CIRCLE) / 2);
            try (Search near = index.search().ofClass(Mortal.class).excluding(fighter)) {
                near.within(at.x, at.y, at.z, move.range() + Space.LARGEST);
                for (int k = 0; k < near.size(); k++) {
                    long victim = near.entity(k);
                    if (Teams.mayHurt(loadouts.team(fighter), victim, loadouts)
                            && space.other.set(victim, transforms, extents, characters)
                            && space.actor.reachTo(space.other) <= move.range()
                            && isInArc(move.range(), cosine, space)
                            && living.canBeHurt(victim, HitMode.MELEE)
                            && space.sees(fighter, victim, physics)) {
                        damage.emit(victim, move.damage(), HitMode.MELEE, fighter);
                        Vector3f away =
                                Heading.unit(space.to.set(space.other.center.x - at.x, 0, space.other.center.z - at.z));
                        if (move.knockBack() > 0) {
                            knock.emit(victim, away.x * move.knockBack(), away.z * move.knockBack());
                        }
                    }
                }
            }
        }
    }

    @EachStep
    static void shoot(
            EntityStrikeEvents strikes,
            FightLookup fights,
            LoadoutLookup loadouts,
            AimLookup aims,
            ExtentLookup extents,
            CharacterBodyLookup characters,
            @Reads CombatConfig moves,
            @Reads WorldTransforms transforms,
            @Writes Space space,
            Commands commands,
            FlightCommands flights,
            MissileLookCommands looks,
            PositionCommands positions,
            ScaleCommands scales,
            ParticleEmitterCommands trails) {
        for (int i = 0; i < strikes.eventCount(); i++) {
            long fighter = strikes.entity(i);
            Move move = fights.has(fighter) ? moves.find(fights.lastMove(fighter)) : null;
            Projectile shot = move == null ? null : move.projectile();
            if (move == null || shot == null || !space.actor.set(fighter, transforms, extents, characters)) {
                continue;
            }
            // It starts inside the shooter, who may be leaning on a wall.
            Vector3f at = space.actor.eye(space.from);
            if (!aims.has(fighter) || aims.mode(fighter) != CameraMode.FIRST_PERSON) {
                at.y = (at.y + space.actor.center.y) / 2;
            }
            boolean targeted = space.other.set(fights.target(fighter), transforms, extents, characters);
            Vector3f velocity =
                    aim(fighter, at, targeted, aims, transforms, space).mul(shot.speed());
            if (targeted) {
                velocity.y += shot.gravity() * Volume.distance(at, space.other.center) / shot.speed() / 2;
            }
            long missile = commands.spawn(Missile.class);
            positions.set(missile, new Position(at.x, at.y, at.z));
            scales.set(missile, new Scale(shot.size(), shot.size(), shot.size()));
            looks.set(
                    missile,
                    new MissileLook(
                            shot.mesh(),
                            shot.color().r(),
                            shot.color().g(),
                            shot.color().b()));
            flights.set(
                    missile,
                    new Flight(
                            move.id().value(),
                            fighter,
                            loadouts.team(fighter),
                            new Vector3(velocity.x, velocity.y, velocity.z),
                            shot.gravity(),
                            shot.size() / 2,
                            move.range() / shot.speed()));
            if (!shot.trail().isEmpty()) {
                trails.add(missile, ParticleEmitter.of(shot.trail()));
            }
        }
    }

    /** Stores the attack's direction in the space: to its {@code other} box if there is a target, or else along the aim or the facing. */
    private static Vector3f aim(
            long fighter, Vector3f from, boolean targeted, AimLookup aims, WorldTransforms transforms, Space space) {
        if (targeted) {
            return Heading.unit(space.other.center.sub(from, space.direction));
        }
        return Heading.aim(fighter, aims, space.direction)
                ? space.direction
                : Heading.facing(fighter, transforms, space.matrix, space.direction);
    }

    /** The second test is for a thrust, whose arc may hold neither the nearest point nor any other that is easy to name. */
    private static boolean isInArc(float range, float cosine, Space space) {
        Vector3f at = space.actor.center;
        return Heading.isWithin(space.direction, cosine, at, space.other.nearest(at, space.to))
                || space.other.entry(at, space.direction.mul(range, space.to), 0) <= 1;
    }
}
