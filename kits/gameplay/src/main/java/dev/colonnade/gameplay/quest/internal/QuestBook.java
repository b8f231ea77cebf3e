package dev.colonnade.gameplay.quest.internal;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.LiveService;
import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.condition.internal.FactSource;
import dev.colonnade.gameplay.internal.Decoded;
import dev.colonnade.gameplay.internal.check.Placements;
import dev.colonnade.gameplay.internal.config.GameLevels;
import dev.colonnade.gameplay.internal.story.Listeners;
import dev.colonnade.gameplay.internal.story.PlayerRoster;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.quest.Quests;
import dev.colonnade.gameplay.quest.internal.config.LevelObjectives;
import dev.colonnade.gameplay.quest.internal.config.Objective;
import dev.colonnade.gameplay.quest.internal.config.Quest;
import dev.colonnade.gameplay.quest.internal.config.QuestConfig;
import dev.colonnade.gameplay.quest.internal.config.QuestGoal;
import dev.colonnade.gameplay.quest.internal.config.QuestStage;
import dev.colonnade.gameplay.quest.internal.entity.PlayerQuests;
import dev.colonnade.gameplay.quest.internal.entity.PlayerQuestsLookup;
import dev.colonnade.gameplay.quest.internal.entity.QuestState;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.story.Story;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.story.internal.VariableStore;
import dev.colonnade.level.config.Located;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.spawn.GroupMember;
import dev.colonnade.spawn.GroupProgress;
import dev.colonnade.spawn.SpawnGroup;
import dev.colonnade.yaml.Spelling;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A simulation's quests and objectives: their definitions, indexed, and their states. */
@SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
public final class QuestBook implements SimulationService, LiveService, FactSource {
    private static final Map<QuestStatus, String> STATUSES =
            Stream.of(QuestStatus.values()).collect(Collectors.toUnmodifiableMap(status -> status, Spelling::of));

    /** A goal of a stage that listens for events, or with neither a quest's {@code failIf}. It is equal only to itself. */
    static final class Watch {
        final Quest quest;
        final int stage;
        final @Nullable QuestGoal goal;

        Watch(Quest quest, int stage, @Nullable QuestGoal goal) {
            this.quest = quest;
            this.stage = stage;
            this.goal = goal;
        }
    }

    final QuestConfig plan;
    final Listeners<Watch> watches = new Listeners<>();
    /** Of indices into the level's objectives. */
    final Listeners<Integer> objectiveWatches = new Listeners<>();

    /** The same, for what their {@code failIf} reads. */
    final Listeners<Integer> objectiveFailures = new Listeners<>();

    GoalMeter meter;
    VariableStore variables;
    PlayerRoster roster;
    LevelObjectives level;

    private final Map<String, Quest> byName = new LinkedHashMap<>();
    private final IdentityHashMap<QuestGoal, String> keys = new IdentityHashMap<>();
    final Placements placed;

    private WorldQuestsView world;
    private PlayerQuestsLookup own;
    private ObjectiveStatesView board;
    private Decoded<Map<String, QuestState>> states;
    private Decoded<Map<String, ObjectiveStates.Tally>> tallies;

    private QuestBook(QuestConfig plan, GameLevels levels) {
        this.plan = plan;

        placed = new Placements(levels.levels());
        plan.quests().forEach(quest -> byName.put(quest.name(), quest));
    }

    /** A copy of a builder that has items and a {@link Story}, whose simulations have quests and objectives. */
    public static SimulationBuilder addTo(
            SimulationBuilder game, QuestConfig plan, GameLevels levels, ItemCatalog items) {
        SimulationBuilder builder = game.copy()
                .components(PlayerQuests.class, GroupMember.class, SpawnGroup.class, GroupProgress.class)
                .resource(WorldQuests.class)
                .resource(ObjectiveStates.class)
                .ownService(QuestBook.class, () -> new QuestBook(plan, levels))
                .ownService(Quests.class, () -> new QuestJournal(items));
        builder = plan.quests().isEmpty() ? builder : builder.systems(QuestSystems.class);
        return plan.objectives().isEmpty() ? builder : builder.systems(ObjectiveSystems.class);
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        variables = simulation.service(VariableStore.class);
        roster = simulation.service(PlayerRoster.class);
        meter = new GoalMeter(simulation, placed);
        world = simulation.resourceView(WorldQuestsView.class);
        own = simulation.access(PlayerQuestsLookup.class);
        board = simulation.resourceView(ObjectiveStatesView.class);
        states = new Decoded<>(simulation, owner -> owner == Entities.NONE ? world.states() : own.states(owner));
        tallies = new Decoded<>(simulation, _ -> board.tallies());
        level = plan.objectives().stream()
                .filter(each -> each.level().value().equals(simulation.name()))
                .findFirst()
                .orElse(new LevelObjectives(Located.of(simulation.name()), List.of(), Script.NONE, Script.NONE));
        plan.quests().forEach(this::index);
        for (int i = 0; i < level.objectives().size(); i++) {
            meter.listen(level.objectives().get(i).goal(), objectiveWatches, i);
            Condition failIf = level.objectives().get(i).failIf();
            if (failIf != null) {
                objectiveFailures.addReader(failIf, i);
            }
        }
    }

    @Override
    public void beforeStep() {
        meter.beforeStep();
    }

    /** See {@link Quests#revision}. */
    long revision(long player) {
        return digestOf(Entities.NONE) * 961 + digestOf(playerOf(player)) * 31 + board.digest();
    }

    @Override
    public boolean passes(Comparison comparison, long actor, long self) {
        QuestState state = state(named(comparison.fact().name()), actor);
        return comparison.fact().kind() == Fact.Kind.QUEST
                ? comparison.passes(state.stage())
                : comparison.passes(requireNonNull(STATUSES.get(state.status())));
    }

    Quest named(String id) {
        Quest quest = byName.get(id);
        if (quest == null) {
            throw new IllegalArgumentException("Unknown quest '" + id + "'. " + Spelling.advice(id, byName.keySet()));
        }
        return quest;
    }

    /** Who keeps a quest's state. The world stands in for a player while there is none. */
    long ownerOf(Quest quest, long actor) {
        return quest.scope() == StoryScope.WORLD ? Entities.NONE : playerOf(actor);
    }

    QuestState state(Quest quest, long actor) {
        return statesOf(ownerOf(quest, actor)).getOrDefault(quest.name(), QuestState.UNSTARTED);
    }

    Map<String, QuestState> statesOf(long owner) {
        return states.of(owner, digestOf(owner));
    }

    long digestOf(long owner) {
        return owner == Entities.NONE ? world.digest() : own.digest(owner);
    }

    ObjectiveStates.Tally tally(Objective objective) {
        return tallies.of(Entities.NONE, board.digest()).getOrDefault(objective.name(), ObjectiveStates.Tally.NOTHING);
    }

    String keyOf(QuestGoal goal) {
        return requireNonNull(keys.get(goal));
    }

    private long playerOf(long actor) {
        long player = variables.playerOf(actor);
        return own.has(player) ? player : Entities.NONE;
    }

    private void index(Quest quest) {
        meter.allowForCasualties(quest);
        if (quest.failIf() != null) {
            watches.addReader(quest.failIf(), new Watch(quest, 0, null));
        }
        for (QuestStage stage : quest.stages()) {
            Set<String> seen = new HashSet<>();
            for (QuestGoal goal : stage.goals()) {
                keys.put(goal, GoalKeys.of(goal));
                // Goals that ask for the same share one count.
                if (seen.add(GoalKeys.of(goal))) {
                    meter.listen(goal, watches, new Watch(quest, stage.n(), goal));
                }
            }
        }
    }

    /** The stage that the value of a {@code setStage} means. */
    static int stageOf(float value) {
        return Float.isNaN(value) ? 1 : (int) value;
    }
}
