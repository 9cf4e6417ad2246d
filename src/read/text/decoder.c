#include "read/text/decoder.h"

#include "base/utf8.h"

#define BYTES(literal) literal, sizeof(literal) - 1
#define IMAGE(kind)                                                                                \
  "this is a " kind " image, not text; type the grid in, or run it through OCR first"
#define PACKED(tool) "this is compressed with " tool "; unpack it first, or use gzip"

static const struct {
  const char *magic;
  size_t size;
  const char *advice;
} foreign_formats[] = {
    {BYTES("\x89PNG"), IMAGE("PNG")},
    {BYTES("\xff\xd8\xff"), IMAGE("JPEG")},
    {BYTES("GIF8"), IMAGE("GIF")},
    {BYTES("RIFF"), IMAGE("WebP")},
    {BYTES("II*\0"), IMAGE("TIFF")},
    {BYTES("MM\0*"), IMAGE("TIFF")},
    {BYTES("%PDF"), "this is a PDF document; copy the grid out as text, or try pdftotext -layout"},
    {BYTES("PK\3\4"), "this is a workbook (xlsx, ods) or another zip archive; save the sheet as "
                      "CSV, or unzip the archive"},
    {BYTES("\xd0\xcf\x11\xe0"),
     "this is an Excel workbook or Word document; save it as CSV or text"},
    {BYTES("PAR1"), "this is a Parquet file; export it as CSV"},
    {BYTES("\x93NUM"), "this is a NumPy file; write the array out with numpy.savetxt"},
    {BYTES("BZh9"), PACKED("bzip2")},
    {BYTES("\3757zX"), PACKED("xz")},
    {BYTES("\x28\xb5\x2f\xfd"), PACKED("zstd")},
};

static const char *foreign_format(const char *bytes, size_t size) {
  for (size_t i = 0; i < COUNT_OF(foreign_formats); i++)
    if (size >= foreign_formats[i].size &&
        !memcmp(bytes, foreign_formats[i].magic, foreign_formats[i].size))
      return foreign_formats[i].advice;
  if (size >= 14 && !memcmp(bytes, "BM", 2) && !memcmp(bytes + 6, "\0\0\0\0", 4))
    return IMAGE("BMP");
  if (size >= 12 && !bytes[0] && !memcmp(bytes + 4, "ftyp", 4))
    return IMAGE("HEIC or AVIF");
  return NULL;
}

/* Text that begins with a clean line is text. Otherwise the first bytes decide. */
typedef enum { LOOKS_UNCLEAR, LOOKS_TEXT, LOOKS_BINARY } Looks;

static Looks judge_bytes(const char *bytes, size_t size) {
  size_t controls = 0;
  for (size_t i = 0; i < size && i < SNIFFED_BYTES; i++) {
    controls += (uint8_t)bytes[i] < '\t';
    if (controls > 6) /* a stray NUL or two is text; an ELF header is not */
      return LOOKS_BINARY;
    if (!controls && i >= SHORTEST_PUZZLE && (bytes[i] == '\n' || bytes[i] == '\r'))
      return LOOKS_TEXT;
  }
  return size < SNIFFED_BYTES ? LOOKS_UNCLEAR : LOOKS_TEXT;
}

/* Four characters of 16 bits, none of them an unusual control code. */
static bool begins_as_utf32(const char *bytes, size_t size, bool big_endian) {
  if (size < SHORTEST_PUZZLE)
    return false;
  for (const char *unit = bytes; unit < bytes + SHORTEST_PUZZLE; unit += 4) {
    uint8_t low = (uint8_t)unit[big_endian ? 3 : 0], high = (uint8_t)unit[big_endian ? 2 : 1];
    if (memcmp(unit + (big_endian ? 0 : 2), "\0\0", 2) != 0 || (!high && low < '\t'))
      return false;
  }
  return true;
}

/* By the byte order mark, or else by where the first characters have their zeros. */
static void detect_encoding(Decoder *decoder, size_t size) {
  const char *bytes = decoder->block;
  decoder->unit_size = 1;
  if (size < 4)
    return;
  decoder->big_endian = !bytes[0] || bytes[0] == '\xfe';
  if (!memcmp(bytes, "\xff\xfe\0\0", 4) || !memcmp(bytes, "\0\0\xfe\xff", 4) ||
      begins_as_utf32(bytes, size, decoder->big_endian))
    decoder->unit_size = 4;
  else if (!memcmp(bytes, "\xff\xfe", 2) || !memcmp(bytes, "\xfe\xff", 2) ||
           (!bytes[0] == !bytes[2] && !bytes[1] == !bytes[3] && !bytes[0] != !bytes[1]))
    decoder->unit_size = 2;
}

static void append_unit(Decoder *decoder, uint32_t unit, Buffer *text) {
  uint32_t high = decoder->high_surrogate;
  bool is_high = (unit & ~0x3ffU) == 0xd800, is_low = (unit & ~0x3ffU) == 0xdc00;
  decoder->high_surrogate = is_high ? unit : 0;
  if (high && is_low) {
    utf8_append(text, 0x10000 + ((high & 0x3ff) << 10 | (unit & 0x3ff)));
    return;
  }
  if (high)
    utf8_append(text, 0xfffd);
  if (!is_high)
    utf8_append(text, is_low || unit > 0x10ffff ? 0xfffd : unit);
}

static void append_block(Decoder *decoder, size_t size, Buffer *text) {
  size_t width = decoder->unit_size, at = 0;
  if (width == 1) {
    buffer_append(text, decoder->block, size);
    return;
  }
  for (; at + width <= size; at += width) {
    uint32_t unit = 0;
    for (size_t i = 0; i < width; i++)
      unit = unit << 8 | (uint8_t)decoder->block[at + (decoder->big_endian ? i : width - 1 - i)];
    append_unit(decoder, unit, text);
  }
  decoder->held = size - at;
  memmove(decoder->block, decoder->block + at, decoder->held);
}

/* Waits for all the bytes that have a say, so that it does not matter how they arrive. */
static size_t read_telling_bytes(Decoder *decoder) {
  size_t size = 0, count;
  do {
    count = source_read(&decoder->source, decoder->block + size);
    size += count;
    detect_encoding(decoder, size);
  } while (count &&
           (size < SHORTEST_PUZZLE ||
            (decoder->unit_size == 1 && judge_bytes(decoder->block, size) == LOOKS_UNCLEAR)));
  return size;
}

static bool read_first_block(Decoder *decoder, Buffer *text) {
  size_t size = read_telling_bytes(decoder);
  decoder->started = true;
  const char *refusal = foreign_format(decoder->block, size);
  if (!refusal && decoder->unit_size == 1 && judge_bytes(decoder->block, size) == LOOKS_BINARY)
    refusal = "this is binary data, not text; export the puzzles as text or CSV";
  if (refusal)
    decoder->source.failure = refusal;
  else
    append_block(decoder, size, text);
  return size && !refusal;
}

bool decoder_read(Decoder *decoder, Buffer *text) {
  if (!decoder->started)
    return read_first_block(decoder, text);
  size_t count = source_read(&decoder->source, decoder->block + decoder->held);
  if (count)
    append_block(decoder, decoder->held + count, text);
  else if (decoder->held && !decoder->source.failure)
    decoder->source.failure = "the text is cut short in the middle of a character";
  return count;
}
