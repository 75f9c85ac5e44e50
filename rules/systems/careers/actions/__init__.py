from rules.systems.careers.actions import casting, experience, health, lists, rolls

ACTIONS = (*health.ACTIONS, *experience.ACTIONS, *rolls.ACTIONS, *casting.ACTIONS, *lists.ACTIONS)
