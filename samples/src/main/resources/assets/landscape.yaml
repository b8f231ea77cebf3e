levels: [landscape/level.yaml]
inputBindings: landscape/controls.yaml

flowSlots:
    - { id: valley, label: The valley, level: Valley, widgets: [hud] }

player:
    model: characters/knight.glb
    movement: { walkSpeed: 3.2, runSpeed: 9, runStamina: 0 }
    walkClipSpeed: 2
    runClipSpeed: 5.5
    camera: { modes: [thirdPerson, firstPerson], distance: 5, shoulder: { x: 0.8, y: 0.6 } }

statRules:
    - { source: env.weather == snow, target: movement.speed, type: multiply, value: 0.8 }

combat: { playerMoves: [chop] }
moves:
    chop: { damage: 10, range: 2, windUp: 0.2, cooldown: 0.55, animation: attack, sound: swing }

resources:
    wood: { name: Wood }

audioPlan:
    sfx:
        swing: arena/sounds/swing.ogg

hotkeys:
    menu: { do: toggleWidget, name: pause }
    later: { do: signal, name: later }
    weather: { do: signal, name: weather }

widgets:
    - id: hud
      type: panel
      anchor: bottomLeft
      offset: { x: 20, y: 20 }
      card: true
      padding: 8
      gap: 20
      direction: row
      children:
          - { type: label, text: '{clock}  {biome}  Wood {count.wood}' }
          - { type: prompt, action: later, text: Later }
          - { type: prompt, action: weather, text: Weather }
    - id: pause
      type: panel
      modal: true
      pause: true
      card: true
      width: 340
      children:
          - { type: button, text: Resume, onClick: { do: hideWidget, name: pause } }
          - { type: button, text: Save, onClick: { do: save, name: quick } }
          - { type: button, text: Load, onClick: { do: load, name: quick } }
          - { type: button, text: Settings, onClick: { do: showWidget, name: settings } }
          - { type: button, text: Quit, onClick: { do: quit } }
    - { id: settings, type: settings, modal: true, pause: true }
