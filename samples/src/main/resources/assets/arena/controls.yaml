# The hotkeys. Everything else has the kit's defaults.
formatVersion: 1
actions:
    - { name: menu, type: digital }
    - { name: quickSave, type: digital }
    - { name: quickLoad, type: digital }
bindings:
    - { kind: trigger, action: menu, input: { device: { type: keyboard }, sourceType: key, sourceKey: Escape } }
    - { kind: trigger, action: menu, input: { device: { type: gamepad }, sourceType: button, sourceKey: 9 } }
    - { kind: trigger, action: quickSave, input: { device: { type: keyboard }, sourceType: key, sourceKey: F5 } }
    - { kind: trigger, action: quickLoad, input: { device: { type: keyboard }, sourceType: key, sourceKey: F9 } }
