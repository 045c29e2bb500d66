#include "content/warcraft/units/creeps.h"

#include "base/memory.h"
#include "content/warcraft/formats/code_pattern.h"

typedef struct {
    const char *ours;
    int32_t our_level;
    /* Of the random creeps that it stands for. The listed ones are those whose life is nearest to ours. */
    uint8_t their_highest_level;
    const char *theirs;
} creep_band;

static const creep_band bands[] = {
    {"nwlf", 1, 1, "nanb nanc nanm nenc nlps nrzt nscb nslm nspb nspd nspg nspr nsty ntrh nvdl nwlt nwwf"},
    {"nban", 2, 3,
     "narg nbdm ncer ncfs ndmu ndqn ndrm ndrp ndrw nenp nfgu ngh1 ngnb nhyh nhym njg1 nkot nlpd nltc nltl nmam "
     "nmbg nmfs nmpg nmtw nogr npfl nqbh nrog nrvf nrzb nsgn nskg nsko nslh nsns nspp nsrh nsts ntka ntkf ntkh "
     "ntrs ntrv ntws nubk nvdw nwe1"},
    {"nspd", 3, 4,
     "nbda ncen ncim ndrh ners nfgb nfpl nfps nfrl nfrp nfrs nnwa nnwl nowb nplb nrvs nsgt nssp ntkw ntrt nubr "
     "nwen nwlg nwwg"},
    {"nogr", 4, 7,
     "nadk nano nbdk nbds nbdw nbld nbzk ncks ndqt ndqv ndrd ndtw nehy nenf nepl nerd nfel nfor nfov nfpc nfrb "
     "nftk ngdk ngh2 ngnv ngst nhrh nhrq nhyd ninc nitw njga nkol nlds nlkl nlsn nmgw nmit nmrv nmsc nndk nnwq "
     "nnwr nnws nogm nogo npfm nrdr nrvl nrzg nsbm nsc3 nsel nsgh nsln nslr nslv nsog nsqt nsrn nsrv nthl ntkc "
     "ntks ntrg nubw nvdg nwnr nwns nwrg nws1"},
    {"ngrk", 6, UINT8_MAX,
     "nahy nbal nbdo ncnk ndqp ndqs ndrv nelb nerw nfgo nfod nfot nfpe nfpu nfra nggr nina ninf ninm njgb nlrv "
     "nmdr nmgd nmgr noga nowk nrvd nrvi nsgb nsgg nsll nsoc nsqa nsrw nsth nstw ntrd nvde nwna nwzd"},
    /* These go by what they do: they shoot, heal, ensnare, poison, slow, fly or cast. */
    {"nkob", 1, 0, "nkob nmrl nmcf ngno nban nske nzom nfgt nsat ndrf nlpr"},
    {"nska", 2, 0, "nska ngna nrzs nsra nwiz ndrj nskm nskf nftr ndtr nitr nbrg ncea"},
    {"nfsp", 2, 0, "nfsp ndtp nitp nhdc nhfp nfsh ndth nith"},
    {"nftt", 3, 0, "nftt ndtt nitt nmrr ntkt nftb ndtb nits nmsn"},
    {"nanb", 3, 0, "ngns nass nmrm nanw nane nsc2"},
    {"nslf", 3, 0, "nslf nkog ngrk nwzr nrel ngnw nele"},
    {"nhrr", 3, 0, "nhar nhrr nhrw nrdk nbdr nbzw ngrw nadw nnht"},
    {"nfrl", 5, 0, "nogl nfrg nfre nplg nowe nsqe nsqo nwwd nwld nmmu nfpt"},
    {"nomg", 5, 0, "nomg nogn nwzg nrzm nstl ndrs nhhr"},
    {"nrwm", 9, 0, "nrwm nbwm nbzd ngrd nadr nndr"},
};

rawcode creep_like(rawcode theirs)
{
    for (size_t i = 0; i < COUNT_OF(bands); i++) {
        if (code_matches(theirs, bands[i].theirs))
            return rawcode_of(bands[i].ours);
    }
    return 0;
}

rawcode creep_for_level(uint8_t their_level)
{
    const creep_band *band = bands;
    while (band->their_highest_level < their_level)
        band++;
    return rawcode_of(band->ours);
}

bool is_our_creep(const unit_type *type)
{
    for (size_t i = 0; i < COUNT_OF(bands); i++) {
        if (type->code == rawcode_of(bands[i].ours))
            return type->level == bands[i].our_level;
    }
    return false;
}
