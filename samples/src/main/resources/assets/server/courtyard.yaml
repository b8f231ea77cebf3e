name: Courtyard
scene: /arena/courtyard.glb
physics: true

spawns:
    player: { entity: Zone, id: start }
    guard: { entity: Guard, config: &returns { afterDeath: respawn, deathDelay: 5 } }
    imp: { entity: Imp, config: *returns }
    fire: { entity: EmitterEntity, config: { particleEmitter: { effect: brazier } } }

entities:
    crate: { entity: Fixture }
    potion: { entity: Fixture, config: { solid: false, zoneTrigger: { radius: 0.5, onEnter: drink } } }
    key: { entity: Fixture, config: { startsHidden: true } }
    gate: { entity: Fixture, config: { startsHidden: true } }

objects:
    keeper:
        entity: Npc
        position: { x: -3, y: 0, z: 8 }
        config: { url: characters/villager.glb, team: 1, hitModes: [], rotation: { y: -2.4 }, range: 3, talk: { tree: keeper } }
    warden: { entity: Guard, position: { x: 5.5, y: 0, z: -5 }, config: *returns }
    entrance: { entity: Zone, position: { x: 0, y: 1.5, z: -16.5 } }
    exit: { entity: Zone, position: { x: 0, y: 2.5, z: -20.5 }, config: { zoneTrigger: { radius: 1, onEnter: toVault } } }
    pool: { entity: WaterZone, position: { x: 0, y: -0.2, z: 0 }, config: { water: { width: 6, length: 10, depth: 2 } } }
    poolside: { entity: Prop, position: { x: 0, y: 0, z: 0 }, config: { scale: { x: 6.6, y: 1, z: 10.6 }, visible: false, solid: false, npcBlocker: true } }

spawnGroups:
    amulets:
        entity: Pickup
        position: { x: 3, y: 0, z: 8 }
        area: { circle: 0.5 }
        respawnDelay: 0.5
        config: { contents: { amulet: 1 } }

sky:
    time: 0.64
    paused: true
    weather:
        state: partly
        transitionSec: 4
        cycle: { minSeconds: 8, maxSeconds: 24, weights: { clear: 1, partly: 1, rain: 2 } }
shadows: { cascades: 2, distance: 40, mapSize: 1024 }
outlines:
    target: { color: { r: 1, g: 0.3, b: 0.1 }, occlusionStrength: 1 }
fog: { color: { r: 0.8, g: 0.76, b: 0.8 }, start: 30, end: 240 }
postProcessing:
    bloom: { weight: 0.25, threshold: 1.3 }
    vignette: { weight: 0.8 }
