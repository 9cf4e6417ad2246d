/* Markup around the cells of a line, blanked out in place so that columns stay where they were. */
#pragma once

/* XML and HTML tags. An attribute's value stays if it is a row or more of cells. */
void strip_tags(char *glyphs);

/* Tags, Markdown's bold, the marks of .sdx, and what LaTeX puts in and after a row. */
void strip_markup(char *glyphs);
