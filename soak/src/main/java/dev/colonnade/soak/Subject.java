package dev.colonnade.soak;

import dev.colonnade.samples.arena.Arena;
import dev.colonnade.samples.bot.KitGame;
import dev.colonnade.samples.landscape.Hike;
import dev.colonnade.samples.village.Village;
import java.util.List;
import java.util.function.Supplier;

/** A sample that can be soaked. */
@SuppressWarnings("ImmutableEnumChecker") // Its lists cannot be changed, and its factories are constructors.
enum Subject {
    ARENA(Arena::new, 30, List.of("courtyard", "vault", "title", "opening", "end"), List.of("Guard", "Imp", "Crate")),
    VILLAGE(Village::new, 30, List.of("village", "title", "end"), List.of("Sheep", "Wolf", "Prop")),
    LANDSCAPE(Hike::new, 240, List.of("valley"), List.of("Prop"));

    private final Supplier<KitGame> factory;
    private final int framesPerPicture;
    private final List<String> slots;
    private final List<String> classes;

    Subject(Supplier<KitGame> factory, int framesPerPicture, List<String> slots, List<String> classes) {
        this.factory = factory;
        this.framesPerPicture = framesPerPicture;
        this.slots = slots;
        this.classes = classes;
    }

    KitGame newGame() {
        return factory.get();
    }

    /** A software driver would otherwise leave no time for play. */
    int framesPerPicture() {
        return framesPerPicture;
    }

    /** The slots of its flow. Rounds end in the first. */
    List<String> slots() {
        return slots;
    }

    /** The entity classes to spawn. */
    List<String> classes() {
        return classes;
    }
}
