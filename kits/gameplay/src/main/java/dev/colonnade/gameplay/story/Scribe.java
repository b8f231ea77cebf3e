package dev.colonnade.gameplay.story;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.internal.Decoded;
import dev.colonnade.gameplay.internal.story.Happening;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Writes the story's memory, in a step or between steps. */
record Scribe(
        Variables variables,
        Supplier<WorldStory> world,
        Consumer<WorldStory> newWorld,
        PlayerStoryEditor players,
        Entities entities) {
    static Scribe inStep(Variables variables, WorldStoryRef world, PlayerStoryEditor players, Entities entities) {
        return new Scribe(variables, world::get, world::set, players, entities);
    }

    /** Sets a variable of a player or an object, tells of it, and returns whether that was a change. */
    boolean set(
            Variable variable,
            Value value,
            long actor,
            long owner,
            VariableChangedEmitter changed,
            StoryEventEmitter tell) {
        String name = variable.name().value();
        boolean isObjects = variable.scope() == Scope.OBJECT;
        if ((isObjects && !entities.isAlive(owner))
                || variables.get(name, owner).equals(value)) {
            return false;
        }
        long keeper = variables.keeperOf(variable.scope(), owner);
        String id = isObjects ? entities.id(owner) : "";
        Memory memory = variables.memoryOf(keeper);
        write(
                keeper,
                isObjects ? memory.with(name, id, value) : memory.with(name, value),
                name + "@" + id + "=" + value);
        changed.emit(name, value.toString(), variable.scope(), isObjects ? owner : keeper);
        tell.emit(
                Happening.VARIABLE_CHANGED.event(),
                name,
                keeper == Entities.NONE ? actor : keeper,
                isObjects ? owner : Entities.NONE,
                (float) value.number());
        return true;
    }

    void noteRun(Beat beat, long keeper) {
        write(keeper, variables.memoryOf(keeper).withRun(beat.name()), "ran " + beat.name());
    }

    private void write(long keeper, Memory memory, String change) {
        if (keeper == Entities.NONE) {
            WorldStory before = world.get();
            newWorld.accept(new WorldStory(memory, Decoded.after(before.digest(), change), before.changes()));
        } else {
            players.set(keeper, new PlayerStory(memory, Decoded.after(players.digest(keeper), change)));
        }
    }
}
