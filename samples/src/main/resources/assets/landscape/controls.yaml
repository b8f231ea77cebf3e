# The hotkeys. Everything else has the kit's defaults.
formatVersion: 1
actions:
    - { name: later, type: digital }
    - { name: weather, type: digital }
bindings:
    - { kind: trigger, action: later, input: { device: { type: keyboard }, sourceType: key, sourceKey: KeyT } }
    - { kind: trigger, action: later, input: { device: { type: gamepad }, sourceType: button, sourceKey: 12 } }
    - { kind: trigger, action: weather, input: { device: { type: keyboard }, sourceType: key, sourceKey: KeyR } }
    - { kind: trigger, action: weather, input: { device: { type: gamepad }, sourceType: button, sourceKey: 13 } }
