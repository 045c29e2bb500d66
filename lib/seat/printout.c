#include "seat/printout.h"

text_builder *mst_print(text_builder *printout)
{
    if (printout->length)
        mst_text_add(printout, "\n");
    return printout;
}

muster_result mst_complain(text_builder *printout, const char *before, const char *quoted, const char *after)
{
    enum {
        LONGEST_QUOTE = 64
    };
    text_builder *text = mst_print(printout);
    mst_text_add(text, before);
    if (quoted) {
        mst_text_add(text, "\"");
        mst_text_add_bytes(text, quoted, mst_text_fit(quoted, strlen(quoted), LONGEST_QUOTE));
        mst_text_add(text, "\"");
    }
    mst_text_add(text, after);
    return MUSTER_BAD_COMMAND;
}
