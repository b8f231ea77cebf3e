/** Recording a game's input to a journal, and playing it back. */
@NullMarked
package dev.colonnade.replay;

import org.jspecify.annotations.NullMarked;
