/**
 * A small tale on the gameplay kit's rules, in two languages. Its quests, dialogue, items and screens are all in
 * {@code assets/village.yaml}. This package has only the minds of the animals.
 */
@NullMarked
package dev.colonnade.samples.village;

import org.jspecify.annotations.NullMarked;
