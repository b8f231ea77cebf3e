package dev.colonnade.gameplay.language.internal;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.text.TextLine;
import java.util.function.Function;
import java.util.stream.Stream;

/** The words that the kit itself shows, one a line, by where they are seen. */
final class KitWords {
    private static final String PLAY = """
            Talk
            Use
            Continue
            Quest complete
            Quest failed
            Saved
            Loaded
            The game could not be saved
            The saved game could not be loaded
            There is no saved game
            Achievement unlocked
            That is still locked
            The profile could not be read
            The profile could not be saved
            The profile is from a newer version, so nothing is saved to it
            """;
    private static final String LOADING = """
            Starting
            Preloading assets
            Reading the scene
            Setting up cameras and lights
            Handling properties
            Placing meshes
            Spawning entities
            could not be loaded
            """;
    private static final String KEYBOARD = """
            Shift
            Space
            Erase
            Done
            X erases    LB and RB move the caret    B cancels
            """;
    private static final String SETTINGS = """
            Settings
            Back
            Cancel
            Reset
            Reset page
            Put this page back to its defaults?
            LB and RB change the page
            Some saved settings could not be read
            The settings could not be saved
            Some settings are from a newer version, so changes are not saved
            Language
            Sound
            Master volume
            Music
            Effects
            Voice
            Ambient
            Graphics
            Window mode
            Windowed
            Borderless
            Full screen
            Vertical sync
            Shadows
            Antialiasing
            Auto
            Off
            Low
            Full
            Interface size
            Controls
            Look sensitivity
            Invert looking up and down
            """;
    private static final String KEYS = """
            Keys
            Keyboard and mouse
            Gamepad
            Enter changes a binding, and Delete clears it
            A changes a binding, and X clears it
            Press a key or a mouse button
            Press a button on the gamepad
            To leave it as it is, wait or press Esc
            This can be changed, but not cleared
            That needs a key or a button
            also used for
            Move forward
            Move back
            Move left
            Move right
            Run
            Jump
            Crouch
            Interact
            Attack
            Next move
            Cycle target
            Switch camera
            Skip cinematic
            Emote 1
            Emote 2
            Emote 3
            Emote 4
            Enter
            Esc
            Start
            Tab
            Ctrl
            Right Shift
            Right Ctrl
            Left click
            Right click
            Middle click
            Left stick ↔
            Left stick ↕
            D-pad ↑
            D-pad ↓
            D-pad ←
            D-pad →
            """;

    private KitWords() {}

    static Stream<TextLine> lines() {
        return Stream.of(
                        at("in play", PLAY),
                        at("the loading screen", LOADING),
                        at("the keyboard on the screen", KEYBOARD),
                        at("the settings", SETTINGS),
                        at("the settings of keys", KEYS))
                .flatMap(Function.identity());
    }

    private static Stream<TextLine> at(String place, String words) {
        return words.lines().map(text -> Texts.line(text, place, SourcePosition.CODE));
    }
}
