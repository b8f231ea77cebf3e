package dev.colonnade.gameplay.quest.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.condition.internal.Conditions;
import dev.colonnade.gameplay.interaction.Occupants;
import dev.colonnade.gameplay.interaction.OccupantsLookup;
import dev.colonnade.gameplay.internal.Decoded;
import dev.colonnade.gameplay.internal.check.Placements;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.internal.story.Listeners;
import dev.colonnade.gameplay.internal.story.PlayerRoster;
import dev.colonnade.gameplay.item.Inventories;
import dev.colonnade.gameplay.quest.GoalKind;
import dev.colonnade.gameplay.quest.internal.config.Quest;
import dev.colonnade.gameplay.quest.internal.config.QuestGoal;
import dev.colonnade.gameplay.story.internal.VariableStore;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.spawn.GroupMemberLookup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Counts and measures goals, for quests and objectives alike. An {@code owner} is a player, or {@link Entities#NONE} for them all. */
final class GoalMeter {
    private final Simulation entities;
    private final Placements placed;
    private final VariableStore variables;
    private final PlayerRoster roster;
    private final Conditions facts;
    private final Inventories inventories;
    private final GroupMemberLookup members;
    private final OccupantsLookup occupants;
    private final Decoded<List<Occupants.Occupant>> crowds;
    private final SameKind kinship;
    private final LostTargets casualties;

    /** The defeat goals for which those who have fallen otherwise make up what can no longer be done. */
    private final Set<QuestGoal> lenient = Collections.newSetFromMap(new IdentityHashMap<>());
    /** Those among them that have {@code sameKind}. */
    private final IdentityHashMap<QuestGoal, LostKin> kin = new IdentityHashMap<>();

    private final List<LostKin> kinds = new ArrayList<>();

    /** Who each goal counts in its zone. Telling an entity's kind makes garbage. */
    private final IdentityHashMap<QuestGoal, Decoded<List<Occupants.Occupant>>> herds = new IdentityHashMap<>();

    GoalMeter(Simulation simulation, Placements placed) {
        entities = simulation;
        this.placed = placed;
        variables = simulation.service(VariableStore.class);
        roster = simulation.service(PlayerRoster.class);
        facts = simulation.service(Conditions.class);
        inventories = simulation.service(Inventories.class);
        members = simulation.access(GroupMemberLookup.class);
        occupants = simulation.access(OccupantsLookup.class);
        crowds = new Decoded<>(simulation, occupants::inside);
        kinship = new SameKind(simulation, placed);
        casualties = new LostTargets(simulation, placed);
    }

    /**
     * Keeps a quest from waiting for targets that are gone. One that asks for a target twice means to bring it back.
     */
    void allowForCasualties(Quest quest) {
        Set<String> targets = new HashSet<>();
        quest.stages().stream()
                .flatMap(stage -> stage.goals().stream())
                .filter(goal -> goal.kind() == GoalKind.DEFEAT)
                .forEachOrdered(goal -> {
                    String target = GoalKeys.nameOf(goal.group() == null ? goal.model() : goal.group());
                    if (targets.add(goal.sameKind() + target)) {
                        lenient.add(goal);
                        if (goal.sameKind()) {
                            kinship.learn(target);
                            kinds.add(new LostKin(entities, placed, kinship, casualties, target));
                            kin.put(goal, kinds.getLast());
                        }
                    }
                });
    }

    void beforeStep() {
        for (int i = 0; i < kinds.size(); i++) {
            kinds.get(i).beforeStep();
        }
    }

    /** Adds a listener for the events that may change a goal's count. */
    <T> void listen(QuestGoal goal, Listeners<T> listeners, T listener) {
        String model = goal.sameKind() ? "" : GoalKeys.nameOf(goal.model());
        if (goal.sameKind()) {
            kinship.learn(GoalKeys.nameOf(goal.model()));
        }
        switch (goal.kind()) {
            case TALK -> listeners.add(KitEvent.TALK.event(), model, listener);
            case DEFEAT -> listeners.add(KitEvent.DEATH.event(), model, listener);
            case REACH -> listeners.add(KitEvent.AREA_ENTER.event(), GoalKeys.nameOf(goal.area()), listener);
            case COLLECT -> {
                listeners.add(KitEvent.ITEM_ADDED.event(), GoalKeys.nameOf(goal.item()), listener);
                listeners.add(KitEvent.ITEM_REMOVED.event(), GoalKeys.nameOf(goal.item()), listener);
                listeners.addReader(goal.condition(), listener);
            }
            case VALUE -> listeners.addReader(goal.condition(), listener);
            case HERD -> {}
        }
    }

    /** Whether an event that a goal listens for adds one to an owner's count. */
    boolean counts(QuestGoal goal, long owner, long actor, long object) {
        boolean byPlayer = variables.isPlayer(actor);
        boolean byOwner = byPlayer && (owner == Entities.NONE || owner == actor);
        boolean fits = switch (goal.kind()) {
            case TALK -> byOwner && (!goal.sameKind() || isTarget(goal, object));
            case DEFEAT ->
                (byOwner || !byPlayer) && ((goal.group() == null && !goal.sameKind()) || isTarget(goal, object));
            case REACH -> byOwner;
            case COLLECT, HERD, VALUE -> false;
        };
        return fits && holds(goal.condition(), byOwner ? actor : owner, object);
    }

    /** What a goal's count is as its stage begins. */
    int atStart(QuestGoal goal, long owner) {
        long zone = entities.find(GoalKeys.nameOf(goal.area()));
        boolean isThere = goal.kind() == GoalKind.REACH
                && occupants.has(zone)
                && crowdIn(zone).stream().anyMatch(one -> counts(goal, owner, one.entity(), zone));
        return isThere ? 1 : 0;
    }

    /** What a goal's count is now, given what it was. It makes no garbage while nothing changes. */
    int measure(QuestGoal goal, long owner, int before) {
        if (!goal.kind().isMeasured()) {
            return lenient.contains(goal) ? Math.max(before, madeUp(goal, owner)) : before;
        } else if (!holds(goal.condition(), owner, Entities.NONE)) {
            return 0;
        }
        long have = switch (goal.kind()) {
            case COLLECT -> carried(GoalKeys.nameOf(goal.item()), owner);
            case HERD -> herded(goal);
            default -> 1;
        };
        return (int) Math.min(have, goal.count());
    }

    /** Whether a condition passes for an owner, or for any player if that is the world. */
    boolean holds(Condition condition, long owner, long self) {
        if (owner != Entities.NONE || roster.current().isEmpty()) {
            return facts.holds(condition, owner, self);
        }
        PlayerRoster players = roster.current();
        for (int i = 0; i < players.size(); i++) {
            if (facts.holds(condition, players.get(i), self)) {
                return true;
            }
        }
        return false;
    }

    /** What the fallen count for, while the goal's condition passes. */
    private int madeUp(QuestGoal goal, long owner) {
        LostKin kind = kin.get(goal);
        int fallen = kind == null ? casualties.shortfall(goal) : Math.min(goal.count(), kind.fallenIfAll());
        return fallen > 0 && holds(goal.condition(), owner, Entities.NONE) ? fallen : 0;
    }

    private long carried(String item, long owner) {
        if (owner != Entities.NONE) {
            return inventories.count(owner, item);
        }
        long sum = 0;
        PlayerRoster players = roster.current();
        for (int i = 0; i < players.size(); i++) {
            sum += inventories.count(players.get(i), item);
        }
        return sum;
    }

    private int herded(QuestGoal goal) {
        long zone = entities.find(GoalKeys.nameOf(goal.area()));
        if (!occupants.has(zone)) {
            return 0;
        }
        Decoded<List<Occupants.Occupant>> herd = herds.get(goal);
        if (herd == null) {
            herd = new Decoded<>(
                    entities,
                    pen -> crowdIn(pen).stream()
                            .filter(one -> isTarget(goal, one.entity()))
                            .toList());
            herds.put(goal, herd);
        }
        return herd.of(zone, digestOfLiving(zone)).size();
    }

    /** One that is despawned stays an occupant until the next step. */
    private long digestOfLiving(long zone) {
        List<Occupants.Occupant> inside = crowdIn(zone);
        long digest = 0;
        for (int i = 0; i < inside.size(); i++) {
            long entity = inside.get(i).entity();
            digest = digest * 1_000_003 + (entities.isAlive(entity) ? entities.serial(entity) : 0);
        }
        return digest;
    }

    private List<Occupants.Occupant> crowdIn(long zone) {
        return crowds.of(zone, occupants.digest(zone));
    }

    private boolean isTarget(QuestGoal goal, long entity) {
        if (goal.group() != null) {
            long group = entities.find(goal.group().value());
            return group != Entities.NONE && members.has(entity) && members.group(entity) == group;
        }
        String id = GoalKeys.nameOf(goal.model());
        return entity == entities.find(id) || (goal.sameKind() && kinship.isLike(entity, id));
    }
}
