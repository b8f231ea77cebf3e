name: Courtyard
scene: courtyard.glb
physics: true

spawns:
    player: { entity: PlayerCharacter, config: { onDeath: fall } }
    guard: { entity: Guard }
    imp: { entity: Imp }
    fire: { entity: EmitterEntity, config: { particleEmitter: { effect: brazier } } }

entities:
    crate: { entity: Crate }
    potion: { entity: Trinket, config: { zoneTrigger: { radius: 0.5, onEnter: drink } } }
    key: { entity: Trinket, id: key, config: { zoneTrigger: { radius: 0.8, onEnter: takeKey } } }
    gate: { entity: Gate, id: gate, config: { motion: kinematic, interactable: { label: Open the gate } } }

objects:
    exit: { entity: Zone, position: { x: 0, y: 2.5, z: -20.5 }, config: { goalZone: true, zoneTrigger: { radius: 1 } } }
    stage: { entity: Zone, position: { x: 0.3, y: 0, z: 7.8 }, config: { rotation: { y: 2.9 } } }
    pool: { entity: WaterZone, position: { x: 0, y: -0.2, z: 0 }, config: { water: { width: 6, length: 10, depth: 2 } } }
    poolside: { entity: Prop, position: { x: 0, y: 0, z: 0 }, config: { scale: { x: 6.6, y: 1, z: 10.6 }, visible: false, solid: false, npcBlocker: true } }

emitters:
    petals:
        position: { x: 0, y: 6, z: 2 }
        area: { box: { x: 26, z: 28 } }
        rate: 25
        prewarm: true
        lifetime: [7, 9]
        direction: { x: 0.6, y: -1, z: -0.3 }
        spread: 0.4
        speed: [0.7, 1.1]
        shape: square
        spin: 3
        size: [0.03, 0.06]
        color: { r: 1, g: 0.45, b: 0.6 }
        alpha: [0, 1, 1, 1, 0]

lights:
    sun: { type: directional, direction: { x: 0.72, y: -0.52, z: -0.46 }, diffuse: { r: 1, g: 0.8, b: 0.56 }, intensity: 1.5 }
    sky:
        type: hemispheric
        direction: { x: 0, y: 1, z: 0 }
        diffuse: { r: 0.55, g: 0.68, b: 1 }
        groundColor: { r: 0.6, g: 0.42, b: 0.28 }
        intensity: 0.58
environment: { skybox: sky.jpg }
shadows: { cascades: 2, distance: 40, mapSize: 1024 }
outlines:
    target: { color: { r: 1, g: 0.3, b: 0.1 }, occlusionStrength: 1 }
fog: { color: { r: 0.8, g: 0.76, b: 0.8 }, start: 30, end: 240 }
postProcessing:
    bloom: { weight: 0.25, threshold: 1.3 }
    vignette: { weight: 0.8 }
