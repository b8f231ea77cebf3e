package dev.colonnade.samples.dungeon;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.event.Event;
import java.util.List;
import java.util.stream.Stream;

/** Treasure: the player's order to open a chest, the chest's lock, and the pack that its contents go to. */
final class Looting {
    @State
    record Pack(List<String> items) {}

    @State
    record Bolt(boolean locked) {}

    @Event("action:open")
    record Open(String chest) {}

    @Event("loot:found")
    record Found(String item) {}

    @Behavior
    static final class Lock {
        static final Bolt DEFAULTS = new Bolt(true);

        @Op
        boolean pick(BoltRef bolt, GameRandom random, double skill) {
            bolt.locked(bolt.locked() && !random.chance(skill));
            return !bolt.locked();
        }

        @Op
        List<String> empty(BoltView bolt, PackRef pack) {
            if (bolt.locked()) {
                return List.of();
            }
            List<String> contents = pack.items();
            pack.items(List.of());
            return contents;
        }
    }

    @Behavior
    static final class Looter {
        @OnEvent
        void open(OpenView order, PackRef pack, Entities entities, LockOps locks, FoundEmitter found) {
            long chest = entities.find(order.chest());
            if (locks.has(chest) && locks.pick(chest, 0.5)) {
                List<String> loot = locks.empty(chest);
                loot.forEach(found::emit);
                pack.items(Stream.concat(pack.items().stream(), loot.stream()).toList());
            }
        }
    }

    private Looting() {}
}
