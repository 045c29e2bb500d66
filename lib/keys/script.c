#include "keys/script.h"

#include <string.h>

enum {
    END_OF_TEXT = -1
};

typedef struct {
    muster_script *script;
    muster_statement *statement;
    size_t stored;
} script_reader;

static int peek(const muster_script *script, size_t ahead)
{
    return script->at + ahead < script->size ? (unsigned char)script->text[script->at + ahead] : END_OF_TEXT;
}

static bool at_line_end(const muster_script *script)
{
    int byte = peek(script, 0);
    return byte == '\n' || byte == '\r' || byte == END_OF_TEXT;
}

static bool at_comment(const muster_script *script)
{
    return peek(script, 0) == '/' && peek(script, 1) == '/';
}

/* The size of the white space here. A byte-order mark counts, and so does a no-break space pasted from a web page. */
static size_t space_size(const muster_script *script)
{
    int byte = peek(script, 0);
    if (byte == 0xef && peek(script, 1) == 0xbb && peek(script, 2) == 0xbf)
        return 3;
    if (byte == 0xc2 && peek(script, 1) == 0xa0)
        return 2;
    return byte == ' ' || byte == '\t' || byte == '\v' || byte == '\f';
}

static void skip_spaces(muster_script *script)
{
    for (size_t size = space_size(script); size; size = space_size(script))
        script->at += size;
}

static void skip_to_statement(muster_script *script)
{
    for (skip_spaces(script); peek(script, 0) != END_OF_TEXT; skip_spaces(script)) {
        int byte = peek(script, 0);
        if (byte == '#' || at_comment(script)) {
            while (!at_line_end(script))
                script->at++;
        } else if (byte == ';' || at_line_end(script)) {
            script->lines_read += byte == '\n' || (byte == '\r' && peek(script, 1) != '\n');
            script->at++;
        } else {
            return;
        }
    }
}

static void fail(script_reader *in, const char *why)
{
    if (!in->statement->error)
        in->statement->error = why;
}

static void store(script_reader *in, char byte)
{
    if (in->stored < MUSTER_STATEMENT_SIZE - 1 || (!byte && in->stored < MUSTER_STATEMENT_SIZE))
        in->statement->storage[in->stored++] = byte;
    else
        fail(in, "the statement is longer than 4,095 bytes");
}

static void take_byte(script_reader *in)
{
    int byte = peek(in->script, 0);
    in->script->at++;
    if (byte == 0)
        fail(in, "the text holds a zero byte; save it as UTF-8");
    else
        store(in, (char)byte);
}

static void read_quoted(script_reader *in)
{
    muster_script *script = in->script;
    for (script->at++; !at_line_end(script) && peek(script, 0) != '"';) {
        if (peek(script, 0) == '\\' && (peek(script, 1) == '"' || peek(script, 1) == '\\'))
            script->at++;
        take_byte(in);
    }
    if (at_line_end(script))
        fail(in, "a quotation mark is not closed");
    else
        script->at++;
}

static bool is_ordinary(char byte)
{
    return byte > ' ' && byte <= '~' && byte != ';';
}

static void read_bare(script_reader *in)
{
    muster_script *script = in->script;
    /* Every key press comes this way, so the usual word is copied in one go. */
    const char *text = script->text + script->at;
    size_t left = script->size - script->at;
    size_t length = 0;
    while (length < left && is_ordinary(text[length]))
        length++;
    if (in->stored + length < MUSTER_STATEMENT_SIZE) {
        memcpy(in->statement->storage + in->stored, text, length);
        in->stored += length;
        script->at += length;
    }
    while (!at_line_end(script) && !space_size(script) && peek(script, 0) != ';')
        take_byte(in);
}

static void read_word(script_reader *in)
{
    muster_script *script = in->script;
    muster_statement *statement = in->statement;
    bool is_quoted = peek(script, 0) == '"';
    if (is_quoted)
        store(in, '"');
    size_t first = in->stored;
    if (is_quoted)
        read_quoted(in);
    else
        read_bare(in);
    store(in, '\0');
    if (statement->count == MUSTER_MAX_WORDS)
        fail(in, "the statement has more than 512 words");
    else if (first < MUSTER_STATEMENT_SIZE)
        statement->words[statement->count++] = &statement->storage[first];
}

bool muster_script_next(muster_script *script, muster_statement *statement)
{
    skip_to_statement(script);
    if (peek(script, 0) == END_OF_TEXT)
        return false;
    script_reader in = {script, statement, 0};
    statement->error = NULL;
    statement->line = script->lines_read + 1;
    statement->start = script->at;
    statement->count = 0;
    do {
        read_word(&in);
        statement->end = script->at;
        skip_spaces(script);
    } while (!at_line_end(script) && peek(script, 0) != ';' && !at_comment(script));
    return true;
}

bool mst_word_was_quoted(const muster_statement *statement, const char *word)
{
    /* A quoted word is stored behind its opening mark, and any other behind the end of the word before. */
    uintptr_t at = (uintptr_t)word - (uintptr_t)statement->storage;
    return at > 0 && at < sizeof statement->storage && statement->storage[at - 1] == '"';
}
