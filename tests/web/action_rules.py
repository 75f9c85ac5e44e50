"""For each action, who may take it for the owner's character, or in the owner's name."""

from tests.web.cast import GM, OWNER, SEATED

PLAYERS = SEATED - GM


def _rules(gm="", owner="", seated="", players=""):
    listed = ((GM, gm), (OWNER, owner), (SEATED, seated), (PLAYERS, players))
    return {verb: people for people, verbs in listed for verb in verbs.split()}


COMMON = _rules(
    gm="""
        start_session end_session rename_campaign set_options add_player remove_player
        import_characters set_hidden remove_characters advance_time pass_round set_clock rest
        call_initiative start_combat reorder end_combat add_beast start_encounter
        set_chips draw_card reshuffle choose_deck command set_absent restore_character
    """,
    owner="""
        rename_player edit_character set_initiative next_turn delay ready step_in leave_combat
        add_effect remove_effect set_counter use_counter remove_counter undo redo amend
    """,
    seated="roll add_character",
    players="claim_character",
)
BY_SYSTEM = {
    "cinematic": _rules(
        gm="add_wound correct_wound award_hero_point reward leave_scar revive level_party",
        owner="""
            damage attack check choose_wound spend_hero_point declare_death choose_bed_rest
            set_weapon remove_weapon take_card take_weapon wear set_skills choose_level
        """,
        seated="""
            heal grant_temp_hp treat_wound cure_wound bind_wounds stabilize give_blue_chip
            build_character
        """,
    ),
    "esaene": _rules(
        gm="breather set_maneuver remove_maneuver",
        owner="""
            damage exert attack maneuver cast spend_conviction death_flag focus
            check set_weapon remove_weapon set_spell set_spell_list forget
        """,
        seated="heal grant_temp_hp mask_vitality stabilize give_charm",
    ),
    "freehold": _rules(
        gm="declare_death revive cure_wound add_wound rest award_glory group_minions",
        owner="""
            damage attack check death_save take_wound lethal_wound set_exhaustion
            spend_hit_dice spend_glory set_weapon remove_weapon name_heir
        """,
        seated="heal grant_temp_hp stabilize",
    ),
    "careers": _rules(
        gm="award_xp add_skill set_element set_career set_spell unlist",
        owner="damage roll_pool cast resist accept_spell spend_magic buy build unspecialise",
        seated="heal",
    ),
}
