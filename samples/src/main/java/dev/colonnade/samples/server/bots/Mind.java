package dev.colonnade.samples.server.bots;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.combat.Fight;
import dev.colonnade.gameplay.dialogue.Conversation;
import dev.colonnade.gameplay.dialogue.DialogueEvents;
import dev.colonnade.gameplay.entity.Npc;
import dev.colonnade.gameplay.entity.Pickup;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.ItemEvents;
import dev.colonnade.gameplay.player.Aim;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.quest.Quests;
import dev.colonnade.gameplay.vitals.Life;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.samples.arena.cast.Foes;
import dev.colonnade.samples.server.realm.Realm;
import dev.colonnade.samples.server.realm.Steer;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import java.util.Comparator;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/**
 * Plays from what a client sees, and only through intents: it takes the keeper's quest, wears an amulet, fights and reports, and now and
 * then visits the vault.
 */
final class Mind {
    private static final Steer REST = Steer.of(0, 0, 0, 0);
    private static final int COURTYARD_STEPS = 1200;
    private static final int VAULT_STEPS = 240;

    /** It asks for something, or taps a button, once in so many steps, which gives the answer time to come. */
    private static final int PAUSE_STEPS = 6;

    private static final float STRIKING_METRES = 1.8f;

    private final NetClient client;
    private final Legs legs = new Legs();
    private boolean isHasty;
    private boolean isInVault;
    private int steps;

    /** One that is hasty goes to the vault first. */
    Mind(NetClient client, boolean isHasty) {
        this.client = client;
        this.isHasty = isHasty;
    }

    void enter(String zone) {
        isInVault = zone.equals(Realm.VAULT);
        isHasty &= !isInVault;
        steps = 0;
    }

    /** Gives the client the intents of its next step. */
    void think(Simulation world) {
        steps++;
        long me = client.avatar();
        Conversation talk = world.get(me, Conversation.class);
        if (talk.phase() == Conversation.Phase.NONE) {
            dress(world, me);
            client.steer(isInVault ? inVault(world, me) : inCourtyard(world, me));
        } else if (talk.phase() == Conversation.Phase.SPEAKING && isReady()) {
            int choice = talk.offered() == 0 ? DialogueEvents.CONTINUE : Long.numberOfTrailingZeros(talk.offered());
            var _ = client.send(
                    new DialogueEvents.AnswerRequest(world.get(me, Player.class).index(), talk.turn(), choice));
        }
    }

    private void dress(Simulation world, long me) {
        Inventory bag = world.get(me, Inventory.class);
        if (isReady() && bag.gear().isEmpty() && bag.slotOf("amulet") >= 0) {
            var _ = client.send(new ItemEvents.ItemRequest(
                    world.get(me, Player.class).index(), ItemEvents.Wish.EQUIP, bag.slotOf("amulet"), "amulet", 0, ""));
        }
    }

    private Steer inCourtyard(Simulation world, long me) {
        Quests quests = world.service(Quests.class);
        QuestStatus watch = quests.status("watch", me);
        if (isHasty || steps > COURTYARD_STEPS) {
            return goTo(world, me, new Position(0, 0, -21));
        } else if (watch == QuestStatus.UNSTARTED || (watch == QuestStatus.ACTIVE && quests.stage("watch", me) == 2)) {
            long keeper = nearest(world, me, Npc.class, _ -> true);
            boolean isAtHand = world.get(me, Focus.class).object() == keeper;
            return isAtHand ? Steer.of(0, 0, 0, tap(Controls.INTERACT)) : goTo(world, me, keeper);
        } else if (world.get(me, Inventory.class).stamp() == 0) {
            return goTo(world, me, nearest(world, me, Pickup.class, _ -> true));
        }
        // The others are across the pool.
        return fight(world, me, guard -> world.get(guard, Position.class).x() > 0);
    }

    private Steer inVault(Simulation world, long me) {
        // The others are across the lava.
        return steps > VAULT_STEPS
                ? goTo(world, me, new Position(0, 0, 14))
                : fight(world, me, guard -> world.get(guard, Position.class).z() > -6);
    }

    private Steer fight(Simulation world, long me, LongPredicate isReachable) {
        long foe = nearest(
                world,
                me,
                Foes.Guard.class,
                guard -> !world.get(guard, Life.class).dead() && isReachable.test(guard));
        if (foe == Entities.NONE || between(world, me, foe) > STRIKING_METRES) {
            return goTo(world, me, foe);
        }
        return world.get(me, Fight.class).target() == foe
                ? Steer.of(0, 0, 0, tap(Controls.ATTACK))
                : Steer.of(0, 0, 0, tap(Controls.CYCLE_TARGET));
    }

    private Steer goTo(Simulation world, long me, long other) {
        return other == Entities.NONE ? REST : goTo(world, me, world.get(other, Position.class));
    }

    private Steer goTo(Simulation world, long me, Position place) {
        Position at = world.get(me, Position.class);
        float yaw = world.get(me, Aim.class).yaw();
        return isInVault ? legs.runTo(at, yaw, place.x(), place.z()) : legs.follow(at, yaw, place.x(), place.z());
    }

    private boolean isReady() {
        return steps % PAUSE_STEPS == 0;
    }

    private int tap(String button) {
        return isReady() ? Steer.bit(button) : 0;
    }

    private static long nearest(Simulation world, long me, Class<?> type, LongPredicate suits) {
        return LongStream.of(world.query(Filter.with(type)).toArray())
                .filter(entity -> world.classOf(entity) == type && suits.test(entity))
                .boxed()
                .min(Comparator.comparingDouble(entity -> between(world, me, entity)))
                .orElse(Entities.NONE);
    }

    private static double between(Simulation world, long one, long other) {
        return Legs.between(world.get(one, Position.class), world.get(other, Position.class));
    }
}
