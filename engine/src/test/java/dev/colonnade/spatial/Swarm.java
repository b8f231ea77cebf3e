package dev.colonnade.spatial;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.With;
import dev.colonnade.scene.PositionCommands;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;

/** A game whose state depends on every part of every answer, and on their order. */
final class Swarm {
    @EntityClass(tags = "bee")
    interface Bee extends SceneEntity {}

    @EntityClass
    interface Wasp extends SceneEntity {}

    /** How often each kind of question had an answer. */
    @Resource
    record Tally(long neighbours, long stings, long bumps) {}

    private Swarm() {}

    static void fill(Simulation simulation, int count) {
        GameRandom random = new GameRandom(6);
        for (int i = 0; i < count; i++) {
            Record position = Worlds.at(random.between(-60, 60), random.between(-1, 1), random.between(-60, 60));
            simulation.spawn(
                    i % 9 == 0 ? Wasp.class : Bee.class,
                    i % 50 == 0 ? Worlds.at(1, 0, 1) : position,
                    Rotation.aroundY(i));
        }
    }

    @EachEntity
    @With(Wasp.class)
    static void sting(
            PositionRef position,
            @Reads SpatialIndex index,
            Commands commands,
            PositionCommands positions,
            GameRandom random,
            TallyReduction tally) {
        try (Search search = index.search().tagged("bee")) {
            long victim = search.nearest(position, 0.5f);
            if (victim != Entities.NONE) {
                tally.addToStings(1);
                commands.despawn(victim);
                long young = commands.spawn(Bee.class);
                positions.x(young, random.between(-60, 60));
                positions.z(young, random.between(-60, 60));
            }
        }
    }

    @EachEntity
    static void jostle(long self, PositionRef position, @Reads SpatialIndex index, TallyReduction tally) {
        try (Search near = index.search().excluding(self).within(position, 1.5f)) {
            tally.addToNeighbours(near.size());
            for (int i = 0; i < Math.min(3, near.size()); i++) {
                try (Search theirs = index.search().nearest(3, near.x(i), near.y(i), near.z(i), 4)) {
                    position.x(position.x() + (position.x() - theirs.x(theirs.size() - 1)) * 0.02f * i);
                }
            }
        }
    }

    @EachEntity
    static void fly(long self, PositionRef position, @Reads Picker picker, GameRandom random, TallyReduction tally) {
        float dx = random.between(-1, 1);
        float dz = random.between(-1, 1);
        try (RayCast ahead = picker.cast().excluding(self)) {
            if (ahead.hits(position.x(), position.y(), position.z(), dx, 0, dz, 2)) {
                tally.addToBumps(1);
                dx = ahead.normalX() * ahead.distance();
                dz = ahead.normalZ();
            }
        }
        position.x(position.x() + dx * 0.2f);
        position.z(position.z() + dz * 0.2f);
    }
}
