package dev.colonnade.gameplay.stats.internal;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.condition.internal.Conditions;
import dev.colonnade.gameplay.stats.internal.rule.Audiences;
import dev.colonnade.gameplay.stats.internal.rule.StatBook;
import dev.colonnade.gameplay.stats.internal.rule.StatMarksEditor;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatMarks;
import java.util.List;

/** Tests for each player the sources that read more than the surroundings and traits. */
interface ConditionalRuleSystems {
    @EachStep
    static void judgeSources(
            @With({Player.class, StatMarks.class}) Query players,
            StatMarksEditor marks,
            @Reads Conditions facts,
            @Reads StatBook book) {
        List<Audiences.Judged> all = book.audiences.judged;
        for (int i = 0; i < players.size(); i++) {
            long player = players.get(i);
            for (int k = 0; k < all.size(); k++) {
                Audiences.Judged audience = all.get(k);
                boolean isIn =
                        Audiences.has(marks.fieldAt(player, Audiences.wordOf(audience.among())), audience.among())
                                && facts.holds(audience.condition(), player, player);
                int index = Audiences.wordOf(audience.mark());
                int word = marks.fieldAt(player, index);
                if (isIn != Audiences.has(word, audience.mark())) {
                    marks.fieldAt(player, index, word ^ Audiences.bitOf(audience.mark()));
                }
            }
        }
    }
}
