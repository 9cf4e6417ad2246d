#include "read/text/source.h"

#include <errno.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

void source_open(Source *source, Input input, const atomic_bool *cancel) {
  struct stat status;
  source->input = input;
  source->cancel = cancel;
  source->may_wait = !input.bytes && !fstat(input.descriptor, &status) && !S_ISREG(status.st_mode);
}

void source_close(Source *source) {
  if (source->compressed)
    inflateEnd(&source->stream);
  buffer_free(&source->block);
}

static bool descriptor_ready(const Source *source, int milliseconds) {
  struct pollfd request = {source->input.descriptor, POLLIN, 0};
  return !source->may_wait || source->ended || poll(&request, 1, milliseconds) > 0;
}

bool source_ready(const Source *source, int milliseconds) {
  return source->stream.avail_in || descriptor_ready(source, milliseconds);
}

static size_t read_descriptor(Source *source, void *bytes, size_t size) {
  while (!is_cancelled(source->cancel)) {
    if (!descriptor_ready(source, 100))
      continue;
    ssize_t count = read(source->input.descriptor, bytes, size);
    LineFilter *filter = source->input.filter;
    if (count > 0 && filter) {
      size_t kept = filter->pass(filter, bytes, (size_t)count, size);
      if (kept)
        return kept;
      continue;
    }
    if (count >= 0)
      return (size_t)count;
    if (errno != EINTR && errno != EAGAIN) {
      source->failure = strerror(errno);
      return 0;
    }
  }
  source->failure = "interrupted";
  return 0;
}

static size_t read_stored(Source *source, void *bytes, size_t size) {
  if (source->ended)
    return 0;
  size_t count = 0;
  if (source->input.bytes) {
    size_t left = source->input.size - source->offset;
    count = left < size ? left : size;
    memcpy(bytes, source->input.bytes + source->offset, count);
  } else {
    count = read_descriptor(source, bytes, size);
  }
  source->offset += count;
  source->ended = !count;
  return count;
}

static void fail_inflating(Source *source, int status) {
  source->out_of_memory = status == Z_MEM_ERROR;
  if (!source->failure)
    source->failure = status == Z_BUF_ERROR ? "the gzip data is cut short; the rest is missing"
                                            : "the gzip data is damaged from here on";
  source->ended = true;
}

/* Concatenated gzip files are one file, and zeros may pad the last. */
static bool find_next_member(Source *source) {
  z_stream *stream = &source->stream;
  for (; stream->avail_in && !*stream->next_in; stream->avail_in--)
    stream->next_in++;
  source->between_members = !stream->avail_in;
  return stream->avail_in && inflateReset(stream) == Z_OK;
}

static size_t read_inflated(Source *source, char *bytes) {
  z_stream *stream = &source->stream;
  stream->next_out = (Bytef *)bytes;
  stream->avail_out = SOURCE_BLOCK;
  while (!source->failure) {
    if (!source->between_members || find_next_member(source)) {
      int status = inflate(stream, Z_SYNC_FLUSH);
      source->between_members = status == Z_STREAM_END;
      if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
        fail_inflating(source, status);
    }
    if (stream->avail_out < SOURCE_BLOCK)
      break;
    if (stream->avail_in)
      continue;
    stream->next_in = (Bytef *)source->block.data;
    stream->avail_in = (uInt)read_stored(source, source->block.data, SOURCE_BLOCK);
    if (source->ended && source->between_members)
      break;
    if (source->ended)
      fail_inflating(source, Z_BUF_ERROR);
  }
  return SOURCE_BLOCK - stream->avail_out;
}

static size_t start_inflating(Source *source, char *bytes, size_t count) {
  char *block = buffer_extend(&source->block, SOURCE_BLOCK);
  int status = block ? inflateInit2(&source->stream, 16 + MAX_WBITS) : Z_MEM_ERROR;
  source->compressed = status == Z_OK;
  if (!source->compressed) {
    fail_inflating(source, status);
    return 0;
  }
  source->stream.next_in = memcpy(block, bytes, count);
  source->stream.avail_in = (uInt)count;
  return read_inflated(source, bytes);
}

size_t source_read(Source *source, char *bytes) {
  if (source->compressed)
    return read_inflated(source, bytes);
  size_t count = read_stored(source, bytes, SOURCE_BLOCK);
  if (source->sniffed)
    return count;
  source->sniffed = true;
  if (count == 1 && bytes[0] == '\x1f')
    count += read_stored(source, bytes + 1, SOURCE_BLOCK - 1);
  return count >= 2 && !memcmp(bytes, "\x1f\x8b", 2) ? start_inflating(source, bytes, count)
                                                     : count;
}
