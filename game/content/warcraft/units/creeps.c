#include "content/warcraft/units/creeps.h"

#include "base/memory.h"
#include "content/warcraft/formats/code_pattern.h"

typedef struct {
    const char *ours;
    int32_t our_level;
    /* Of those whose life is nearest to ours. A wolf or spider within one level goes by its looks. */
    uint8_t their_highest_level;
    const char *theirs;
} creep_band;

static const creep_band bands[] = {
    {"nwlf", 1, 1,
     "nanb nanc nanm nban ndrf ndrj nenc nfgt ngna ngno nhar nhfp nkob nlpr nlps nmcf nmrl nrzs nrzt nsat nscb "
     "nska nske nslm nspb nspd nspg nspr nsra nsty ntrh nvdl nwiz nwlt nwwf nzom"},
    {"nban", 2, 3,
     "nadw narg nbdm nbdr nbrg nbzw ncea ncer ncfs ndmu ndqn ndrm ndrp ndrw ndtp ndtr ndtt nenp nfgu nfsp nftr "
     "nftt ngh1 ngnb ngns ngnw ngrk ngrw nhdc nhrr nhrw nhyh nhym nitp nitr nitt njg1 nkog nkot nlpd nltc nltl "
     "nmam nmbg nmfs nmpg nmrm nmrr nmtw nnht nogr npfl nqbh nrdk nrel nrog nrvf nrzb nsgn nskf nskg nskm nsko "
     "nslf nslh nsns nspp nsrh nsts ntka ntkf ntkh ntrs ntrv ntws nubk nvdw nwe1 nwzr"},
    {"nspd", 3, 4,
     "nane nanw nass nbda ncen ncim ndrh ndtb ndth nele ners nfgb nfpl nfps nfrl nfrp nfrs nfsh nftb nith nits "
     "nmsn nnwa nnwl nowb nplb nrvs nsc2 nsgt nssp ntkt ntkw ntrt nubr nwen nwlg nwwg"},
    {"nogr", 4, 7,
     "nadk nano nbdk nbds nbdw nbld nbzk ncks ndqt ndqv ndrd ndrs ndtw nehy nenf nepl nerd nfel nfor nfov nfpc "
     "nfpt nfrb nfre nfrg nftk ngdk ngh2 ngnv ngst nhhr nhrh nhrq nhyd ninc nitw njga nkol nlds nlkl nlsn nmgw "
     "nmit nmmu nmrv nmsc nndk nnwq nnwr nnws nogl nogm nogn nogo nomg nowe npfm nplg nrdr nrvl nrzg nrzm nsbm "
     "nsc3 nsel nsgh nsln nslr nslv nsog nsqe nsqo nsqt nsrn nsrv nstl nthl ntkc ntks ntrg nubw nvdg nwld nwnr "
     "nwns nwrg nws1 nwwd nwzg"},
    {"ngrk", 6, UINT8_MAX,
     "nadr nahy nbal nbdo nbwm nbzd ncnk ndqp ndqs ndrv nelb nerw nfgo nfod nfot nfpe nfpu nfra nggr ngrd nina "
     "ninf ninm njgb nlrv nmdr nmgd nmgr nndr noga nowk nrvd nrvi nrwm nsgb nsgg nsll nsoc nsqa nsrw nsth nstw "
     "ntrd nvde nwna nwzd"},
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
