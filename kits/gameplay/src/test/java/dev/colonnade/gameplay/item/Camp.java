package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.Filter;
import dev.colonnade.gameplay.Yard;
import dev.colonnade.gameplay.entity.InventoryBehaviorOps;
import dev.colonnade.gameplay.entity.Pickup;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A {@link Yard} whose game has some of each kind of item, and whose hero has four slots. */
public final class Camp implements AutoCloseable {
    public static final String RULES = """
            stats: {strength: 10}
            gearSlots:
              weapon: {name: Weapon}
              left: {name: Left hand, accepts: ring}
              right: {name: Right hand, accepts: ring}
            items:
              potion: {name: Potion, description: Heals 30., color: '#e0485a', stackSize: 5, onUse: {do: heal, value: 30}}
              horn: {name: Horn, stackSize: 1, reusable: true, onUse: {do: signal, name: toot}}
              ruby: {name: Ruby, rarity: rare}
              sword: {name: Iron sword, description: Notched, rarity: uncommon, slot: weapon, bonuses: {strength: [2, 5]}, augmentationSlots: 1}
              club: {name: Club, slot: weapon, bonuses: {strength: 1}}
              ring: {name: Ring, rarity: epic, slot: ring, stackSize: 3, bonuses: {strength: 0.5}, augmentationSlots: 2}
            augmentations:
              fiery: {name: Fiery, item: ruby, fits: [weapon], bonuses: {strength: 10}}
              blessed: {bonuses: {strength: 100}}
            resources:
              gold: {name: Gold, color: '#f2c14e'}
              mana: {name: Mana, max: 10}
            lootTables:
              purse: [{name: gold, count: [3, 8]}, {name: potion, chance: 0.25}, {oneOf: [sword, {name: ruby, weight: 3}, {weight: 6}]}]
            """;

    public final Yard yard;

    public Camp(Path folder, String moreRules, String objects, Class<?>... classes) {
        yard = new Yard(
                folder,
                RULES + (moreRules.contains("inventory: {bag") ? "" : "inventory: {bagSize: 4}\n") + moreRules,
                objects,
                classes);
    }

    public long hero() {
        return yard.find("hero");
    }

    public InventoryBehaviorOps ops() {
        return yard.world().access(InventoryBehaviorOps.class);
    }

    public Inventory inventory(String id) {
        return yard.get(id, Inventory.class);
    }

    /** Each slot as in {@code potion 3}, or empty. */
    public List<String> slots(String id) {
        return inventory(id).slots().stream()
                .map(stack -> stack.isEmpty() ? "" : stack.item() + " " + stack.count())
                .toList();
    }

    public ItemResult add(String item, int count) {
        return ops().addStack(hero(), ItemStack.of(item, count));
    }

    public long[] pickups() {
        return yard.world().query(Filter.with(Pickup.class)).sortBySpawnOrder().toArray();
    }

    /** What each pick-up holds, oldest first. */
    public List<Map<String, Long>> ground() {
        return LongStream.of(pickups())
                .mapToObj(pickup -> yard.world().get(pickup, Inventory.class).totals())
                .toList();
    }

    public void run(GameAction... actions) {
        yard.game.gameplay.scripts().run(Script.of(actions));
        yard.game.frames(3);
    }

    public void request(int player, ItemEvents.Wish wish, int slot, String item, int number, String name) {
        yard.world().emitter(ItemRequestEmitter.class).emit(player, wish, slot, item, number, name);
    }

    /** The events of items from now on, each as its type and its fields but for entities. */
    public List<String> listen(String... patterns) {
        yard.game.frames(1);
        List<String> heard = new ArrayList<>();
        for (String pattern : patterns) {
            yard.game
                    .engine
                    .bus()
                    .on(
                            pattern,
                            event -> heard.add(Stream.concat(
                                            Stream.of(event.eventType()),
                                            Stream.of("item", "resource", "slot", "count", "total", "refusal")
                                                    .flatMap(field -> Stream.ofNullable(event.payload()
                                                            .get(field)
                                                            .value())))
                                    .map(Object::toString)
                                    .collect(Collectors.joining(" "))));
        }
        return heard;
    }

    @Override
    public void close() {
        yard.close();
    }
}
