#include "passes/nodes.h"

Tensor *place_node(Place place, Node *node) {
    primitive_infer(node);
    if (place.origin)
        node_inherit_sources(node, place.origin);
    graph_insert(place.graph, node, place.position);
    return node->outputs.items[0];
}

Tensor *place_cast(Place place, Tensor *x, Type type) {
    Node *node = primitive_create(place.graph, PRIMITIVE_MAP);
    node_set_string(node, "operation", "cast");
    node_set_string(node, "type", type_name(type));
    node_add_input(node, x);
    return place_node(place, node);
}

Tensor *place_view(Place place, Tensor *x, const View *view) {
    Node *node = primitive_create(place.graph, PRIMITIVE_VIEW);
    node_add_input(node, x);
    node_set_view(node, view);
    return place_node(place, node);
}
