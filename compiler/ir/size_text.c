/* Spells sizes, for people and in C. */
#include <inttypes.h>
#include <stdlib.h>

#include "ir/formula.h"
#include "ir/text.h"

typedef enum { FOR_PEOPLE, FOR_FILE, FOR_C } Style;

static const char *spell(Context *context, Size size, Style style, bool as_factor);

static const char *spell_factor(Context *context, const Sizes *sizes, const Factor *factor,
                                Style style) {
    if (factor->kind == FACTOR_VARIABLE)
        return style != FOR_PEOPLE ? format_string(context, "size_%" PRId64, factor->a)
                                   : sizes->variables.items[factor->a].name;
    const bool in_c = style == FOR_C;
    const bool picks = factor->kind == FACTOR_MIN || factor->kind == FACTOR_MAX;
    const char *a = spell(context, factor->a, style, !picks);
    const char *b = spell(context, factor->b, style, !picks);
    if (picks && in_c)
        return format_string(context, "(%s %s %s ? %s : %s)", a,
                             factor->kind == FACTOR_MIN ? "<" : ">", b, a, b);
    if (picks)
        return format_string(context, "%s(%s,%s)", factor->kind == FACTOR_MIN ? "min" : "max", a,
                             b);
    const char *sign = factor->kind == FACTOR_QUOTIENT ? "/"
                       : factor->kind == FACTOR_SUM    ? "+"
                                                       : "*";
    return format_string(context, in_c ? "(%s %s %s)" : "(%s%s%s)", a, sign, b);
}

/* People get no spaces, since those part the sizes of a shape. */
static const char *spell(Context *context, Size size, Style style, bool as_factor) {
    if (!size_varies(size))
        return format_string(context, "%" PRId64, size);
    const Formula *formula = size_formula(size);
    const Term *first = formula->terms;
    const bool in_c = style == FOR_C;
    const char *space = in_c ? " " : "";
    Text text = {.context = context};
    for (const Term *term = first; term < first + formula->count; term++) {
        if (term > first)
            text_print(&text, "%s%s%s", space, term->coefficient < 0 ? "-" : "+", space);
        else if (term->coefficient < 0)
            text_print(&text, "-");
        for (int i = 0; i < term->degree; i++)
            text_print(&text, "%s%s",
                       i == 0 ? ""
                       : in_c ? " * "
                              : "*",
                       spell_factor(context, formula->owner, term->factors[i], style));
        if (term->degree == 0 || llabs(term->coefficient) != 1)
            text_print(&text, "%s%lld",
                       term->degree == 0 ? ""
                       : in_c            ? " * "
                                         : "*",
                       llabs(term->coefficient));
    }
    const bool is_plain = formula->count == 1 && first->degree == 1 && first->coefficient == 1;
    return format_string(context, as_factor && !is_plain ? "(%s)" : "%s", text_string(&text));
}

const char *size_text(Context *context, Size size) {
    return spell(context, size, FOR_PEOPLE, false);
}

const char *size_word(Context *context, Size size) {
    return spell(context, size, FOR_FILE, false);
}

const char *size_code(Context *context, Size size, bool as_factor) {
    return spell(context, size, FOR_C, as_factor);
}
