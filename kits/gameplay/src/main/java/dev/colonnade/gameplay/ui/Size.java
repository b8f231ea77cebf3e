package dev.colonnade.gameplay.ui;

/** A width or a height: units plus a share of the room that there is, or else what {@linkplain #FIT fits} the content. */
public record Size(float units, float share) {
    public static final Size FIT = new Size(0, 0);
    public static final Size FULL = share(1);

    public Size {
        if (!(units >= 0 && Float.isFinite(units) && share >= 0 && share <= 1)) {
            throw new IllegalArgumentException(
                    "A size needs finite units of 0 or more and a share from 0 to 1, not " + units + " and " + share);
        }
    }

    public static Size of(float units) {
        return new Size(units, 0);
    }

    public static Size share(float share) {
        return new Size(0, share);
    }

    boolean fits() {
        return units == 0 && share == 0;
    }

    /** Where the room has no bound, as while a panel measures itself, a share is taken as what fits. */
    boolean fitsIn(float room) {
        return units == 0 && (share == 0 || room == Float.POSITIVE_INFINITY);
    }

    float in(float room) {
        return Math.min(room, room == Float.POSITIVE_INFINITY ? units : units + share * room);
    }
}
