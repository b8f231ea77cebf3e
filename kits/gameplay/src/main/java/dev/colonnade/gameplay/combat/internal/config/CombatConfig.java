package dev.colonnade.gameplay.combat.internal.config;

import dev.colonnade.gameplay.combat.Loadout;
import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game's moves. Systems take it as {@code @Reads}.
 *
 * @param playerMoves those of a player whose {@link Loadout} names none; if it is empty too, all of them
 * @param targetRange the metres within which a player finds and keeps a target
 */
public record CombatConfig(List<Move> moves, List<Located> playerMoves, float targetRange) implements GameSection {
    public static final CombatConfig EMPTY = new CombatConfig(List.of(), List.of(), 20);

    public CombatConfig {
        moves = List.copyOf(moves);
        playerMoves = List.copyOf(playerMoves);
        Amounts.positive("targetRange", targetRange);
    }

    /** Null if there is none of that ID. */
    public @Nullable Move find(String id) {
        for (int i = 0; i < moves.size(); i++) {
            if (moves.get(i).id().value().equals(id)) {
                return moves.get(i);
            }
        }
        return null;
    }

    /**
     * The move of an ID.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Move get(String id) {
        Move move = find(id);
        if (move == null) {
            throw new IllegalArgumentException("Unknown move '" + id + "'. " + Spelling.advice(id, ids()));
        }
        return move;
    }

    private List<String> ids() {
        return moves.stream().map(move -> move.id().value()).toList();
    }
}
