package dev.colonnade.samples.server;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.PlayerEditor;
import dev.colonnade.net.Avatar;
import dev.colonnade.net.AvatarLookup;
import dev.colonnade.net.server.Avatars;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** Spawns players' characters, and gives each an index that no other in its zone has, by which it hears its own controls. */
final class Seats implements Avatars {
    /** The last index is that of all who are away, and nobody steers it. */
    static final int COUNT = Actions.MAX_PLAYERS - 1;

    /** The object of each level at which players come in. */
    static final String ENTRANCE = "entrance";

    private static final List<String> CHARACTERS = List.of("knight", "mage");

    /** Players stand in a row of so many, a metre apart. */
    private static final int ROW = 5;

    @Override
    public long spawn(Simulation zone, String account) {
        int index = freeIndex(zone, Entities.NONE);
        return zone.spawnWith(
                "PlayerCharacter",
                Map.of("avatar", Map.of("character", CHARACTERS.get(index % CHARACTERS.size()))),
                List.of(new Player(index), placeAt(zone, "start", index)));
    }

    @Override
    public void arrive(Simulation zone, long avatar) {
        zone.set(avatar, new Player(freeIndex(zone, avatar)));
    }

    /** Beside an object, so that players who come together do not stand in one another. */
    static Position placeAt(Simulation zone, String object, int index) {
        Position at = zone.get(zone.find(object), Position.class);
        int aside = index % ROW - ROW / 2;
        return new Position(at.x() + aside, at.y(), at.z());
    }

    /** It takes back the indices of those who are away. */
    private static int freeIndex(Simulation zone, long newcomer) {
        BitSet taken = new BitSet();
        PlayerEditor players = zone.access(PlayerEditor.class);
        AvatarLookup avatars = zone.access(AvatarLookup.class);
        for (long other : zone.query(Filter.with(Avatar.class)).toArray()) {
            if (!avatars.isOnline(other)) {
                players.index(other, COUNT);
            } else if (other != newcomer) {
                taken.set(players.index(other));
            }
        }
        return taken.nextClearBit(0);
    }
}
