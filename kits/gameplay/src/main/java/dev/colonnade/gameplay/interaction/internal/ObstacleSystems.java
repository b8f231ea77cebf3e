package dev.colonnade.gameplay.interaction.internal;

import dev.colonnade.collision.Intangible;
import dev.colonnade.collision.IntangibleCommands;
import dev.colonnade.collision.IntangibleLookup;
import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.actor.ExtentLookup;
import dev.colonnade.gameplay.actor.InertView;
import dev.colonnade.gameplay.entity.Obstacle;
import dev.colonnade.gameplay.interaction.Blocking;
import dev.colonnade.gameplay.interaction.BlockingView;
import dev.colonnade.gameplay.internal.space.Space;
import dev.colonnade.gameplay.internal.space.Volume;
import dev.colonnade.gameplay.vitals.Life;
import dev.colonnade.gameplay.vitals.LifeView;
import dev.colonnade.navigation.Navigation;
import dev.colonnade.physics.body.CharacterBodyLookup;
import dev.colonnade.scene.WorldTransforms;
import org.jspecify.annotations.Nullable;

/** Keeps physics and the navigation grid in step with the {@link Obstacle}s. */
interface ObstacleSystems {
    /** An agent is a point to the grid, so an obstacle is wider by this much. */
    float AGENT_RADIUS = 0.4f;

    /** How far past the obstacles a grid reaches that is laid for them. */
    float SURROUNDINGS = 64;

    @EachEntity
    @Changed({Blocking.class, Life.class})
    static void follow(
            long entity,
            BlockingView blocking,
            LifeView life,
            @Nullable InertView inert,
            IntangibleLookup intangible,
            OnGridLookup onGrid,
            IntangibleCommands intangibleCommands,
            OnGridCommands gridCommands) {
        boolean stands = inert == null && !life.dead();
        boolean solid = stands && blocking.solid();
        if (solid && intangible.has(entity)) {
            intangibleCommands.remove(entity);
        } else if (!solid && !intangible.has(entity)) {
            intangibleCommands.add(entity, new Intangible());
        }
        boolean blocks = stands && blocking.npcBlocker();
        if (blocks && !onGrid.has(entity)) {
            gridCommands.add(entity, new OnGrid());
        } else if (!blocks && onGrid.has(entity)) {
            gridCommands.remove(entity);
        }
    }

    @EachStep
    static void block(
            @With(OnGrid.class) Query obstacles,
            BlockedCellsRef blocked,
            ExtentLookup extents,
            CharacterBodyLookup characters,
            @Reads WorldTransforms transforms,
            @Writes Navigation navigation,
            @Writes Space space,
            @Writes Footprints footprints) {
        if (obstacles.isEmpty() && blocked.digest() == 0) {
            return;
        }
        footprints.clear();
        Volume box = space.other;
        for (int i = 0; i < obstacles.size(); i++) {
            if (box.set(obstacles.get(i), transforms, extents, characters)) {
                footprints.add(box.center.x, box.center.z, box.reach(0) + AGENT_RADIUS, box.reach(2) + AGENT_RADIUS);
            }
        }
        if (navigation.grid().columns() == 0) {
            footprints.layGrid(navigation, SURROUNDINGS);
        }
        footprints.stamp(navigation.grid(), blocked);
    }
}
