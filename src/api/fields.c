/* This reads only the JSON that write/record.c writes: flat objects without white space, whose
 * values are strings, lists of strings, numbers, true, false and null. */
#include "api/fields.h"

#include "base/utf8.h"

#include <assert.h>
#include <stdlib.h>

bool index_records(satdoku *handle) {
  Records *records = &handle->records;
  const char *jsonl = buffer_string(&records->jsonl);
  buffer_string(&records->warnings);
  bool whole = !records->jsonl.failed && !records->warnings.failed;
  for (size_t start = 0; whole && start < records->jsonl.size;
       start += strcspn(jsonl + start, "\n") + 1)
    PUSH(records->starts, start);
  if (whole && !records->starts.failed && buffer_extend(&records->values, records->jsonl.size))
    return true;
  records_free(records);
  return false;
}

size_t satdoku_records(const satdoku *handle) { return handle->records.starts.size; }

static const char *text_of(const Buffer *text) { return text->size ? text->data : ""; }

const char *satdoku_jsonl(const satdoku *handle) { return text_of(&handle->records.jsonl); }

const char *satdoku_warnings(const satdoku *handle) { return text_of(&handle->records.warnings); }

/* From a backslash to after its escape. */
static const char *decode_escape(const char *json, Buffer *plain) {
  if (json[1] != 'u') {
    buffer_put(plain, json[1]);
    return json + 2;
  }
  char digits[5] = {0};
  memcpy(digits, json + 2, 4);
  utf8_append(plain, (uint32_t)strtoul(digits, NULL, 16));
  return json + 6;
}

/* From a value to the comma or brace after it. */
static const char *decode_value(const char *json, Buffer *plain) {
  bool in_string = false, in_list = false;
  while (in_string || in_list || !strchr(",}", *json)) {
    if (*json == '\\') {
      json = decode_escape(json, plain);
      continue;
    }
    char byte = *json++;
    if (byte == '"')
      in_string = !in_string;
    else if (!in_string && strchr("[]", byte))
      in_list = byte == '[';
    else if (!in_string && byte == ',')
      buffer_put(plain, ' ');
    else
      buffer_put(plain, byte);
  }
  buffer_put(plain, '\0');
  return json;
}

const char *satdoku_field(satdoku *handle, size_t record, const char *name) {
  const Records *records = &handle->records;
  if (record >= satdoku_records(handle) || !name)
    return NULL;
  const char *json = records->jsonl.data + records->starts.items[record];
  while (*json != '}') {
    const char *key = json + strlen("{\""); /* or after a comma */
    size_t key_size = strcspn(key, "\"");
    const char *value = key + key_size + strlen("\":");
    assert(records->values.size == records->jsonl.size);
    /* Plain text is no longer than its JSON, so this buffer never has to grow. */
    Buffer plain = {records->values.data + (value - records->jsonl.data), .capacity = SIZE_MAX};
    json = decode_value(value, &plain);
    if (key_size == strlen(name) && !memcmp(key, name, key_size))
      return *value == 'n' ? NULL : plain.data;
  }
  return NULL;
}
