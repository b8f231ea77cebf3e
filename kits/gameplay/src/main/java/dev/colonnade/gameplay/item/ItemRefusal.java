package dev.colonnade.gameplay.item;

/** Why an operation on a carrier did nothing, or less than was asked. */
public enum ItemRefusal {
    /** The game defines no such item, resource or augmentation. */
    UNKNOWN("That is unknown"),
    /** A count is below 1, or a slot is outside the bag. */
    OUT_OF_RANGE("That cannot be done"),
    /** The slot is empty or, for a request, no longer holds the item that the player saw. */
    NOT_THERE("That is no longer there"),
    NOT_ENOUGH("You do not have enough"),
    BAG_FULL("Your bag is full"),
    /** A resource is at its maximum. */
    AT_MAXIMUM("You cannot carry more of that"),
    NOT_GEAR("That cannot be worn"),
    NOT_USABLE("That cannot be used"),
    /** The augmentation is for other kinds of gear. */
    DOES_NOT_FIT("That does not fit"),
    NO_AUGMENTATION_SLOT("That has no free socket"),
    /** The other entity is gone, no carrier or the same one; or the player has no container open. */
    NO_CARRIER("That is out of reach"),
    /** The player is dead or held. */
    BUSY("You cannot do that now");

    private final String words;

    ItemRefusal(String words) {
        this.words = words;
    }

    /** For the player, in English. */
    public String words() {
        return words;
    }
}
