/* Arm's MPS2 board with a Cortex-M4, cut down to the memory of a modest microcontroller. Constants,
 * and so the weights, stay in flash. */
MEMORY {
    flash (rx) : ORIGIN = 0x00000000, LENGTH = 512K
    ram (rw) : ORIGIN = 0x20000000, LENGTH = 64K
}

ENTRY(board_reset)

SECTIONS {
    .text : {
        KEEP(*(.vectors))
        *(.text .text.*)
        *(.rodata .rodata.*)
    } > flash

    .data : {
        data_start = .;
        *(.data .data.*)
        data_end = .;
    } > ram AT > flash
    data_image = LOADADDR(.data);

    .bss : {
        bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(4);
        bss_end = .;
    } > ram

    stack_top = ORIGIN(ram) + LENGTH(ram);
}
