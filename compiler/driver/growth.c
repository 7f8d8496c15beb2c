/* Every planned constant is traced to the model's tensor that it was mainly computed from. What all
 * those of one such origin take, beyond its own bytes, is put down to one cause. */
#include "driver/growth.h"

#include "ir/plan.h"
#include "ir/table.h"

/* Padding to whole vectors alone can double a tiny model. */
enum { LEAST_GROWTH = 16 * 1024 };

/* Packing pads by less than this, so what is so much larger than its origin is a table. */
enum { MOST_PADDING = 32 };

/* A cause is named if it explains one part in so many. */
enum { SMALLEST_SHARE = 10 };

typedef enum { WIDENED, COPIED, PACKED, COMPUTED, CAUSE_COUNT } Cause;

typedef struct {
    const Tensor *origin, *largest;
    size_t bytes;
} Family;

typedef struct {
    size_t bytes, worst_bytes;
    const Family *worst;
} Tally;

static size_t file_bytes(const Tensor *origin) {
    return origin->source ? tensor_count(origin) * (size_t)type_info(origin->type)->bits / 8 : 0;
}

static Cause cause_of(const Family *family) {
    const Tensor *origin = family->origin, *largest = family->largest;
    if (!origin->source || tensor_count(largest) > MOST_PADDING * tensor_count(origin))
        return COMPUTED;
    /* Words are the strips of coded weights, whatever those hold. */
    if (largest->type != TYPE_UINT32 &&
        8 * type_bytes(largest->type) > (size_t)type_info(origin->type)->bits)
        return WIDENED;
    return family->bytes >= tensor_bytes(largest) + file_bytes(origin) ? COPIED : PACKED;
}

static const char *reader_of(Context *context, const Plan *plan, const Tensor *weights) {
    FOR_EACH (index, plan->workloads) {
        const Workload *workload = &plan->workloads.items[index];
        const Node *node = workload->node;
        FOR_EACH (i, node->inputs)
            if (node->inputs.items[i] && node->inputs.items[i]->data == weights->data &&
                node->sources.count)
                return format_string(context, "%s (%s)", node_label(node->sources.items[0]),
                                     workload->kernel);
    }
    return "the model";
}

static const char *explanation(Context *context, const Plan *plan, Cause cause,
                               const Family *family) {
    const char *name = family->origin->name ? family->origin->name : "";
    const char *reader = reader_of(context, plan, family->largest);
    switch (cause) {
    case WIDENED:
        return format_string(context,
                             "widening what a kernel cannot read narrow, such as \"%s\" from %s to "
                             "%s for %s",
                             name, type_name(family->origin->type),
                             type_name(family->largest->type), reader);
    case COPIED:
        return format_string(context, "storing a tensor in several layouts, such as \"%s\"", name);
    case PACKED:
        return format_string(
            context, "padding or transforming weights, such as \"%s\" for %s%s", name, reader,
            family->largest->type == TYPE_UINT32 ? "" : "; --optimize memory does less of that");
    default:
        return format_string(
            context, "tables that are computed when compiling, such as %s %s for %s",
            type_name(family->largest->type), shape_text(context, &family->largest->shape), reader);
    }
}

static void tally_causes(Context *context, const Plan *plan, Tally *tallies) {
    LIST(Family *) families = {0};
    Table by_origin = {0};
    FOR_EACH (index, plan->weights) {
        const Tensor *weights = plan->weights.items[index], *origin = tensor_origin(weights);
        void **slot = table_pointer_slot(context, &by_origin, origin);
        Family *family = *slot;
        if (!family) {
            *slot = family = NEW(context, Family);
            *family = (Family){origin, weights, 0};
            LIST_PUSH(context, families, family);
        }
        family->bytes += tensor_bytes(weights);
        if (tensor_bytes(weights) > tensor_bytes(family->largest))
            family->largest = weights;
    }
    FOR_EACH (index, families) {
        const Family *family = families.items[index];
        const size_t own = file_bytes(family->origin);
        const size_t growth = family->bytes > own ? family->bytes - own : 0;
        Tally *tally = &tallies[cause_of(family)];
        tally->bytes += growth;
        if (growth > tally->worst_bytes)
            tally->worst_bytes = growth, tally->worst = family;
    }
}

void note_weight_growth(Context *temporary, const ingot_model *model, const Build *build) {
    const Plan *plan = build->compilation.graph->plan;
    const size_t stored = stored_bytes(model), bytes = plan->weight_bytes;
    if (bytes <= stored + stored / 2 || bytes - stored < LEAST_GROWTH)
        return;
    const Location location = {model->file.path, 0};
    report_note(temporary, location, "the weights take %zu bytes, %.1f times the model's %zu",
                bytes, (double)bytes / (double)stored, stored);
    Tally tallies[CAUSE_COUNT] = {{0}};
    tally_causes(temporary, plan, tallies);
    size_t unexplained = bytes - stored;
    for (Cause cause = WIDENED; cause < CAUSE_COUNT; cause++) {
        const Tally *tally = &tallies[cause];
        unexplained -= tally->bytes < unexplained ? tally->bytes : unexplained;
        if (tally->bytes > (bytes - stored) / SMALLEST_SHARE)
            report_note(temporary, location, "%zu bytes come from %s", tally->bytes,
                        explanation(temporary, plan, cause, tally->worst));
    }
    if (unexplained > (bytes - stored) / SMALLEST_SHARE)
        report_note(temporary, location,
                    "%zu bytes come from unpacking the file, which has them compressed, sparse or "
                    "in a type that ingot lacks",
                    unexplained);
}
