/* The names of ISS's items: those that satdoku knows, and slips of the pen for them. */
#pragma once

#include "puzzle/iss_items.h"
#include "read/text/piece.h"

/* The item with just this name, or NULL. */
const IssItem *iss_item_named(Piece name);

/* The item that a misspelt name seems to mean, or NULL: AntiKnight for "anti-knight" and for
 * "Antiknigth". */
const IssItem *iss_item_meant(Piece name);

/* Does it open a list of items that ".End" closes? */
bool is_iss_group(Piece name);
