package dev.colonnade.state;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.Transient;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Position;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An entity's state as JSON, in and out. */
class BagTest {
    enum Rarity {
        COMMON,
        RARE
    }

    record Gem(String cut, Rarity rarity) {
        Gem {
            if (cut.equals("none")) {
                throw new IllegalArgumentException("uncut");
            }
        }
    }

    @State
    @SuppressWarnings("ArrayRecordComponent")
    record Contents(
            byte slots,
            long worth,
            float weight,
            char rune,
            boolean locked,
            @EntityRef long owner,
            List<Gem> gems,
            Map<String, Double> odds,
            int[] code,
            Json notes,
            @Nullable String label) {}

    @Component
    record Glow(float power, @Transient @Nullable Object light) {
        static final Glow DEFAULTS = new Glow(2, null);
    }

    @EntityClass(
            components = {Contents.class, Glow.class, Position.class},
            tags = "loot")
    interface Chest {}

    @AutoClose
    private final Simulation simulation =
            Fixtures.builder().entityClasses(Chest.class).build();

    @Test
    void aBagComesBackAsItWasSpawned() {
        simulation.spawn("Soldier", Map.of(), "ada");
        Json bag = Json.parse("""
                {"slots": -128, "worth": 9007199254740993, "weight": 0.1, "rune": "R", "locked": true, "owner": "ada",
                 "gems": [{"cut": "rose", "rarity": "RARE"}], "odds": {"win": "NaN", "lose": 1.5}, "code": [4, 2],
                 "notes": {"any": [null, 1, 2.5]}, "label": null, "glow": {"power": "-Infinity"},
                 "position": {"x": 1.0, "y": 2.0, "z": 3.0}, "tags": ["a", "b"], "parentID": "ada"}""");

        assertThat(simulation.state(simulation.spawn("Chest", bag.asMap()))).isEqualTo(bag);
    }

    @Test
    void aCopySpawnedFromABagLacksTheTagsThatTheOriginalLost() {
        long chest = simulation.spawn(Chest.class);
        simulation.removeTag(chest, "loot");

        assertThat(simulation.tags(
                        simulation.spawn("Chest", simulation.state(chest).asMap())))
                .isEmpty();
    }

    @Test
    void whatABagLeavesOutKeepsItsDefault() {
        long chest = simulation.spawn("Chest", Map.of("position", Map.of("y", 5), "glow", Map.of(), "slots", 3.0));

        assertThat(simulation.get(chest, Position.class)).isEqualTo(new Position(0, 5, 0));
        assertThat(simulation.get(chest, Glow.class)).isEqualTo(Glow.DEFAULTS);
        assertThat(simulation.state(chest).get("slots").asLong()).isEqualTo(3);
    }

    @Test
    void aReferenceToADeadEntityShowsAsNull() {
        long owner = simulation.spawn(Soldier.class);
        long chest = simulation.spawn(new ChestSpawn().owner(owner));

        simulation.despawn(owner);

        assertThat(simulation.state(chest).asMap()).containsKey("owner");
        assertThat(simulation.state(chest).get("owner")).isEqualTo(Json.NULL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"wieght": 1}                                 | 'wieght' is not among its fields [code, gems,
            {"position": {"w": 1}}                        | 'position.w' is not among the fields [x, y, z]
            {"position": 1}                               | 'position' must be an object with the fields [x, y, z], not 1
            {"slots": 128}                                | 'slots' must be a whole number from -128 to 127, not 128
            {"worth": 1.5}                                | 'worth' must be a whole number
            {"weight": 1e39}                              | 'weight' must be a number that fits in a float
            {"weight": "heavy"}                           | 'weight' must be a number, not "heavy"
            {"rune": "ab"}                                | 'rune' must be one character
            {"locked": null}                              | 'locked' must be true or false, not null
            {"label": 1}                                  | 'label' must be a string
            {"owner": "nobody"}                           | 'owner' must be the ID of a live entity
            {"parentID": 1}                               | 'parentID' must be the ID of a live entity
            {"tags": "loot"}                              | 'tags' must be a list
            {"code": [1, true]}                           | 'code[1]' must be a whole number
            {"odds": {"win": []}}                         | 'odds.win' must be a number
            {"odds": []}                                  | 'odds' must be an object
            {"gems": [{"cut": "a"}]}                      | 'gems[0].rarity' is missing
            {"gems": [{"cut": "a", "rarity": "rare"}]}    | 'gems[0].rarity' must be one of [COMMON, RARE]
            {"gems": [{"cut": "none", "rarity": "RARE"}]} | 'gems[0]' was refused by its record
            {"glow": {"light": 1}}                        | 'glow.light' is transient
            """)
    void aBadBagIsRefusedByItsFieldAndChangesNothing(String bag, String problem) {
        long hash = simulation.stateHash();

        assertRefused(() -> simulation.spawn("Chest", Json.parse(bag).asMap()), "Cannot spawn Chest: " + problem);
        assertThat(simulation.stateHash()).isEqualTo(hash);
    }

    @Test
    void anUnknownClassIsRefusedWithTheKnownOnes() {
        assertRefused(() -> simulation.spawn("Crate", Map.of()), "Crate is not among", "[Chest, Mover, Soldier]");
    }
}
