package dev.colonnade.gameplay.story;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Step;
import dev.colonnade.gameplay.actor.InertLookup;
import dev.colonnade.gameplay.condition.Condition;
import dev.colonnade.gameplay.condition.Facts;
import dev.colonnade.gameplay.data.GameLevels;
import dev.colonnade.gameplay.internal.Placements;
import dev.colonnade.gameplay.internal.story.PlayerRoster;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.yaml.Spelling;
import java.util.Optional;
import java.util.function.Supplier;

/** A game's story from outside the steps, in whichever simulation is the current one. It belongs to that one's thread. */
public final class Story {
    private static final float MEASURE_SECONDS = 0.5f;

    /** Whether an object is hidden, and whether it is turned off. One that is not there is neither. */
    public record ModelState(boolean hidden, boolean off) {}

    /**
     * The page that an object is at.
     *
     * @param index -1 if none passes, and then {@code page} is an empty one
     */
    public record PageInUse(int index, Page page) {}

    private final Supplier<Simulation> current;
    private final StoryConfig plan;

    public Story(Supplier<Simulation> current, StoryConfig plan) {
        this.current = current;
        this.plan = plan;
    }

    /** A copy of a builder that has scripts and usable objects, whose simulations tell a story. They also need {@link Facts}. */
    public static SimulationBuilder addTo(SimulationBuilder game, StoryConfig plan, GameLevels levels) {
        SimulationBuilder builder = game.copy()
                .components(PlayerStory.class, CurrentPages.class)
                .ownService(PlayerRoster.class, () -> new PlayerRoster(PlayerStory.class))
                .ownService(Variables.class, () -> new Variables(plan, new Placements(levels.levels())))
                .ownService(Beats.class, () -> new Beats(plan, levels.levels()))
                .systems(VariableSystems.class, StoryEventSystems.class);
        if (!plan.beats().isEmpty()) {
            builder = builder.systems(BeatSystems.class);
        }
        return plan.pages().isEmpty()
                ? builder
                : builder.ownService(PageIndex.class, () -> new PageIndex(plan)).systems(PageSystems.class);
    }

    /** Whether this is one of the steps, two a second, in which to look for what changes with no event. */
    public static boolean isTimeToMeasure(Step step) {
        return step.tick() % steps(MEASURE_SECONDS, step) == 0;
    }

    static long steps(float seconds, Step step) {
        return Math.max(1, Math.round((double) seconds / step.dt()));
    }

    /** The world's variable, or the first player's. */
    public VariableValue get(String name) {
        return get(name, Entities.NONE);
    }

    /** See {@link Variables#get}. */
    public VariableValue get(String name, long owner) {
        return current.get().service(Variables.class).get(name, owner);
    }

    public void set(String name, VariableValue value) {
        set(name, value, Entities.NONE);
    }

    /**
     * Sets the variable of a player or an object at once. Beats hear of it in the next step.
     *
     * @throws IllegalArgumentException if it is unknown, is of another type, or is an object's and there is no such object
     */
    public void set(String name, VariableValue value, long owner) {
        Simulation simulation = current.get();
        Variables variables = simulation.service(Variables.class);
        Variable variable = variables.declared(name);
        if (value.type() != variable.type()) {
            throw new IllegalArgumentException("'%s' is a %s, and cannot be set to the %s '%s'"
                    .formatted(name, Spelling.of(variable.type()), Spelling.of(value.type()), value));
        } else if (variable.scope() == StoryScope.OBJECT && !simulation.isAlive(owner)) {
            throw new IllegalArgumentException("'" + name + "' is an object's, so setting it needs a live entity");
        }
        MemoryWriter scribe = new MemoryWriter(
                variables,
                () -> simulation.resource(WorldStory.class),
                simulation::setResource,
                simulation.access(PlayerStoryEditor.class),
                simulation);
        scribe.set(
                variable,
                value,
                variables.playerOf(owner),
                owner,
                simulation.emitter(VariableChangedEmitter.class),
                simulation.emitter(StoryEventEmitter.class));
    }

    /** Whether it passes for the first player. */
    public boolean check(Condition condition) {
        return check(condition, firstPlayer(), Entities.NONE);
    }

    public boolean check(Condition condition, long actor, long self) {
        return current.get().service(Facts.class).holds(condition, actor, self);
    }

    /** Runs actions in the next step, for the first player. */
    public void run(GameAction... actions) {
        run(Script.of(actions), Entities.NONE, Entities.NONE);
    }

    public void run(Script script, long actor, long self) {
        current.get().emitter(RunActionsEmitter.class).emit(script.actions(), actor, self);
    }

    /** Emits a story event for the next step, with the first player as its actor. */
    public void event(String name, String subject) {
        current.get().emitter(StoryEventEmitter.class).emit(name, subject, firstPlayer(), Entities.NONE, 1);
    }

    /** Grows in each step that has a story event, and so when a variable, a quest, an item or an object has changed. */
    public long changes() {
        return current.get().resourceView(WorldStoryView.class).changes();
    }

    public ModelState modelState(String id) {
        Simulation simulation = current.get();
        InertLookup inert = simulation.access(InertLookup.class);
        long object = simulation.find(id);
        return inert.has(object)
                ? new ModelState(inert.hidden(object), inert.turnedOff(object))
                : new ModelState(false, false);
    }

    /** For the first player. Empty for an object that has no pages. */
    public Optional<PageInUse> page(String id) {
        return page(id, firstPlayer());
    }

    public Optional<PageInUse> page(String id, long player) {
        Simulation simulation = current.get();
        return plan.pages().stream()
                .filter(pages -> pages.object().value().equals(id))
                .findFirst()
                .map(pages -> {
                    int index = pages.choose(simulation.service(Facts.class), player, simulation.find(id));
                    return new PageInUse(index, pages.at(index));
                });
    }

    private long firstPlayer() {
        return current.get().service(Variables.class).playerOf(Entities.NONE);
    }
}
