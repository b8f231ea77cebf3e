name: Yard
scene: yard.gltf
physics: true
shadows: true
background: { r: 0.45, g: 0.62, b: 0.9 }

spawns:
    player: { entity: Player, tags: [player] }
entities:
    crate: { entity: Crate }

cameras:
    overview: { type: arcRotate, position: { x: 0, y: 11, z: 15 } }
lights:
    sun: { type: directional, direction: { x: -0.5, y: -1, z: -0.4 }, intensity: 0.8 }
    sky: { type: hemispheric, direction: { x: 0, y: 1, z: 0 }, intensity: 0.4 }
