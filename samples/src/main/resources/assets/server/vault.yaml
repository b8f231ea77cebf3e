name: Vault
scene: /arena/vault.glb
physics: true

spawns:
    player: { entity: Zone }
    guard: { entity: Guard, config: &returns { afterDeath: respawn, deathDelay: 5 } }
    imp: { entity: Imp, config: *returns }
    fire: { entity: EmitterEntity, config: { particleEmitter: { effect: brazier } } }

entities:
    crate: { entity: Fixture }
    potion: { entity: Fixture, config: { solid: false, zoneTrigger: { radius: 0.5, onEnter: drink } } }
    sunstone: { entity: Fixture, config: { solid: false } }

objects:
    entrance: { entity: Zone, position: { x: 0, y: 0, z: 8 } }
    exit: { entity: Zone, position: { x: 0, y: 1.5, z: 13.5 }, config: { zoneTrigger: { size: { x: 4, y: 3, z: 1 }, onEnter: toCourtyard } } }
    portal:
        entity: Prop
        position: { x: 0, y: 1.5, z: 13.9 }
        config: { scale: { x: 4, y: 3, z: 0.1 }, solid: false, tint: { r: 4, g: 3, b: 1.2 } }
    lava: { entity: Zone, position: { x: 0, y: -0.9, z: -8 }, config: { zoneTrigger: { size: { x: 18, y: 1, z: 4 }, who: anyone, onEnter: burn } } }
    westBank: { entity: Prop, position: { x: -5.5, y: 0, z: -8 }, config: &bank { scale: { x: 7.4, y: 1, z: 4 }, visible: false, solid: false, npcBlocker: true } }
    eastBank: { entity: Prop, position: { x: 5.5, y: 0, z: -8 }, config: *bank }

emitters:
    embers:
        position: { x: 0, y: -0.5, z: -8 }
        area: { box: { x: 17, z: 3.5 } }
        rate: 50
        prewarm: true
        lifetime: [2, 4]
        spread: 0.4
        speed: [0.5, 1.4]
        size: [0.05, 0.12]
        color: { r: 1, g: 0.35, b: 0.08 }
        alpha: [1, 1, 0]
        brightness: 6
        blend: additive

lights:
    gloom:
        type: hemispheric
        direction: { x: 0, y: 1, z: 0 }
        diffuse: { r: 0.4, g: 0.5, b: 1 }
        groundColor: { r: 0.6, g: 0.3, b: 0.25 }
        intensity: 0.3
    nave: &shaft
        type: spot
        position: { x: 1, y: 8, z: 7 }
        direction: { x: -0.1, y: -1, z: -0.7 }
        angle: 1.4
        range: 22
        intensity: 110
        diffuse: { r: 0.7, g: 0.8, b: 1 }
    shrine: { <<: *shaft, position: { x: 1, y: 8, z: -10 }, diffuse: { r: 1, g: 0.8, b: 0.55 } }
shadows: { mapSize: 1024, spotLights: 2 }
outlines:
    target: { color: { r: 1, g: 0.3, b: 0.1 }, occlusionStrength: 1 }
clustering: { enabled: true }
fog: { color: { r: 0.04, g: 0.03, b: 0.07 }, density: 0.02 }
postProcessing:
    bloom: { weight: 0.35, threshold: 1 }
    vignette: {}
