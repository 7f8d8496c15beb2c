/* What the parts of the OpenVINO importer share. A function that gives NULL or false has reported
 * why, at a line of the XML. */
#ifndef INGOT_FORMATS_OPENVINO_IMPORTER_H
#define INGOT_FORMATS_OPENVINO_IMPORTER_H

#include "formats/budget.h"
#include "formats/declaring.h"
#include "formats/formats.h"
#include "formats/xml/document.h"

typedef struct {
    Context *context;
    const ModelFile *file;
    Budget budget;
    Names names;
    int version;
    Graph *main;
    Bytes weights;       /* read when the first Const needs them */
    Table constant_data; /* by place and type, since layers share it */
    size_t copied_bytes;
    Table variables; /* each variable_id's state */
    Tensor *started; /* a state that is false in the first call, if one is needed */
    Tensor *yes;     /* its next value */
    int depth;
} Importer;

/* An output port. As in OpenVINO's f32 mode, float16 only stores: arithmetic gets `widened`. */
typedef struct {
    const XmlElement *element;
    const char *result_names; /* what a Result calls it, which outranks its own names */
    Tensor *tensor, *widened;
    bool used, narrow, bits, nf4;
} LayerPort;

typedef struct {
    const XmlElement *element, *data;
    const char *id, *name, *type;
    LIST(LayerPort *) inputs;
    LIST(LayerPort *) outputs;
    size_t position; /* of a Parameter or Result, among its graph's inputs or outputs */
} Layer;

/* The layers of the model or of a body. */
typedef struct {
    Importer *importer;
    Graph *graph;
    LIST(Layer *) layers;
    Table by_id;
} Network;

/* network.c */
bool openvino_refuse(const Network *network, const Layer *layer, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Reads the layers and joins their ports. */
bool openvino_read_network(Network *network, const XmlElement *element);

/* The fallback if the attribute is absent. False, with no report, if it is not a whole number. */
bool openvino_integer(const XmlElement *element, const char *name, int64_t fallback,
                      int64_t *value);

/* import.c */
bool openvino_import_network(Network *network, const XmlElement *element);

/* variables.c */
bool openvino_add_state(Network *network, const Layer *layer, Node *node);
bool openvino_assign(Network *network, const Layer *layer);
void openvino_feed_states(Network *network);

/* tensors.c */
Type openvino_type(const char *name);
Tensor *openvino_tensor(Network *network, const char *name, Location location);
Tensor *openvino_cast(Network *network, Tensor *tensor, Type type);

/* The port's tensor in a type fit for arithmetic. */
Tensor *openvino_operand(Network *network, LayerPort *port);

/* From the layer's data, or else from its first output port. */
bool openvino_declare(Network *network, const Layer *layer, Tensor *tensor);

/* Whether it is a Const of bools, eight to a byte: a binary network's weights. */
bool openvino_holds_bits(const Layer *layer);
bool openvino_holds_nf4(const Layer *layer);
bool openvino_read_constant(Network *network, const Layer *layer, Tensor *tensor);

/* layers.c: a node with the layer's name and attributes, and no operands yet. */
Node *openvino_node(Network *network, const Layer *layer);

/* bodies.c: adds any subgraphs of the layer, and their port maps. */
bool openvino_add_bodies(Network *network, const Layer *layer, Node *node);

#endif
