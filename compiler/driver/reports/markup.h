/* What the HTML pages share. They have no script and load nothing, and their policy forbids both; a
 * model's text reaches them only through `markup_text`. */
#ifndef INGOT_DRIVER_MARKUP_H
#define INGOT_DRIVER_MARKUP_H

#include "driver/library/session.h"
#include "ir/text.h"

const char *markup_text(Context *context, const char *text);

/* "1.81 G" with a step of 1000, or "1.2 MiB" with one of 1024. */
const char *markup_amount(Context *context, double value, int step);

/* A cell that the colour `fill`, "work" or "room", covers by a share from 0 to 1. */
void markup_bar(Text *text, const char *fill, double share, const char *label);

/* All up to and with the heading. It escapes both of its texts. */
void markup_start(Text *text, const char *title, const char *aside);

#endif
