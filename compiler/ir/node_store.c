#include "ir/node_store.h"

/* A small model, such as one nest's, gets small slabs. */
enum { FEW_NODES = 16, MANY_NODES = 512 };

typedef struct Slab {
    size_t size, spare_count, unlisted;
    Node nodes[];
} Slab;

static size_t slab_bytes(size_t size) {
    return sizeof(Slab) + size * sizeof(Node);
}

static void add_spare(Model *model, Node *node) {
    node->next = model->spare;
    model->spare = node;
    node->slab->spare_count++;
}

static void add_slab(Model *model) {
    const size_t size = model->node_count < MANY_NODES ? FEW_NODES : MANY_NODES;
    Slab *slab = allocate(model->context, 1, slab_bytes(size));
    slab->size = size;
    for (size_t i = size; i-- > 0;) {
        slab->nodes[i].slab = slab;
        add_spare(model, &slab->nodes[i]);
    }
}

#define EMPTIED(list)                                                                              \
    { (list).items, 0, (list).capacity }

Node *blank_node(Model *model) {
    if (!model->spare)
        add_slab(model);
    Node *node = model->spare;
    model->spare = node->next;
    node->slab->spare_count--;
    *node = (Node){.slab = node->slab,
                   .inputs = EMPTIED(node->inputs),
                   .outputs = EMPTIED(node->outputs),
                   .attributes = EMPTIED(node->attributes),
                   .sources = EMPTIED(node->sources),
                   .use_positions = EMPTIED(node->use_positions)};
    return node;
}

/* The last of its nodes to leave the list releases it. */
static void release_empty_slabs(Model *model) {
    for (Node **link = &model->spare; *link;) {
        Slab *slab = (*link)->slab;
        if (slab->spare_count < MANY_NODES) {
            link = &(*link)->next;
            continue;
        }
        *link = (*link)->next;
        if (++slab->unlisted == slab->size)
            release_block(slab, slab_bytes(slab->size));
    }
}

static void forget_remade(Graph *graph) {
    FOR_EACH_NODE (node, graph) {
        node->remakes = NULL;
        FOR_EACH_SUBGRAPH (body, node)
            forget_remade(body);
    }
}

void reclaim_nodes(Graph *graph, bool (*is_held)(void *holder, const Node *node), void *holder) {
    Model *model = graph->model;
    size_t kept = 0;
    if (model->removed.count == 0)
        return;
    forget_remade(graph);
    FOR_EACH (i, model->removed) {
        Node *node = model->removed.items[i];
        if (is_held(holder, node)) {
            model->removed.items[kept++] = node;
            continue;
        }
        FOR_EACH (j, node->outputs) {
            Tensor *result = node->outputs.items[j];
            if (result && result->producer == node) {
                result->producer = NULL;
                result->graph = NULL;
            }
        }
        add_spare(model, node);
    }
    model->removed.count = kept;
    release_empty_slabs(model);
}
