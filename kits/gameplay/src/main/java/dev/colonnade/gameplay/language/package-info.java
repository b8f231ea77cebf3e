/** A game's languages: which one is in play, its translations, and the files that go to translators. None of it is state. */
@NullMarked
package dev.colonnade.gameplay.language;

import org.jspecify.annotations.NullMarked;
