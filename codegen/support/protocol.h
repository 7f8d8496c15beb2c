/* What ingot and the cc engine's child say to each other: messages of four 64-bit words, each
 * followed by the bytes noted here. */
#ifndef INGOT_CODEGEN_PROTOCOL_H
#define INGOT_CODEGEN_PROTOCOL_H

enum {
    ORDER_BEGIN,   /* size; the weights file follows */
    ORDER_FORGET,  /* resets the state */
    ORDER_CALL,    /* whether to watch; the inputs follow, and the outputs follow the reply */
    ORDER_TIME,    /* count; the inputs follow; runs' and workloads' seconds precede the reply */
    ORDER_READ,    /* while watching: buffer, offset and size; those bytes come back */
    ORDER_GO_ON,   /* while watching */
    REPLY_READY,   /* comes first, unasked: whether it wants its orders in the named pipe */
    REPLY_DONE,    /* status */
    REPLY_SIZE,    /* while watching: the position and the value of a size that depends on data */
    REPLY_WORKLOAD /* id and nanoseconds */
};

/* The buffers are numbered: these two, the inputs, then the outputs. */
enum { BUFFER_STATE, BUFFER_SCRATCH, BUFFER_FIRST_PORT };

#endif
