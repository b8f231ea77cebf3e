# The hotkeys. Everything else has the kit's defaults.
formatVersion: 1
actions:
    - { name: menu, type: digital }
    - { name: journal, type: digital }
    - { name: hero, type: digital }
bindings:
    - { kind: trigger, action: menu, input: { device: { type: keyboard }, sourceType: key, sourceKey: Escape } }
    - { kind: trigger, action: menu, input: { device: { type: gamepad }, sourceType: button, sourceKey: 9 } }
    - { kind: trigger, action: journal, input: { device: { type: keyboard }, sourceType: key, sourceKey: KeyJ } }
    - { kind: trigger, action: journal, input: { device: { type: gamepad }, sourceType: button, sourceKey: 10 } }
    - { kind: trigger, action: hero, input: { device: { type: keyboard }, sourceType: key, sourceKey: KeyH } }
    - { kind: trigger, action: hero, input: { device: { type: gamepad }, sourceType: button, sourceKey: 14 } }
