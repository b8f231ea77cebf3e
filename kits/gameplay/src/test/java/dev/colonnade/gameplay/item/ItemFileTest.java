package dev.colonnade.gameplay.item;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.data.Finding;
import dev.colonnade.gameplay.entity.InventoryBehaviorOps;
import dev.colonnade.gameplay.entity.PlayerCharacter;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.internal.check.ScriptCheck;
import dev.colonnade.gameplay.item.internal.CatalogCheck;
import dev.colonnade.gameplay.item.internal.ItemSource;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.script.internal.config.ScriptConfig;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ItemFileTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            items: {a: {stackSize: 0}}                         | 'stackSize' must be a whole number from 1
            items: {a: {rarity: rar}}                          | 'rare'
            items: {a: {icon: gone.png}}                       | gone.png, which does not exist
            items: {a: {model: gone.glb#lid}}                  | gone.glb, which does not exist
            items: {a: {model: cub}}                           | 'model' is refused
            items: {a: {reusable: true}}                       | needs an 'onUse'
            items: {a: {bonuses: {luck: [5, 2]}}}              | a range from low to high
            items: {a: {bonuses: {luck: []}}}                  | a range from low to high
            items: {a: {bonuses: {luck: 1e30}}}                | 'luck' must be from
            augmentations: {a: {bonuses: {luck: [1, 2]}}}      | not a list
            resources: {a: {max: 99999999999}}                 | 'max' must be a whole number
            lootTables: {a: [{count: 2}]}                      | needs a 'name' or a 'oneOf'
            lootTables: {a: [{name: b, oneOf: [c]}]}           | cannot stand beside a 'name'
            lootTables: {a: [{name: b, chance: 25}]}           | 'chance' must be from 0
            lootTables: {a: [{name: b, weight: 2}]}            | counts only in a 'oneOf'
            inventory: {bagSize: 1001}                         | from 1 to 1000
            widgets: [{type: inventory, modal: true, pause: true}] | only while the game runs
            widgets: [{type: loot}]                            | 'modal' must be true
            """)
    void aWrongValueIsReportedWithItsLine(String yaml, String message) {
        assertThatThrownBy(() -> TestGame.read(folder, "\n" + yaml))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("game.yaml:2:", message);
    }

    @Test
    void namesThatDoNotFitAreFoundInTheGameAndItsLevels() {
        TestGame.write(folder, "yard.yaml", """
                name: Yard
                objects:
                  a: {entity: Pickup, config: {contents: {aple: 1}}}
                  b: {entity: Npc, config: {drops: {apple: -1}}}
                  c: {entity: PlayerCharacter, config: {wears: [apple]}}
                  d: {entity: Container, config: {contents: {many: 9000}}}
                physics: true
                """);
        List<Finding> findings = TestGame.read(folder, """
                levels: [yard.yaml]
                items:
                  apple: {givenByCode: true}
                  hat: {slot: head, givenByCode: true}
                  charm: {augmentationSlots: 1, givenByCode: true}
                resources: {apple: {}}
                augmentations: {hot: {item: coal}}
                lootTables:
                  ring: [{oneOf: [ring, apple]}]
                  many: [apple, apple]
                  huge: [{name: many, count: 99999}]
                """).check();
        assertThat(findings.stream().map(finding -> finding.where().line() + " " + finding.kind()))
                .containsExactly(
                        "4 unknownName",
                        "5 badItem",
                        "6 duplicateName",
                        "7 unknownName",
                        "9 endlessLoot",
                        "11 badLoot",
                        "3 unknownName",
                        "4 badLoot",
                        "5 badItem",
                        "6 badLoot");
    }

    @Test
    void aTextThatCodeHasMadeRunsTheSameAndTellsItsDefinitions() {
        GameData data = GameData.parse("""
                gearSlots: {head: {name: Head}, hand: {name: Hand}}
                items:
                  helm: {name: Helm, description: Dented, rarity: rare, slot: head, augmentationSlots: 1, bonuses: {vitals.health.max: 20}}
                  bell: {name: Bell, stackSize: 7, color: '#102030', onUse: {do: giveResource, name: gold}}
                augmentations: {thick: {name: Thick, bonuses: {vitals.health.max: 5}}, loud: {name: Loud, item: bell}}
                resources: {gold: {name: Gold, max: 9}}
                lootTables: {kit: [helm, bell]}
                inventory: {bagSize: 2, contents: {kit: 1}}
                """, AssetRoots.folder(folder));
        try (TestGame game = TestGame.open(folder, data, Simulation.builder("test"), _ -> {})) {
            Simulation world = game.simulation();

            ItemDefinitions all = world.service(ItemDefinitions.class);
            assertThat(List.of(
                            all.items(),
                            all.resources(),
                            all.gearSlots(),
                            all.augmentations(),
                            all.gearSlotsFor("helm")))
                    .hasToString("[[helm, bell], [gold], [head, hand], [thick, loud], [head]]");
            assertThat(List.of(
                            all.name("gold"),
                            all.description("helm"),
                            all.gearSlotName("hand"),
                            all.augmentationName("loud"),
                            all.name("gone")))
                    .extracting(TextLine::source)
                    .containsExactly("Gold", "Dented", "Hand", "Loud", "gone");
            assertThat(List.of(all.limit("bell"), all.limit("gold"), all.augmentationSlots("helm"), all.color("bell")))
                    .containsExactly(7, 9, 1, 0xFF102030);
            assertThat(List.of(
                            all.isUsable("bell"),
                            all.isUsable("helm"),
                            all.fits("thick", "helm"),
                            all.fits("thick", "bell")))
                    .containsExactly(true, false, true, false);
            assertThat(world.service(Inventories.class).roll("kit", 1, new GameRandom(1)))
                    .map(ItemStack::item)
                    .containsExactly("helm", "bell");
            assertThat(all.rarity("helm")).isEqualTo(Rarity.RARE);
            assertThat(all.icon("helm")).isEmpty();
            assertThat(all.augmentationCost("loud")).contains("bell");
            assertThat(all.bonuses(ItemStack.of("helm", 1).withAugmentation("thick")))
                    .isEqualTo(Map.of("vitals.health.max", 25f));
            assertThatThrownBy(() -> all.gearSlotName("haed")).hasMessageContaining("Did you mean 'head'");

            long hero = world.spawn(PlayerCharacter.class);
            InventoryBehaviorOps ops = world.access(InventoryBehaviorOps.class);
            ops.augment(hero, 0, "thick");
            ops.equip(hero, 0);
            ops.useItem(hero, 1);
            game.frames(2);
            assertThat(world.get(hero, Inventory.class).totals()).isEqualTo(Map.of("helm", 1L, "gold", 1L));
            assertThat(world.get(hero, Vitals.class).health().max()).isEqualTo(125);
        }
    }

    @Test
    void eachWayOfGettingAnItemIsNoted() {
        TestGame.write(folder, "yard.yaml", """
                name: Yard
                objects:
                  a: {entity: Pickup, config: {contents: {placed: 1, gold: 1, never: 0}}}
                  b: {entity: Npc, config: {drops: {outer: 1}}}
                """);
        GameData data = TestGame.read(folder, """
                levels: [yard.yaml]
                items: {first: {}, placed: {}, dropped: {}, given: {}, coded: {givenByCode: true}, never: {}}
                resources: {gold: {}}
                lootTables: {outer: [{oneOf: [inner]}, {name: never, chance: 0}], inner: [dropped], unused: [never]}
                inventory: {contents: {first: 1}}
                scripts: {reward: {do: giveItem, name: given}}
                """);
        Checker checker = new Checker(data.levels());
        ScriptCheck.check(TestGame.section(data, ScriptConfig.class), checker);
        new CatalogCheck(TestGame.section(data, ItemCatalog.class), checker).definitions();
        new CatalogCheck(TestGame.section(data, ItemCatalog.class), checker).actions();
        assertThat(checker.notes(ItemSource.class).stream().map(source -> source.item() + " " + source.way()))
                .containsExactlyInAnyOrder(
                        "first START", "placed PLACED", "dropped DROPPED", "given ACTION", "coded CODE");
    }
}
