/* A graph as Graphviz's DOT. Identifiers are numbers; a model's text appears only inside labels. */
#include <string.h>

#include "driver/library/summary.h"
#include "ir/plan.h"
#include "ir/primitive.h"
#include "ir/table.h"
#include "ir/text.h"

enum { LONGEST_LABEL_LINE = 48, MOST_CONSTANTS_SHOWN = 4 };

typedef struct {
    Context *context;
    Text nodes, edges; /* edges come last, so that they draw no node into a box */
    Table stands_for;  /* a tensor at the edge of a Fused node, to the one on its other side */
    Table groups;      /* a source node, to the workload that it is fused into */
} Drawing;

static void print_line(Text *text, const char *line) {
    char shortened[LONGEST_LABEL_LINE + 1];
    bool was_cut = ingot_escape(line, shortened, sizeof shortened) >= sizeof shortened;
    for (const char *letter = shortened; *letter; letter++)
        if (*letter == '&')
            text_print(text, "&amp;");
        else
            text_print(text, "%s%c", strchr("\"\\", *letter) ? "\\" : "", *letter);
    text_print(text, "%s\\n", was_cut ? "..." : "");
}

static const char *tensor_line(Context *context, const Tensor *tensor) {
    if (tensor->container == CONTAINER_BOUNDED && tensor->items.count)
        return format_string(context, "%s at most", tensor_line(context, tensor->items.items[0]));
    if (tensor->container != CONTAINER_NONE)
        return tensor->container == CONTAINER_SEQUENCE ? "sequence" : "absent";
    if (tensor->shape.rank == UNKNOWN)
        return "";
    const char *shape = shape_text(context, &tensor->shape);
    return tensor->type == TYPE_FLOAT32
               ? shape
               : format_string(context, "%s %s", type_name(tensor->type), shape);
}

static void draw_edge(Drawing *drawing, const Tensor *tensor, const char *head) {
    for (const Tensor *other; (other = table_find_pointer(&drawing->stands_for, tensor));)
        tensor = other;
    if (tensor_is_constant(tensor))
        return;
    if (tensor->producer)
        text_print(&drawing->edges, "n%zu", tensor->producer->id);
    else
        text_print(&drawing->edges, "t%zu", tensor->id);
    text_print(&drawing->edges, " -> %s [label=\" ", head);
    print_line(&drawing->edges, tensor_line(drawing->context, tensor));
    text_print(&drawing->edges, "\"];\n");
}

static void draw_terminal(Drawing *drawing, const char *id, const char *name, bool is_state) {
    text_print(&drawing->nodes, "%s [shape=oval fillcolor=\"%s\" label=\"", id,
               is_state ? "#f3e3f7" : "#e2f2e4");
    print_line(&drawing->nodes, name ? name : "");
    text_print(&drawing->nodes, "\"];\n");
}

static const char *heading(Context *context, const Node *node) {
    if (node->primitive == PRIMITIVE_NONE)
        return qualified_op(context, node);
    return node_string(node, "kernel", node_head(node));
}

static void open_box(Drawing *drawing, const char *id, const char *label) {
    text_print(&drawing->nodes, "subgraph cluster_%s {\nlabel=\"", id);
    print_line(&drawing->nodes, label);
    text_print(&drawing->nodes, "\";\n");
}

static void draw_graph(Drawing *drawing, const Graph *graph);
static void draw_node(Drawing *drawing, const Node *node);

static void draw_fused(Drawing *drawing, const Node *node, const Graph *body) {
    Context *context = drawing->context;
    FOR_EACH (index, body->inputs)
        *table_pointer_slot(context, &drawing->stands_for, body->inputs.items[index]) =
            node->inputs.items[index];
    FOR_EACH (index, node->outputs)
        *table_pointer_slot(context, &drawing->stands_for, node->outputs.items[index]) =
            graph_output(body, index);
    open_box(drawing, format_string(context, "n%zu", node->id),
             format_string(context, "%s %s", node_head(node),
                           node->sources.count ? node_display_name(node) : ""));
    FOR_EACH_NODE (inner, body)
        draw_node(drawing, inner);
    text_print(&drawing->nodes, "}\n");
}

static void draw_bodies(Drawing *drawing, const Node *node) {
    FOR_EACH (index, node->attributes) {
        const Attribute *attribute = &node->attributes.items[index];
        if (attribute->kind != ATTRIBUTE_GRAPH)
            continue;
        size_t exit = attribute->graph->exit->id;
        open_box(drawing, format_string(drawing->context, "n%zu_%zu", node->id, index),
                 attribute->name);
        draw_graph(drawing, attribute->graph);
        text_print(&drawing->nodes, "}\n");
        FOR_EACH (output, attribute->graph->outputs)
            text_print(&drawing->edges, "o%zu_%zu -> n%zu [style=dashed];\n", exit, output,
                       node->id);
    }
}

static void draw_node(Drawing *drawing, const Node *node) {
    if (node->primitive == PRIMITIVE_FUSED) {
        draw_fused(drawing, node, node_graph(node, "body"));
        return;
    }
    Context *context = drawing->context;
    Text *text = &drawing->nodes;
    const char *id = format_string(context, "n%zu", node->id);
    const Workload *group = table_find_pointer(&drawing->groups, node);
    if (group)
        open_box(drawing, format_string(context, "w%zu", group->id), group->kernel);
    text_print(text, "%s [label=\"", id);
    print_line(text, heading(context, node));
    if (node->name || node->sources.count)
        print_line(text, node_display_name(node));
    size_t constants = 0;
    FOR_EACH (index, node->inputs) {
        const Tensor *input = node->inputs.items[index];
        if (input && tensor_is_constant(input) && constants++ < MOST_CONSTANTS_SHOWN)
            print_line(text, format_string(context, "constant %s", tensor_line(context, input)));
        else if (input)
            draw_edge(drawing, input, id);
    }
    text_print(text, "\"];\n%s", group ? "}\n" : "");
    draw_bodies(drawing, node);
}

static void draw_graph(Drawing *drawing, const Graph *graph) {
    Context *context = drawing->context;
    FOR_EACH (index, graph->inputs) {
        const Tensor *input = graph->inputs.items[index];
        draw_terminal(drawing, format_string(context, "t%zu", input->id), input->name,
                      input->kind == TENSOR_STATE);
    }
    FOR_EACH_NODE (node, graph)
        draw_node(drawing, node);
    FOR_EACH (index, graph->outputs) {
        const Output *output = &graph->outputs.items[index];
        const char *id = format_string(context, "o%zu_%zu", graph->exit->id, index);
        bool is_state = output->kind == OUTPUT_STATE;
        draw_terminal(drawing, id, is_state ? output->state->name : output->name, is_state);
        draw_edge(drawing, graph_output(graph, index), id);
    }
}

/* A source node may be part of several workloads, and goes with the one that does most work. */
static void find_groups(Drawing *drawing, const Plan *plan) {
    FOR_EACH (id, plan->workloads) {
        Workload *workload = &plan->workloads.items[id];
        const NodeList *sources = &workload->node->sources;
        for (size_t index = 0; sources->count > 1 && index < sources->count; index++) {
            void **group =
                table_pointer_slot(drawing->context, &drawing->groups, sources->items[index]);
            if (!*group || ((const Workload *)*group)->macs < workload->macs)
                *group = workload;
        }
    }
}

typedef struct {
    ingot_model *model;
    const char *after, *dot;
    Build *own_build;
} Request;

static bool draw(Context *temporary, void *argument) {
    Request *request = argument;
    bool as_read = request->after && !strcmp(request->after, IMPORT_STEP);
    if (request->after)
        request->own_build =
            as_read ? build_open(request->model) : model_build(request->model, request->after);
    const Build *build = request->after ? request->own_build : model_planned(request->model);
    if (!build)
        return false;
    Drawing drawing = {
        .context = temporary, .nodes.context = temporary, .edges.context = temporary};
    if (!request->after)
        find_groups(&drawing, build->compilation.graph->plan);
    draw_graph(&drawing,
               request->after && !as_read ? build->compilation.graph : build->compilation.source);
    request->dot = format_string(
        request->model->context,
        "digraph model {\n"
        "graph [fontname=Helvetica fontsize=9 fontcolor=\"#3b6ea5\" color=\"#3b6ea5\" "
        "style=rounded labeljust=l ranksep=0.25];\n"
        "node [fontname=Helvetica fontsize=10 shape=box style=\"rounded,filled\" "
        "fillcolor=\"#eef2f7\" color=\"#667085\" height=0.3];\n"
        "edge [fontname=Helvetica fontsize=9 color=\"#667085\" arrowsize=0.6];\n%s%s}\n",
        text_string(&drawing.nodes), text_string(&drawing.edges));
    return true;
}

ingot_status ingot_model_draw(ingot_model *model, const char *after, const char **dot) {
    Request request = {.model = model, .after = after};
    ingot_status status = perform(model->settings.session, draw, &request);
    build_destroy(request.own_build);
    *dot = request.dot;
    return status;
}
