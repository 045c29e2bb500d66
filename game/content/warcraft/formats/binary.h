/* The kinds of value that Warcraft III's binary files are made of. */
#ifndef CONTENT_WARCRAFT_FORMATS_BINARY_H
#define CONTENT_WARCRAFT_FORMATS_BINARY_H

#include "base/bytes.h"
#include "base/error.h"
#include "base/fixed.h"
#include "base/rawcode.h"

enum {
    WORD_SIZE = 4
};

rawcode read_rawcode(byte_reader *reader);
float read_float(byte_reader *reader);
/* Two floats. */
point read_point(byte_reader *reader);
/* Points into the data, in whatever encoding it has. It is empty on failure. */
const char *read_string(byte_reader *reader);
void skip_words(byte_reader *reader, size_t count);
void skip_strings(byte_reader *reader, size_t count);
/* A count of records of at least that size, which the rest of the data must be able to hold. */
uint32_t read_record_count(byte_reader *reader, size_t least_size);
/* A count, and that many records of so many words. */
void skip_records(byte_reader *reader, size_t words);

/* Each returns whether all is well, and else gives the cause. */
bool expect_signature(byte_reader *reader, const char *signature, error_message *error);
bool expect_version(byte_reader *reader, uint32_t oldest, uint32_t newest, uint32_t *version, error_message *error);
bool expect_whole(const byte_reader *reader, error_message *error);

#endif
