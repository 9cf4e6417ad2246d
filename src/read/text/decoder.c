#include "read/text/decoder.h"

#include <errno.h>

enum { LONGEST_MARK = 4 };

static bool read_block(Source *source, Buffer *bytes) {
  char *room = buffer_extend(bytes, SOURCE_BLOCK);
  size_t count = room ? source_read(source, room) : 0;
  bytes->size -= room ? SOURCE_BLOCK - count : 0;
  source->out_of_memory |= !room;
  return count;
}

static const char *marked_encoding(const Buffer *bytes) {
  if (bytes->size < LONGEST_MARK)
    return NULL;
  if (!memcmp(bytes->data, "\xff\xfe\0\0", 4) || !memcmp(bytes->data, "\0\0\xfe\xff", 4))
    return "UTF-32";
  if (!memcmp(bytes->data, "\xff\xfe", 2) || !memcmp(bytes->data, "\xfe\xff", 2))
    return "UTF-16";
  return NULL;
}

/* The bytes of a character that is not yet whole go on waiting. */
static bool convert(Decoder *decoder, Buffer *text) {
  Buffer *waiting = &decoder->waiting;
  char *from = waiting->data;
  size_t room = 2 * waiting->size;
  char *to = buffer_extend(text, room);
  if (!to)
    return false;
  bool broken =
      iconv(decoder->converter, &from, &waiting->size, &to, &room) == SIZE_MAX && errno == EILSEQ;
  text->size -= room;
  memmove(waiting->data, from, waiting->size);
  if (broken)
    decoder->source.failure = "the text has a broken character here; save it again as UTF-8";
  return !broken;
}

static bool start(Decoder *decoder, Buffer *text) {
  decoder->started = true;
  while (text->size < LONGEST_MARK && read_block(&decoder->source, text))
    continue;
  const char *encoding = marked_encoding(text);
  if (!encoding)
    return text->size;
  decoder->waiting = *text;
  *text = (Buffer){0};
  decoder->converter = iconv_open("UTF-8", encoding);
  decoder->converts = (intptr_t)decoder->converter != -1;
  if (!decoder->converts)
    decoder->source.failure = "this system cannot convert the text; save it as UTF-8";
  return decoder->converts && convert(decoder, text);
}

bool decoder_read(Decoder *decoder, Buffer *text) {
  if (!decoder->started)
    return start(decoder, text);
  if (!decoder->converts)
    return read_block(&decoder->source, text);
  if (read_block(&decoder->source, &decoder->waiting))
    return convert(decoder, text);
  if (decoder->waiting.size && !decoder->source.failure)
    decoder->source.failure = "the text is cut short in the middle of a character";
  return false;
}

void decoder_close(Decoder *decoder) {
  if (decoder->converts)
    iconv_close(decoder->converter);
  buffer_free(&decoder->waiting);
  source_close(&decoder->source);
}
