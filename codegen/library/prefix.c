/*     INLINE int f(int a,       becomes    INGOT_INLINE int f(int a,
 *                  int b);                                    int b); */
#include "codegen/library/prefix.h"

#include <string.h>

#include "ir/list.h"

static const char prefix[] = "INGOT_";
enum { PREFIX_LENGTH = sizeof prefix - 1 };

/* The column at which a bracket's contents began, and how far that has moved. */
typedef struct {
    size_t column, shift;
} Bracket;

typedef LIST(Bracket) BracketList;

Token without_prefix(Token name) {
    if (name.length > PREFIX_LENGTH && memcmp(name.start, prefix, PREFIX_LENGTH) == 0)
        return (Token){name.kind, name.start + PREFIX_LENGTH, name.length - PREFIX_LENGTH};
    return name;
}

static size_t shift_of_line(const BracketList *open, const char *line) {
    const size_t indent = strspn(line, " ");
    for (size_t i = open->count; i-- > 0;)
        if (open->items[i].column <= indent)
            return open->items[i].shift;
    return 0;
}

const char *with_prefixes(Context *context, const Table *owned, const char *code) {
    Text out = {.context = context};
    BracketList open = {0};
    const char *line = code;
    size_t shift = 0;
    for (Token token; (token = next_token(&code)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_NAME && table_find(owned, token.start, token.length) &&
            without_prefix(token).length == token.length) {
            text_append(&out, prefix, PREFIX_LENGTH);
            shift += PREFIX_LENGTH;
        }
        text_append(&out, token.start, token.length);
        if (token_nesting(token) > 0)
            LIST_PUSH(context, open,
                      (Bracket){*code == '\n' ? SIZE_MAX : (size_t)(code - line), shift});
        open.count -= token_nesting(token) < 0 && open.count > 0;
        if (code[-1] == '\n') {
            shift = shift_of_line(&open, line = code);
            text_print(&out, "%*s", (int)shift, "");
        }
    }
    return text_string(&out);
}
