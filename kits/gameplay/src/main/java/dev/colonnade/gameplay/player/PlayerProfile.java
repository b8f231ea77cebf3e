package dev.colonnade.gameplay.player;

import dev.colonnade.ecs.Resource;

/**
 * Who the first player is. It is there with no player too, as on a title screen, and a transition should carry it.
 *
 * @param character the ID of the one that has been selected, or empty. A player takes it on as it comes into a level.
 * @param birthDay of the year, from 1
 */
@Resource
public record PlayerProfile(String character, int birthDay) {
    public static final int LAST_DAY = 366;

    /** From 0, for the year's first day, to 6. */
    public int birthWeekDay() {
        return Math.floorMod(birthDay - 1, 7);
    }
}
