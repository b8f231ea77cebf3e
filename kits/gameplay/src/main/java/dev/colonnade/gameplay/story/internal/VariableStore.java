package dev.colonnade.gameplay.story.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.LiveService;
import dev.colonnade.gameplay.actor.InertLookup;
import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.condition.internal.FactSource;
import dev.colonnade.gameplay.internal.Decoded;
import dev.colonnade.gameplay.internal.check.Placements;
import dev.colonnade.gameplay.internal.story.PlayerRoster;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.story.VariableValue;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
import dev.colonnade.gameplay.story.internal.config.Variable;
import dev.colonnade.gameplay.story.internal.entity.PlayerStoryLookup;
import dev.colonnade.gameplay.story.internal.entity.StoryMemory;
import dev.colonnade.gameplay.vitals.VitalsLookup;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.yaml.Spelling;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Reads the memories of the world and the players, and answers for variables and objects. */
@SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
public final class VariableStore implements SimulationService, LiveService, FactSource {
    private final Map<String, Variable> declared = new LinkedHashMap<>();

    private final Placements placed;
    private Set<String> elsewhere;
    private Simulation entities;
    private PlayerRoster players;
    private WorldStoryView world;
    private PlayerStoryLookup own;
    private InertLookup inert;
    private VitalsLookup vitals;
    private Decoded<StoryMemory> memories;

    VariableStore(StoryConfig plan, Placements placed) {
        this.placed = placed;
        plan.variables().forEach(variable -> declared.put(variable.name().value(), variable));
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        entities = simulation;
        elsewhere = placed.idsOutside(simulation.name());
        players = simulation.service(PlayerRoster.class);
        world = simulation.resourceView(WorldStoryView.class);
        own = simulation.access(PlayerStoryLookup.class);
        inert = simulation.access(InertLookup.class);
        vitals = simulation.access(VitalsLookup.class);
        memories = new Decoded<>(
                simulation,
                owner -> owner == Entities.NONE
                        ? world.get().memory()
                        : own.get(owner).memory());
    }

    /**
     * A variable's value.
     *
     * @param owner the player or the object that it belongs to. For a player's variable, any other means the first player.
     * @throws IllegalArgumentException if there is no such variable
     */
    public VariableValue get(String name, long owner) {
        return get(declared(name), owner, "");
    }

    PlayerRoster players() {
        return players.current();
    }

    public boolean isPlayer(long entity) {
        return own.has(entity);
    }

    /** The player whom an actor stands for: itself, or else the first, or {@link Entities#NONE} while there is none. */
    public long playerOf(long actor) {
        if (isPlayer(actor)) {
            return actor;
        }
        return players().isEmpty() ? Entities.NONE : players.get(0);
    }

    @Override
    public boolean passes(Comparison comparison, long actor, long self) {
        Fact fact = comparison.fact();
        if (fact.kind() == Fact.Kind.VARIABLE) {
            Variable variable = declared(fact.name());
            return comparison.passes(
                    get(variable, variable.scope() == StoryScope.OBJECT ? self : actor, fact.object()));
        }
        long object = entities.find(fact.name());
        boolean holds = switch (fact.kind()) {
            case HIDDEN -> inert.has(object) && inert.hidden(object);
            case OFF -> inert.has(object) && inert.turnedOff(object);
            default ->
                entities.isAlive(object)
                        ? !(vitals.has(object) && vitals.healthCurrent(object) <= 0)
                        : elsewhere.contains(fact.name());
        };
        return comparison.passes(holds ? 1 : 0);
    }

    Variable declared(String name) {
        Variable variable = declared.get(name);
        if (variable == null) {
            throw new IllegalArgumentException(
                    "Unknown variable '" + name + "'. " + Spelling.advice(name, declared.keySet()));
        }
        return variable;
    }

    /** Whose memory holds what has this scope. The world's stands in for a player's while there is none. */
    long keeperOf(StoryScope scope, long actor) {
        return scope == StoryScope.PLAYER ? playerOf(actor) : Entities.NONE;
    }

    StoryMemory memoryOf(long keeper) {
        return memories.of(keeper, keeper == Entities.NONE ? world.digest() : own.digest(keeper));
    }

    /** An object that is named by its {@code id} need not be in this level. */
    private VariableValue get(Variable variable, long owner, String id) {
        StoryMemory memory = memoryOf(keeperOf(variable.scope(), owner));
        VariableValue value = memory.variables().get(variable.name().value());
        if (variable.scope() == StoryScope.OBJECT) {
            Map<String, VariableValue> byId =
                    memory.objects().get(variable.name().value());
            value = byId == null ? null : byId.get(id.isEmpty() && entities.isAlive(owner) ? entities.id(owner) : id);
        }
        return value != null && value.type() == variable.type() ? value : variable.initial();
    }
}
