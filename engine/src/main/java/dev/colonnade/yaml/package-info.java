/**
 * The one YAML reader, for levels, bindings and game data. It builds no classes from a file: the caller asks for each
 * value as the type that it wants. Start at {@link dev.colonnade.yaml.Yaml}.
 */
@NullMarked
package dev.colonnade.yaml;

import org.jspecify.annotations.NullMarked;
