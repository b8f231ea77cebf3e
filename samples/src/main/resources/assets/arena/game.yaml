levels: [courtyard.yaml, vault.yaml]
inputBindings: controls.yaml

flowSlots:
    - id: title
      screenType: title
      level: Courtyard
      widgets: [title]
      bgm: courtyard
      backdrop: portrait
      onEnter: { do: teleport, name: stage }
    - id: opening
      label: The Courtyard
      level: Courtyard
      widgets: [card]
      bgm: courtyard
      cinematic: { sequence: opening }
    - id: courtyard
      label: The Courtyard
      level: Courtyard
      widgets: [hud]
      bgm: courtyard
      onEnter: { do: signal, name: objective, value: Find the key to the temple }
    - id: vault
      label: The Vault
      level: Vault
      arriveAt: player
      widgets: [hud]
      bgm: vault
      onEnter: { do: signal, name: objective, value: Take the Sunstone }
    - { id: end, screenType: end, level: Vault, widgets: [end], bgm: courtyard, backdrop: triumph }

player:
    characters:
        knight: /characters/knight.glb
        mage: /characters/mage.glb
    movement: { walkSpeed: 3.2, runSpeed: 6 }
    walkClipSpeed: 2
    runClipSpeed: 5.5
    camera: { distance: 4.5 }
    emotes: { wave: wave }

combat: { playerMoves: [slash, frost], targetRange: 14 }
moves:
    slash: { label: Strike, damage: 25, range: 2.1, windUp: 0.2, cooldown: 0.55, knockBack: 2, animation: attack, sound: swing }
    frost:
        label: Frost bolt
        damage: 12
        stamina: 25
        windUp: 0.2
        cooldown: 0.6
        animation: cast
        sound: bolt
        projectile: { speed: 18, size: 0.25, color: { r: 0.3, g: 0.8, b: 1 }, trail: frostTrail, impact: frostBurst }
    cleave: { damage: 12, range: 2, windUp: 0.25, cooldown: 1.4, knockBack: 3, animation: attack, sound: swing }
    fireball:
        damage: 10
        windUp: 0.25
        cooldown: 2.2
        animation: cast
        sound: bolt
        projectile: { speed: 9, size: 0.3, color: { r: 1, g: 0.4, b: 0.1 }, trail: fireTrail, impact: fireBurst }

scripts:
    takeKey:
        - { do: signal, name: key }
        - { do: signal, name: objective, value: Unlock the temple's gate }
        - { do: notify, name: success, value: You have the key }
        - { do: playSound, name: pickup }
        - { do: remove }
    gateLocked:
        - { do: playSound, name: locked, object: gate }
        - { do: notify, name: warning, value: The gate is locked }
    gateOpens:
        - { do: playSound, name: gate, object: gate }
        - { do: signal, name: objective, value: Enter the temple }
    drink:
        - { do: heal, value: 50 }
        - { do: playSound, name: pickup }
        - { do: remove }
    burn: { do: damage, value: 1000 }
    fall: { do: playSound, name: defeat }
    win:
        - { do: signal, name: won }
        - { do: playSound, name: pickup }
        - { do: teleport, name: stage }
        - { do: playAnimation, name: wave, object: __player__ }
        - { do: next }

hotkeys:
    menu: { do: toggleWidget, name: pause }
    quickSave: { do: save, name: quick }
    quickLoad: { do: load, name: quick }

cinematics:
    shots:
        portrait:
            length: 14
            from: { x: -1.7, y: 1.2, z: 11.3 }
            to: { x: -0.5, y: 1.4, z: 11.5 }
            lookAt: { x: -0.6, y: 1.75, z: 5 }
            fov: 0.85
        temple:
            length: 4
            from: { x: -9, y: 11, z: 17 }
            to: { x: -1, y: 3, z: -2 }
            lookAt: { y: 3, z: -14 }
            lookTo: { y: 4.5, z: -18 }
        key: { length: 2.5, from: { x: 7.6, y: 2.6, z: -2.6 }, lookAt: { x: 8.5, y: 2.3, z: -6.5 }, orbit: 0.5, fov: 0.7 }
        hero: { length: 2.5, from: { object: __player__, x: -2, y: 1.3, z: -2.8 }, lookAt: { object: __player__, y: 1.2 }, orbit: 2 }
        triumph: { length: 10, from: { x: -2.6, y: 2, z: -15.5 }, to: { x: -0.8, y: 2.3, z: -15.8 }, lookAt: { x: -1.8, y: 2.9, z: -22 }, fov: 0.85 }
    sequences:
        opening: { shots: [temple, key, hero], blendOut: 1 }

audioPlan:
    buses: { music: 0.6 }
    sfx:
        courtyard: { url: sounds/courtyard.ogg, bus: music }
        vault: { url: sounds/vault.ogg, bus: music }
        swing: { url: sounds/swing.ogg, heardWithin: 20 }
        bolt: { url: sounds/bolt.ogg, heardWithin: 25 }
        hit: { url: sounds/hit.ogg, heardWithin: 25 }
        break: { url: sounds/break.ogg, heardWithin: 25 }
        gate: { url: sounds/gate.ogg, heardWithin: 30 }
        locked: { url: sounds/locked.ogg, heardWithin: 20 }
        pickup: sounds/pickup.ogg
        defeat: sounds/defeat.ogg

theme: { accent: '#f2b93b', panel: '#141826d8' }

widgets:
    - id: title
      type: panel
      modal: true
      closeOnCancel: false
      dim: false
      card: true
      anchor: left
      offset: { x: 64 }
      width: 360
      gap: 10
      children:
          - { type: label, text: SUNSTONE, size: 48, bold: true, align: center, color: accent }
          - { type: label, text: A short game made with Colonnade, size: 16, align: center, color: muted }
          - { id: play, type: button, text: Play, onClick: { do: next } }
          - type: panel
            direction: row
            children:
                - { id: knight, type: button, text: Knight, grow: true, onClick: { do: selectCharacter, name: knight } }
                - { id: mage, type: button, text: Mage, grow: true, onClick: { do: selectCharacter, name: mage } }
          - &load { type: button, text: Load, onClick: { do: load, name: quick } }
          - &settings { type: button, text: Settings, onClick: { do: showWidget, name: settings } }
          - &quit { type: button, text: Quit, onClick: { do: quit } }

    - { id: card, type: label, text: The Temple of the Sun, size: 32, bold: true, color: accent, anchor: bottom, offset: { y: 24 } }

    - id: hud
      type: panel
      width: 100%
      height: 100%
      children:
          - type: panel
            anchor: topLeft
            offset: { x: 24, y: 24 }
            card: true
            padding: 12
            width: 280
            children:
                - type: bar
                  value: player.vitals.health.current
                  max: player.vitals.health.max
                  color: danger
                  text: Health {player.vitals.health.current}
                - { type: bar, value: player.vitals.stamina.current, max: player.vitals.stamina.max, color: info, height: 8 }
                - { type: label, text: '{resource.quest.objective}', color: accent }
          - type: panel
            anchor: bottomLeft
            offset: { x: 24, y: 24 }
            direction: row
            card: true
            padding: 8
            gap: 16
            children:
                - { type: prompt, action: attack, text: '{player.fight.moveLabel:translated}' }
                - { type: prompt, action: nextMove, text: Switch }
                - { type: prompt, action: cycleTarget, text: Target }
          - { type: prompt, anchor: bottom, offset: { y: 120 } }
          - type: panel
            anchor: top
            offset: { y: 150 }
            card: true
            visibleWhen: player.life.dead
            children:
                - { type: label, text: You have fallen, size: 40, bold: true, color: danger }

    - id: pause
      type: panel
      modal: true
      pause: true
      card: true
      width: 340
      children:
          - { type: label, text: Paused, size: 32, bold: true, align: center, color: accent }
          - { id: resume, type: button, text: Resume, onClick: { do: hideWidget, name: pause } }
          - { id: save, type: button, text: Save, onClick: { do: save, name: quick } }
          - *load
          - *settings
          - &home { type: button, text: Back to the title, onClick: { do: goTo, name: title } }

    - { id: settings, type: settings, modal: true, pause: true }

    - id: end
      type: panel
      modal: true
      closeOnCancel: false
      dim: false
      card: true
      anchor: left
      offset: { x: 64 }
      width: 360
      gap: 10
      children:
          - { type: label, text: VICTORY, size: 48, bold: true, align: center, color: accent }
          - { type: label, text: The Sunstone is yours, size: 16, align: center, color: muted }
          - { type: label, align: center, text: 'Time {resource.quest.seconds:time}' }
          - { type: label, align: center, text: 'Foes defeated {resource.quest.defeated}' }
          - { type: label, align: center, text: 'Deaths {resource.quest.deaths}' }
          - *home
          - { <<: *quit, id: finish }
