/** The files that go to translators and come back, and the tool that gives lines their IDs. */
@NullMarked
package dev.colonnade.gameplay.language.exchange;

import org.jspecify.annotations.NullMarked;
