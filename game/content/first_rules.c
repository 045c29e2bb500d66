#include "content/first_rules.h"

#include "content/rules_text.h"

/* Stored files refer to both by their places. Nothing here may change, whatever becomes of the data. */
static const char buffs[] =
    "[BSTN]\nName=Stunned\nUbertip=It can do nothing.\nArt=ahtb\nLook=stunned\neffect1=stun\nbase1=1\n"
    "[Bslo]\nName=Slowed\nUbertip=It has lost some of its speed.\nArt=anfa\nLook=slowed\neffect1=speed\nbase1=-1\n"
    "effect2=attackspeed\nbase2=-0.5\n"
    "[BHds]\nName=Sheltered\nUbertip=Nothing can hurt it.\nArt=ahds\nLook=sanctuary\neffect1=invulnerable\nbase1=1\n"
    "[BNms]\nName=Mana Shield\nUbertip=Damage costs it mana in place of life.\nArt=anms\nLook=mana-shield\n"
    "[BHad]\nName=Warded\nUbertip=A Hero nearby gives it armour.\nArt=ahad\nLook=armour-aura\neffect1=armour\n"
    "base1=1\n"
    "[BHab]\nName=Inspired\nUbertip=A Hero nearby restores its mana.\nArt=ahab\nLook=mana-aura\neffect1=manaregen\n"
    "base1=1\n";

static const char behaviours[] =
    "[harvest]\nUse=unit\nWhen=gathering\n"
    "[repair]\nUse=unit\nWhen=repairing\nAutocast=off\n"
    "[heal]\nUse=unit\nAction=heal\nTargets=friend,ground,air,notself,organic,hurt\nAutocast=off\nEffect=heal\n"
    "Computer=woundedfriend\nMerit=3\n"
    "[armouraura]\nWhen=near\nTargets=friend,ground,air\nBuff=BHad\nBuffPower=DataA\nMerit=2\n"
    "[manaaura]\nWhen=near\nTargets=friend,ground,air,mana\nBuff=BHab\nBuffPower=DataA\nMerit=2\n"
    "[sanctuary]\nUse=instant\nGesture=0\nBuff=BHds\nComputer=indanger\nMerit=1\n"
    "[bolt]\nUse=unit\nAction=missile\nTargets=enemy,ground,air\nBuff=BSTN\nHeroDur=50\nComputer=strongestfoe\n"
    "Merit=3\n"
    "[blast]\nUse=point\nAction=missile\nTargets=enemy,ground,structure\nEffect=explosion\nComputer=crowd\nMerit=3\n"
    "[slam]\nUse=instant\nAction=damage\nTargets=enemy,ground\nBuff=Bslo\nBuffPower=DataB\nEffect=slam\n"
    "Computer=surrounded\nMerit=2\n"
    "[transform]\nUse=instant\nAction=transform\nEffect=transform\nComputer=fighting\nMerit=1\n"
    "[field]\nUse=point\nAction=burn\nEffect=fire-field\nComputer=crowd\nMerit=2\n"
    "[storm]\nUse=point\nAction=damage\nTargets=enemy,ground,structure\nChannelled=1\nEffect=ice-storm\n"
    "Computer=crowd\nMerit=1\n"
    "[drain]\nUse=unit\nAction=drain\nTargets=enemy,ground,air\nChannelled=1\nEffect=drain\nComputer=foewithmana\n"
    "[summon]\nUse=instant\nAction=summon\nEffect=summon\nComputer=fighting\nMerit=3\n"
    "[fork]\nUse=unit\nAction=fork\nTargets=enemy,ground,air\nEffect=lightning\nComputer=crowd\nMerit=3\n"
    "[frostattack]\nUse=unit\nWhen=attacking\nAutocast=on\nBuff=Bslo\nBuffPower=DataB\nHeroDur=50\n"
    "Computer=alwayson\nMerit=2\n"
    "[manashield]\nUse=toggle\nWhen=damaged\nBuff=BNms\nEffect=shield-hit\nComputer=onwhenhurt\nMerit=1\n";

static const char commands[] =
    "[CmdAttackGround]\nName=Attack Ground\nUbertip=Shells a place.\nArt=attackground\nHotkey=G\n"
    "Buttonpos=3,1\n";

bool first_rules_complete(game_rules *rules)
{
    look_names_begin(rules->looks);
    if (!rules_read_text(rules, RULES_COMMANDS, "", commands, NULL) ||
        !rules_read_text(rules, RULES_BUFFS, "", buffs, NULL) ||
        !rules_read_text(rules, RULES_BEHAVIOURS, "", behaviours, NULL))
        return false;
    for (uint32_t i = 0; i < rules->ability_count; i++) {
        ability_type *ability = &rules->abilities[i];
        if (ability->old_behaviour >= rules->behaviour_count)
            return false;
        ability->behaviour = rules->behaviours[ability->old_behaviour];
        ability->old_behaviour = 0;
    }
    /* An upgrade's amount was a whole number, up to 100. */
    for (uint32_t i = 0; i < rules->upgrade_count; i++) {
        fixed *amount = &rules->upgrades[i].modifiers.items[0].amount;
        *amount = FIXED(clamp_i32(*amount, 0, 100));
    }
    return true;
}
