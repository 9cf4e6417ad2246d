/* A move is a step or a digit of the player's. The game notes what each move changes, and undoes
 * one by starting again and repeating the others. A wrong digit never gets into the grid, so the
 * steps can rely on all that is there. */
#include "commands/hint/game.h"

#include "base/escape.h"
#include "base/parse.h"
#include "base/wrap.h"
#include "commands/rate.h"
#include "run/show.h"
#include "run/stream.h"

#include <ctype.h>
#include <poll.h>
#include <strings.h>
#include <unistd.h>

enum { LONGEST_LINE = 40, MILLISECONDS_BETWEEN_POLLS = 100 };

/* So many characters take at most the six lines that 24 leave beside the grid and the prompt. */
enum { ROOM_BELOW_GRID = 420 };

static const char *const help[] = {
    "Enter    show the next step, and apply it",
    "r4c7=2   write a 2 into row 4, column 7; a wrong digit is left out",
    "undo     take back the last step or digit",
    "why      repeat the last step's reasons, in full",
    "quit     end the game, as Ctrl-D does",
};

typedef struct {
  unsigned move, cell;
  Digits places, removes;
} Change;

typedef struct {
  Steps *steps;
  unsigned moves;
  ARRAY(Change) changes;
  Buffer reply; /* to the line in hand */
  bool is_over;
} Game;

/* Only a chain is too long. Its last sentence, which has the conclusion, always stays. */
void print_below_grid(Buffer *out, const char *words) {
  static const char gap[] = ", and so on (type why for the whole chain).";
  const char *conclusion = strstr(words, " That leaves no ");
  if (!conclusion || strlen(words) <= ROOM_BELOW_GRID) {
    print_wrapped(out, words, 0);
    return;
  }
  size_t kept = ROOM_BELOW_GRID - strlen(gap) - strlen(conclusion);
  while (kept && words[kept] != ',')
    kept--;
  Buffer shorter = {0};
  buffer_printf(&shorter, "%.*s%s%s", (int)kept, words, gap, conclusion);
  print_wrapped(out, buffer_string(&shorter), 0);
  out->failed |= shorter.failed;
  buffer_free(&shorter);
}

static void say(const Game *game, const char *text, bool with_grid) {
  const Steps *steps = game->steps;
  Hint hint = {.text = text, .human = with_grid ? steps->human : NULL, .verdict = VERDICT_UNIQUE};
  page_print(steps->page, steps->entry, &hint);
}

static void change_cell(Game *game, unsigned cell, Digits places, Digits removes) {
  PUSH(game->changes, (Change){game->moves, cell, places, removes});
  human_change_cell(game->steps->human, cell, places, removes);
}

static void end_move(Game *game) {
  game->moves++;
  if (human_is_done(game->steps->human))
    say(game, "The grid is full, and right. Enter ends the game.", false);
}

static Stop take_step(Game *game) {
  Steps *steps = game->steps;
  steps->budget = human_budget(steps->page->settings);
  Stop stop = show_next_step(steps);
  if (stop)
    return stop;
  for (unsigned cell = 0; cell < steps->entry->shape.cells; cell++)
    if (steps->step.places[cell] || steps->step.removes[cell])
      change_cell(game, cell, steps->step.places[cell], steps->step.removes[cell]);
  end_move(game);
  return STOP_NONE;
}

static void undo(Game *game) {
  Steps *steps = game->steps;
  if (!game->moves) {
    say(game, "There is nothing to undo.", false);
    return;
  }
  game->moves--;
  while (game->changes.size && game->changes.items[game->changes.size - 1].move == game->moves)
    game->changes.size--;
  human_start(steps->human, chunk_grid(&steps->page->chunk, steps->entry), steps->solution);
  for (size_t i = 0; i < game->changes.size; i++) {
    Change change = game->changes.items[i];
    human_change_cell(steps->human, change.cell, change.places, change.removes);
  }
  steps->text.size = 0;
  say(game, "The last move is undone.", true);
}

/* The digit that a symbol stands for, or 0. Case counts only in an alphabet that has both. */
static Digits digit_named(const Entry *entry, const char *symbol) {
  Digits named = 0;
  for (unsigned digit = 0; digit < entry->shape.side; digit++) {
    char name[8];
    if (entry->symbols.alphabet)
      snprintf(name, sizeof name, "%c", entry->symbols.alphabet[digit]);
    else
      snprintf(name, sizeof name, "%hhu", (unsigned char)(digit + entry->symbols.first_number));
    if (!strcmp(name, symbol) || (!named && !strcasecmp(name, symbol)))
      named = digit_bit(digit);
  }
  return named;
}

static void write_digit(Game *game, unsigned cell, Digits digit) {
  const Steps *steps = game->steps;
  bool is_right = digit == grid_get(steps->solution, cell);
  bool is_open = !human_has_filled(steps->human, cell);
  print_cell(&game->reply, steps->entry->shape, cell);
  buffer_put(&game->reply, '=');
  print_symbol(&game->reply, steps->entry->symbols, lowest_digit(digit));
  if (!is_open)
    buffer_print(&game->reply,
                 is_right ? " is already there." : " is wrong: that cell is already filled.");
  else
    buffer_print(&game->reply, is_right ? " is right." : " is wrong, so it is left out.");
  if (is_open && is_right)
    change_cell(game, cell, digit, 0);
  say(game, buffer_string(&game->reply), is_open && is_right);
  if (is_open && is_right)
    end_move(game);
}

/* Takes r4c7=2, also as R4 C7 = 2 or r4c7 2, and says what is wrong with any other line. */
static void take_digit(Game *game, const char *line) {
  const Entry *entry = game->steps->entry;
  Buffer *reply = &game->reply;
  char numbers[2][4], symbol[LONGEST_LINE + 1];
  uint64_t row = 0, column = 0, side = entry->shape.side;
  if (sscanf(line, "%*1[rR] %3[0-9] %*1[cC] %3[0-9]%*[= ]%40[^\n]", numbers[0], numbers[1],
             symbol) != 3 ||
      !parse_number(numbers[0], &row) || !parse_number(numbers[1], &column)) {
    buffer_put(reply, '\'');
    print_visible(reply, line, strlen(line));
    buffer_print(reply, "' is no command. Press Enter, or type r4c7=2, undo, help or quit.");
  } else if (row < 1 || row > side || column < 1 || column > side) {
    buffer_printf(reply, "There is no such cell: rows and columns go from 1 to %u.",
                  entry->shape.side);
  } else if (!digit_named(entry, symbol)) {
    buffer_print(reply, "There is no such digit: this puzzle has ");
    print_symbols_name(reply, entry->symbols, entry->shape);
    buffer_put(reply, '.');
  } else {
    write_digit(game, (unsigned)((row - 1) * side + column - 1), digit_named(entry, symbol));
    return;
  }
  say(game, buffer_string(reply), false);
}

static Stop obey(Game *game, const char *line) {
  Steps *steps = game->steps;
  game->reply.size = 0;
  if (!strcasecmp(line, "quit") || (!*line && human_is_done(steps->human)))
    game->is_over = true;
  else if (!*line)
    return take_step(game);
  else if (!strcasecmp(line, "undo"))
    undo(game);
  else if (!strcasecmp(line, "why"))
    say(game, steps->text.size ? buffer_string(&steps->text) : "There is no step to explain.",
        false);
  else if (!strcasecmp(line, "help"))
    for (size_t i = 0; i < COUNT_OF(help); i++)
      say(game, help[i], false);
  else
    take_digit(game, line);
  return STOP_NONE;
}

/* Reads bytes one by one, so that what follows `quit` stays in the input. */
static bool read_byte(int keyboard, const atomic_bool *cancel, char *byte) {
  while (!is_cancelled(cancel))
    if (poll(&(struct pollfd){keyboard, POLLIN, 0}, 1, MILLISECONDS_BETWEEN_POLLS) > 0)
      return read(keyboard, byte, 1) == 1;
  return false;
}

/* Drops the blanks around the line, and the end of a long one. False at the end of the input. */
static bool read_line(int keyboard, const atomic_bool *cancel, char *line) {
  size_t size = 0;
  char byte = 0;
  while (read_byte(keyboard, cancel, &byte) && byte != '\n') {
    if (isspace((unsigned char)byte) && (!size || line[size - 1] == ' '))
      continue;
    if (size < LONGEST_LINE)
      line[size++] = (char)(isspace((unsigned char)byte) ? ' ' : byte ? byte : '?');
  }
  line[size - (size && line[size - 1] == ' ')] = '\0';
  return size || byte == '\n';
}

/* Prints all that has been said, and waits for the player. That is no work to show progress of. */
static bool ask(Page *page, int keyboard, char *line) {
  bool prompts = page->settings->terminal && isatty(keyboard);
  page_flush(page);
  if (prompts)
    write_results(page->run, "> ", 2);
  page->run->progress.working--;
  bool answered = read_line(keyboard, page->settings->cancel, line);
  page->run->progress.working++;
  if (prompts && !answered)
    write_results(page->run, "\n", 1);
  return answered;
}

Stop play(Steps *steps, int keyboard) {
  Game game = {.steps = steps};
  char line[LONGEST_LINE + 1];
  Stop stop = STOP_NONE;
  if (draws_steps(steps->page->settings))
    say(&game, "Press Enter for a step, or type a digit as r4c7=2, or undo, help or quit.", true);
  while (!stop && !game.is_over && ask(steps->page, keyboard, line)) {
    stop = obey(&game, line);
    if (game.changes.failed || game.reply.failed)
      stop = STOP_MEMORY;
  }
  RELEASE(game.changes);
  buffer_free(&game.reply);
  return is_cancelled(steps->page->settings->cancel) ? STOP_CANCELLED : stop;
}
