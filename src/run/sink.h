/* A sink is where a run's results and messages go. The command line has one that prints, and the
 * library one that keeps records. Commands reach the outside world through it, and so do not know
 * which of the two they serve. */
#pragma once

#include "base/status.h"
#include "compare/activity.h"
#include "read/inputs.h"

typedef enum {
  TONE_CHAT,    /* only for a person who is watching, such as the seed that was chosen */
  TONE_REMARK,  /* says what a format cannot show; the library has records, and drops it */
  TONE_WARNING, /* the results may not be what the user meant */
  TONE_ERROR,   /* something was not done; it makes a call of the library fail */
} Tone;

typedef struct {
  Tone tone;
  Status status; /* of an error */
  const char *text;
  /* The entry that it is about, or NULL for the run as a whole. With an entry, the text may have
   * several lines, and is already safe for a terminal. */
  const Chunk *chunk;
  const Entry *entry;
  bool verbatim; /* the text is whole lines that are safe, and name their own places */
} Message;

/* How far a run has got. The run keeps it up to date, and a sink may read it at any time. */
typedef struct {
  const char *noun; /* what is counted, in the plural */
  _Atomic uint64_t done;
  _Atomic uint64_t expected; /* an estimate; 0 if there is none */
  atomic_int working;        /* threads that are computing, rather than waiting for input */
  Activity activity;
  double started;
} Progress;

/* What a person can be asked to type. */
typedef enum { PROMPT_PUZZLE, PROMPT_ATTEMPT, PROMPTS } Prompt;

typedef struct RunSink RunSink;
struct RunSink {
  atomic_bool *cancel;    /* stops the run. The sink may set it at any time, and so may the run. */
  unsigned usual_threads; /* without --threads */
  uint64_t notes_shown;   /* of each kind; further ones are only counted */
  bool passes_text;       /* an option such as --answers holds the puzzles, not a file's name */

  /* A run calls these two from one thread at a time. A write that returns false ends the run. */
  bool (*write)(RunSink *sink, const char *results, size_t size);
  void (*tell)(RunSink *sink, const Message *message);

  /* Optional: shows the progress from now on, or for NULL no longer. */
  void (*watch)(RunSink *sink, Progress *progress);

  /* Optional: a whole puzzle has waited a second for what follows it in this input. */
  void (*tell_of_waiting)(const char *input_name);

  /* Set only if a person is at standard input. The first asks for something, and puts a filter into
   * the options that helps with typing it. The second is called when a puzzle of this side has been
   * read, and says whether it was typed, not pasted. */
  void (*prompt)(RunSink *sink, Prompt what, ReadOptions *options);
  bool (*was_typed)(RunSink *sink, unsigned side);
};
