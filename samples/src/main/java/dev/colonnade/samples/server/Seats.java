package dev.colonnade.samples.server;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.PlayerEditor;
import dev.colonnade.gameplay.vitals.Life;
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

    /** Players stand in a row of so many at an entrance, a metre apart. */
    private static final int ROW = 5;

    /** The start has room for such rows at these offsets. Characters that stand in one another cost physics dearly. */
    private static final int[] ROWS_ACROSS = {0, -ROW, ROW};

    private static final int[] ROWS_ALONG = {0, 1, -1, -2};

    @Override
    public long spawn(Simulation zone, String account) {
        int index = freeIndex(zone, Entities.NONE);
        return zone.spawn(
                "PlayerCharacter",
                Map.of("avatar", Map.of("character", CHARACTERS.get(index % CHARACTERS.size()))),
                new Player(index),
                startOf(zone, index));
    }

    @Override
    public void arrive(Simulation zone, long avatar) {
        int index = freeIndex(zone, avatar);
        zone.set(avatar, new Player(index));
        // Where a player comes in is where it respawns, which must not be the lava that has killed it.
        if (zone.get(avatar, Life.class).dead()) {
            zone.set(avatar, placeAt(zone, ENTRANCE, index));
        }
    }

    /** Beside an object, so that players who come together do not stand in one another. */
    static Position placeAt(Simulation zone, String object, int index) {
        Position at = zone.get(zone.find(object), Position.class);
        int aside = index % ROW - ROW / 2;
        return new Position(at.x() + aside, at.y(), at.z());
    }

    static Position startOf(Simulation zone, int index) {
        Position at = placeAt(zone, "start", index);
        int row = index / ROW;
        return new Position(
                at.x() + ROWS_ACROSS[row % ROWS_ACROSS.length],
                at.y(),
                at.z() + ROWS_ALONG[row / ROWS_ACROSS.length % ROWS_ALONG.length]);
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
