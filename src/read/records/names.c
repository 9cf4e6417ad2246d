#include "read/records/names.h"

/* All the words in these lists are in the singular. */

static const char rules[] =
    "antiknight antiking knight king knightmove kingmove killer cage killercage littlekiller "
    "diagonal diagonalpositive diagonalnegative xsudoku sudokux isx thermo thermometer arrow "
    "sandwich "
    "kropki whitedot blackdot xv xsum nonconsecutive consecutive renban whisper germanwhisper "
    "palindrome between windoku hyper disjoint disjointgroup disjointset jigsaw irregular "
    "extraregion inequality inequalitie greaterthan evenodd oddeven quadruple skyscraper samurai "
    "clone zipper entropic modular lockout nabner fortress";

static const char regions[] = "region regionmap regionid boxe boxmap block blockmap zone area";

/* Words that change nothing in a name such as "hasKillerCages" or "extra_rules". */
static const char fillers[] =
    "is ha use enable enabled extra additional special custom puzzle game "
    "sudoku rule constraint variant mode type line cell sum clue dot "
    "text description list";

static const char harmless[] =
    "id uuid index number count seed line file version author setter by date time second elapsed "
    "duration created updated published rating difficulty level grade score easy medium hard "
    "symmetry symmetric symmetrical minimal unique valid solvable solved complete completed "
    "finished done correct ok success error verdict status reason checked settled least short "
    "technique strategy strategie step move history hint candidate mark pencil pencilmark earmark "
    "mask mistake conflict suspect fixe redundant under open stat statistic colour color style "
    "theme highlight selected visible show public private active favorite favourite free paid "
    "daily paused cached verified debug verbose byrow";

static const struct {
  Role role;
  const char *names;
} whole_names[] = {
    {ROLE_PUZZLE, "puzzle quiz quizze question problem"},
    {ROLE_RULES, "iss ruleset instruction"},
    {ROLE_UNREAD, "unread"},
    {ROLE_BOX, "box boxshape boxsize blockshape blocksize"},
    {ROLE_BOX_HEIGHT, "boxheight boxrow boxh blockheight blockrow subgridheight subgridrow"},
    {ROLE_BOX_WIDTH, "boxwidth boxcol boxcolumn boxw blockwidth blockcol subgridwidth subgridcol"},
    {ROLE_SIDE, "size side n gridsize boardsize"},
    {ROLE_SYMBOLS, "symbol"},
    {ROLE_KIND, "kind"},
    {ROLE_HARMLESS, "class"},
};

/* The first line with a word of the name decides. */
static const struct {
  Role role;
  const char *words;
} words_in_names[] = {
    {ROLE_ANSWER, "solution answer prediction output response completion"},
    {ROLE_ANSWER_LIKE, "solved target label predicted pred result truth expected guess attempt"},
    {ROLE_START, "initial original start starting given clue unsolved"},
    {ROLE_GRID, "puzzle quiz question problem sudoku board grid input mission cell"},
    {ROLE_HARMLESS, harmless},
    {ROLE_LABEL, "title name url link source tag category collection comment note description"},
};

enum { MOST_WORDS = 8 };

typedef struct {
  Piece words[MOST_WORDS]; /* without their last s */
  size_t count;
} Words;

static Piece singular(Piece word) {
  word.size -= word.size > 2 && (word.text[word.size - 1] | 0x20) == 's' &&
               (word.text[word.size - 2] | 0x20) != 's';
  return word;
}

/* The x of "Sudoku 9 x 9" names no variant. */
static bool is_times_sign(Piece word, Piece after) {
  return piece_is(word, "x") && is_digit(piece_at(piece_trim(after), 0));
}

/* Of snake_case, camelCase or prose. Digits part words too. */
static Words split_name(Piece name) {
  Words words = {0};
  for (Piece run; words.count < MOST_WORDS && next_word(&name, is_letter, &run);)
    for (size_t end = 1; run.size && words.count < MOST_WORDS && !is_times_sign(run, name); end++)
      if (end == run.size || (is_lower(run.text[end - 1]) && !is_lower(run.text[end]))) {
        words.words[words.count++] = singular(piece_slice(run, 0, end));
        run = piece_from(run, end);
        end = 0;
      }
  return words;
}

static bool has_word(const Words *words, const char *list) {
  for (size_t i = 0; i < words->count; i++)
    if (is_among(words->words[i], list))
      return true;
  return false;
}

/* Runs the words together, but for those in `left_out`. */
static Piece join_words(const Words *words, const char *left_out, char room[LONGEST_NAME + 1]) {
  char *end = room;
  for (size_t i = 0; i < words->count; i++)
    if (!is_among(words->words[i], left_out))
      end = mempcpy(end, words->words[i].text, words->words[i].size);
  return (Piece){room, (size_t)(end - room), 0};
}

/* A short word is one slip away from too many others, as "filler" is from "killer". */
static bool names_rule(Piece name) {
  enum { SHORTEST_MISSPELT = 7 };
  if (is_among(name, rules) || (name.size > SHORTEST_MISSPELT && piece_begins(name, "anti")))
    return true;
  Piece rest = piece_of(rules);
  for (Piece rule; name.size >= SHORTEST_MISSPELT && next_word(&rest, is_letter, &rule);)
    if (rule.size >= SHORTEST_MISSPELT && is_misspelling(name, rule))
      return true;
  return false;
}

/* The whole name must fit, so that "diagonal_symmetry" and "arrow_colour" are no rules. */
static Role role_among_rules(const Words *words, Piece whole) {
  char room[LONGEST_NAME + 1];
  Piece core = join_words(words, fillers, room);
  if (names_rule(whole) || names_rule(core))
    return ROLE_RULE;
  if (is_among(core, regions))
    return ROLE_REGIONS;
  if (core.size)
    return ROLE_UNKNOWN;
  if (has_word(words, "rule constraint"))
    return ROLE_RULES;
  if (has_word(words, "variant"))
    return ROLE_VARIANT;
  return has_word(words, "type mode") ? ROLE_KIND : ROLE_UNKNOWN;
}

Role role_of(Piece name) {
  Words words = name.size <= LONGEST_NAME ? split_name(name) : (Words){0};
  if (!words.count)
    return ROLE_UNKNOWN;
  char room[LONGEST_NAME + 1];
  Piece whole = join_words(&words, "", room), last = words.words[words.count - 1];
  for (size_t i = 0; i < COUNT_OF(whole_names); i++)
    if (is_among(whole, whole_names[i].names))
      return whole_names[i].role;
  Role role = role_among_rules(&words, whole);
  if (role != ROLE_UNKNOWN)
    return role;
  if (is_among(last, harmless) && !piece_is(last, "solved")) /* as in "puzzle_id" */
    return ROLE_HARMLESS;
  for (size_t i = 0; i < COUNT_OF(words_in_names); i++)
    if (has_word(&words, words_in_names[i].words))
      return words_in_names[i].role;
  return ROLE_UNKNOWN;
}

void plain_name(Piece name, char plain[LONGEST_NAME + 1]) {
  size_t size = 0;
  for (size_t i = 0; i < name.size && size < LONGEST_NAME; i++)
    if (is_letter(name.text[i]))
      plain[size++] = (char)(name.text[i] | 0x20);
  plain[size] = '\0';
}

Role cached_role(RoleCache *cache, Piece name) {
  if (name.size > sizeof cache->slots->name)
    return role_of(name);
  size_t hash = name.size;
  for (size_t i = 0; i < name.size; i++)
    hash = 31 * hash + (uint8_t)name.text[i];
  __typeof__(*cache->slots) *slot = &cache->slots[hash % COUNT_OF(cache->slots)];
  if (!slot->role || slot->size != name.size || memcmp(slot->name, name.text, name.size) != 0) {
    memcpy(slot->name, name.text, name.size);
    slot->size = (uint8_t)name.size;
    slot->role = (uint8_t)role_of(name);
  }
  return slot->role;
}
