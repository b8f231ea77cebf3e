/** An input router's actions, contexts and bindings as a YAML file. Start at {@link dev.colonnade.bindings.BindingsFile}. */
@NullMarked
package dev.colonnade.bindings;

import org.jspecify.annotations.NullMarked;
