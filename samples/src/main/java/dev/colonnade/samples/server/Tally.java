package dev.colonnade.samples.server;

import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.dialogue.DialogueStartView;
import dev.colonnade.gameplay.item.ItemEquippedView;
import dev.colonnade.gameplay.item.LootPickedUpView;
import dev.colonnade.gameplay.quest.QuestChangedView;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.vitals.EntityDeathView;
import dev.colonnade.gameplay.vitals.PlayerDeathView;
import dev.colonnade.net.Avatar;
import dev.colonnade.net.PlayerJoinedView;
import dev.colonnade.samples.server.realm.Realm;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.weather.WeatherChangedView;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Counts what the players do in a server's zones, from the zones' own events. */
final class Tally {
    private final Map<String, Long> counts = new TreeMap<>();

    /** Where each player was last, by its network ID. */
    private final Map<Long, String> zones = new HashMap<>();

    Tally(RealmServer server) {
        Stream.of(
                        "kills",
                        "deaths",
                        "pickups",
                        "equips",
                        "dialogues",
                        "questsStarted",
                        "quests",
                        "transfers",
                        "weatherChanges")
                .forEach(figure -> counts.put(figure, 0L));
        Realm.ZONES.forEach(name -> watch(server.zone(name)));
    }

    Map<String, Long> figures() {
        return Map.copyOf(counts);
    }

    private void watch(Simulation zone) {
        EventBus bus = zone.bus();
        bus.trace(
                EntityDeathView.class,
                death -> count("kills", isPlayer(zone, death.killer()) && !isPlayer(zone, death.entity())));
        bus.on(PlayerDeathView.class, _ -> count("deaths", true));
        bus.on(LootPickedUpView.class, _ -> count("pickups", true));
        bus.on(ItemEquippedView.class, _ -> count("equips", true));
        bus.on(DialogueStartView.class, _ -> count("dialogues", true));
        bus.on(WeatherChangedView.class, _ -> count("weatherChanges", true));
        bus.on(QuestChangedView.class, quest -> {
            count("questsStarted", quest.old() == 0);
            count("quests", quest.status() == QuestStatus.FINISHED);
        });
        bus.on(PlayerJoinedView.class, joined -> {
            if (isPlayer(zone, joined.avatar())) {
                String former =
                        zones.put(zone.get(joined.avatar(), Avatar.class).networkId(), zone.name());
                count("transfers", former != null && !former.equals(zone.name()));
            }
        });
    }

    private void count(String figure, boolean counted) {
        if (counted) {
            counts.merge(figure, 1L, Long::sum);
        }
    }

    private static boolean isPlayer(Simulation zone, long entity) {
        return zone.isAlive(entity) && zone.has(entity, Player.class);
    }
}
