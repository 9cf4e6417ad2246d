/* What the name of a key, a column or an attribute says about its value. A name is taken word by
 * word, in any case and in singular or plural, so "hasKillerCages" and "killer_cage" are alike. */
#pragma once

#include "read/text/piece.h"

typedef enum {
  ROLE_UNKNOWN = 1,
  ROLE_HARMLESS, /* "id", "rating", "author": never a rule */
  ROLE_LABEL,    /* "title", "url", "tags": words for people, which may name a variant */
  ROLE_KIND,     /* "type", "mode": the same, but a rule's exact name is meant as that rule */
  ROLE_VARIANT,  /* "variant" */
  ROLE_RULES,    /* "rules", "constraints": ISS text, names of rules, or prose */
  ROLE_RULE,     /* "antiknight", "cages": one rule, even if it is misspelt */
  ROLE_REGIONS,  /* a rule unless they are the boxes */
  ROLE_UNREAD,   /* the doubt that one of our own records carries */
  ROLE_BOX,
  ROLE_BOX_HEIGHT,
  ROLE_BOX_WIDTH,
  ROLE_SIDE,
  ROLE_SYMBOLS,
  ROLE_ANSWER_LIKE, /* "label", "target": an answer only if it holds a grid */
  ROLE_ANSWER,      /* "solution", "prediction" */
  ROLE_GRID,        /* "board": the puzzle, or a player's progress */
  ROLE_START,       /* "initial", "givens" */
  ROLE_PUZZLE,      /* "puzzle", "quiz": a promise of one */
} Role;

Role role_of(Piece name);

/* The name in lower case and without signs, as --rules would have it: "antiknight". */
enum { LONGEST_NAME = 40 };
void plain_name(Piece name, char plain[LONGEST_NAME + 1]);

/* A million records have the same few names. Zeroed is empty. */
typedef struct {
  struct {
    char name[30];
    uint8_t size, role;
  } slots[64];
} RoleCache;

Role cached_role(RoleCache *cache, Piece name);
