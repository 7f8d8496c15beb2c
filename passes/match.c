/* Matches patterns by backtracking, so that a guard that refuses one reading of a commutative
 * operation is offered the other. Recursion is bounded by the pattern's size. */
#include <math.h>
#include <string.h>

#include "ir/element.h"
#include "ir/primitive.h"
#include "ir/scalar.h"
#include "passes/pattern.h"

/* Exporters round constants such as sqrt(2 / pi) to float32, and some to fewer digits. */
#define NUMBER_TOLERANCE 1e-6

/* What is left to match. */
typedef struct Goal {
    const Pattern *pattern;
    Tensor *tensor;
    const struct Goal *next;
} Goal;

typedef struct {
    const Rewrite *rewrite;
    const Options *options;
    Attempt *attempt;
    void *argument;
    Capture captures[MAX_PATTERN_PARTS + 1];
    size_t count;
} Matcher;

static Verdict match_goals(Matcher *matcher, const Goal *goal);

static bool has_head(const Pattern *pattern, const Node *node) {
    FOR_EACH (i, pattern->heads) {
        const char *head = pattern->heads.items[i], *op = head_operator(head);
        size_t domain = op == head ? 0 : (size_t)(op - head) - 1;
        if (strcmp(op, node_head(node)) != 0 && strcmp(op, node->op) != 0)
            continue;
        if (node->primitive ||
            (strlen(node->domain) == domain && !strncmp(node->domain, head, domain)))
            return true;
    }
    return false;
}

static bool is_commutative(const Node *node) {
    static const char *const operators[] = {"Add", "Mul",   "Min", "Max",
                                            "Sum", "Equal", "And", "Or"};
    if (node->inputs.count != 2)
        return false;
    if (node->primitive)
        return node->primitive == PRIMITIVE_MAP &&
               scalar_operation_named(node_head(node))->commutative;
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (strcmp(node->op, operators[i]) == 0)
            return true;
    return false;
}

static double nearest_float16(double number) {
    uint16_t code;
    element_set_real(TYPE_FLOAT16, &code, 0, number);
    return element_real(TYPE_FLOAT16, &code, 0);
}

static bool is_number(const Matcher *matcher, const Tensor *tensor, double number) {
    if (!tensor_is_constant(tensor) || tensor_count(tensor) == 0 ||
        tensor_is_replaceable(tensor, matcher->options))
        return false;
    double tolerance = number == floor(number) ? 0 : NUMBER_TOLERANCE * fabs(number);
    const bool may_be_rounded =
        tolerance > 0 && matcher->captures[0].node->graph->model->has_float16_constants;
    for (size_t i = 0, count = tensor_count(tensor); i < count; i++) {
        const double value = element_real(tensor->type, tensor->data, i);
        if (!(fabs(value - number) <= tolerance) &&
            !(may_be_rounded && value == nearest_float16(number)))
            return false;
    }
    return true;
}

/* Adds a capture, unless the name has one already; false if that one differs. */
static bool capture(Matcher *matcher, Capture found) {
    for (size_t i = 0; found.name && i < matcher->count; i++)
        if (strcmp(matcher->captures[i].name, found.name) == 0)
            return matcher->captures[i].node == found.node &&
                   tensor_resolved(matcher->captures[i].tensor) == tensor_resolved(found.tensor);
    if (found.name)
        matcher->captures[matcher->count++] = found;
    return true;
}

static Verdict match_operands(Matcher *matcher, const Pattern *pattern, const Node *node,
                              bool swapped, const Goal *rest) {
    Goal goals[MAX_PATTERN_PARTS];
    for (size_t i = pattern->operands.count; i-- > 0;) {
        goals[i] = (Goal){pattern->operands.items[i], node_input(node, swapped ? 1 - i : i), rest};
        rest = &goals[i];
    }
    return match_goals(matcher, rest);
}

static Verdict match_node(Matcher *matcher, const Pattern *pattern, Node *node, const Goal *rest) {
    if (!has_head(pattern, node) || !capture(matcher, (Capture){pattern->name, NULL, node}))
        return VERDICT_DECLINED;
    for (size_t i = pattern->operands.count; !pattern->open && i < node->inputs.count; i++)
        if (node->inputs.items[i])
            return VERDICT_DECLINED;
    Verdict verdict = match_operands(matcher, pattern, node, false, rest);
    if (verdict == VERDICT_DECLINED && pattern->operands.count && is_commutative(node))
        verdict = match_operands(matcher, pattern, node, true, rest);
    return verdict;
}

static bool leaf_matches(const Matcher *matcher, const Pattern *pattern, const Tensor *tensor) {
    if (!tensor)
        return pattern->kind == PATTERN_ANY || pattern->optional;
    if (pattern->kind == PATTERN_NUMBER)
        return is_number(matcher, tensor_resolved(tensor), pattern->number);
    return pattern->kind != PATTERN_CONSTANT || tensor_is_constant(tensor_resolved(tensor));
}

static Verdict match_goals(Matcher *matcher, const Goal *goal) {
    if (!goal)
        return matcher->attempt(matcher->argument, matcher->rewrite, matcher->captures,
                                matcher->count);
    const Pattern *pattern = goal->pattern;
    Tensor *tensor = goal->tensor;
    size_t count = matcher->count;
    Verdict verdict = VERDICT_DECLINED;
    if (pattern->kind != PATTERN_NODE) {
        if (leaf_matches(matcher, pattern, tensor) &&
            capture(matcher, (Capture){pattern->name, tensor, NULL}))
            verdict = match_goals(matcher, goal->next);
    } else if (tensor && tensor->producer && tensor == tensor->producer->outputs.items[0] &&
               (!pattern->sole_use || tensor->uses.count == 1)) {
        verdict = match_node(matcher, pattern, tensor->producer, goal->next);
    }
    matcher->count = count;
    return verdict;
}

Verdict match_rewrites(const RewriteIndex *index, Node *node, const Options *options,
                       Attempt *attempt, void *argument) {
    const char *keys[] = {node_head(node), node->op};
    Matcher matcher = {.options = options, .attempt = attempt, .argument = argument};
    matcher.captures[0] = (Capture){"root", NULL, node};
    for (size_t key = 0; key < (keys[0] == keys[1] ? 1U : 2U); key++) {
        const IndexedRewrites *candidates = table_find_name(index, keys[key]);
        for (size_t i = 0; candidates && i < candidates->count; i++) {
            matcher.rewrite = &candidates->items[i].rewrite;
            matcher.count = 1;
            Verdict verdict = match_node(&matcher, candidates->items[i].pattern, node, NULL);
            if (verdict != VERDICT_DECLINED)
                return verdict;
        }
    }
    return VERDICT_DECLINED;
}
